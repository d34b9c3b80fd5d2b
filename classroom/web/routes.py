"""Each feature's static files, the strings that their scripts need, and the choice of interface language."""

import json
import mimetypes
import re
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from classroom.errors import NotFoundError
from classroom.i18n import LOCALES, translate
from classroom.web import voice
from classroom.web.pages import FEATURES, LOCALE_COOKIE

router = APIRouter(include_in_schema=False)
router.include_router(voice.router)

YEAR_S = 365 * 24 * 3600
STATIC = {folder.parent.name: StaticFiles(directory=folder) for folder in FEATURES.glob("*/static")}

# Windows may map .js to text/plain in its registry, and browsers refuse such modules.
mimetypes.add_type("text/javascript", ".js")


@cache
def script_strings() -> list[str]:
    """Every text that a script passes to `_("...")`."""
    sources = (path.read_text("utf-8") for path in FEATURES.glob("*/static/*.js"))
    return sorted(
        {json.loads(text) for source in sources for text in re.findall(r'\b_\(\s*("(?:[^"\\]|\\.)*")', source)}
    )


@router.get("/static/{feature}/{name:path}")
async def static_file(request: Request, feature: str, name: str) -> Response:
    if feature not in STATIC:
        raise NotFoundError("There is no such page.")
    response = await STATIC[feature].get_response(name, request.scope)
    response.headers["Cache-Control"] = "no-cache"
    return response


@router.get("/strings/{locale}.js")
def strings(locale: str) -> Response:
    table = {text: translate(text, locale) for text in script_strings()} if locale != "en" else {}
    return Response(f"window.STRINGS = {json.dumps(table, ensure_ascii=False)};", media_type="text/javascript")


@router.get("/locale/{locale}")
def choose_locale(locale: str, back: str = "/") -> Response:
    if locale not in LOCALES:
        raise NotFoundError("There is no such page.")
    stays_here = re.match(r"/(?![/\\])", back) and back.isprintable()
    response = RedirectResponse(back if stays_here else "/", status_code=303)
    response.set_cookie(LOCALE_COOKIE, locale, max_age=YEAR_S, samesite="lax")
    return response
