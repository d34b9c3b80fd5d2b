"""Rendering pages. `feature/name.html` is the file `classroom/feature/templates/name.html`."""

from functools import cache, partial
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from classroom.i18n import LOCALES, translate
from classroom.settings import get_settings
from classroom.web.verdicts import VERDICT_MARKS, verdict_of

FEATURES = Path(__file__).parents[1]
LOCALE_COOKIE = "locale"
CONTENT_LANGUAGE = {"en": "en", "yue": "zh-HK"}
"""The HTML `lang` of each taught language, which makes a browser choose Hong Kong character shapes."""


@cache
def environment() -> Environment:
    loaders = {folder.parent.name: FileSystemLoader(folder) for folder in FEATURES.glob("*/templates")}
    templates = Environment(
        loader=PrefixLoader(loaders), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals |= {"LOCALES": LOCALES, "CONTENT_LANGUAGE": CONTENT_LANGUAGE}
    templates.globals |= {"VERDICT_MARKS": VERDICT_MARKS, "verdict_of": verdict_of}
    return templates


def locale_of(request: Request) -> str:
    """The interface language: the visitor's own choice, else their browser's, else English."""
    if (chosen := request.cookies.get(LOCALE_COOKIE)) in LOCALES:
        return str(chosen)
    for entry in request.headers.get("accept-language", "").lower().split(","):
        language, *subtags = entry.split(";")[0].strip().split("-")
        if language == "en":
            break
        if language in ("zh", "yue"):
            traditional = language == "yue" or {"hant", "hk", "mo", "tw"} & set(subtags)
            return "zh-Hant" if traditional and "hans" not in subtags else "zh-Hans"
    return "en"


def render_text(template: str, locale: str, /, **context: object) -> str:
    """A template as text, with `_` bound to the interface language."""
    bound = partial(_translate, locale)
    return environment().get_template(template).render({"_": bound, "locale": locale, **context})


def render(request: Request, template: str, /, *, status_code: int = 200, **context: object) -> HTMLResponse:
    """A page in the visitor's language."""
    shared = {"request": request, "demo": get_settings().demo, "user": getattr(request.state, "user", None)}
    page = render_text(template, locale_of(request), **(shared | context))
    # Phones and lab computers are shared: Back must not show a page after its owner has signed out.
    return HTMLResponse(page, status_code, headers={"Cache-Control": "no-store"})


def _translate(locale: str, text: str, /, **values: object) -> str:
    return translate(text, locale, **values)
