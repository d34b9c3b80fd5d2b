"""What surrounds every page: the login check, the class picker, the menu and the banner."""

import html
import importlib
import logging
import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from classroom.accounts import logins
from classroom.accounts.tables import Role, User
from classroom.classes import permissions
from classroom.classes import service as classes
from classroom.classes.tables import SchoolClass
from classroom.db import transaction
from classroom.i18n import LOCALES
from classroom.settings import get_settings
from classroom.web.pages import FEATURES, locale_of
from dashboard import views, widgets
from dashboard.context import Context, Page, Section, show_error, show_notices
from dashboard.text import _, locale, md, plain, set_locale

HERE = Path(__file__).parent
ICON = str(FEATURES / "web" / "static" / "logo.svg")

_last_class: dict[int, int] = {}
"""By user, so that reloading the page keeps the class."""


@cache
def pages() -> dict[str, Page]:
    """Every page by its module's name, in the menu's order."""
    modules = {
        module.name: importlib.import_module(f"{views.__name__}.{module.name}")
        for module in pkgutil.iter_modules(views.__path__)
    }
    found = {name: module.PAGE for name, module in modules.items() if hasattr(module, "PAGE")}
    return dict(sorted(found.items(), key=lambda entry: (list(Section).index(entry[1].section), entry[1].order)))


def run() -> None:
    set_locale(locale_of(st.context))  # type: ignore[arg-type]
    st.set_page_config(page_icon=ICON, layout="wide")
    _style()
    with transaction() as db:
        # The socket outlives a logout or a closed account, so the login is checked on every run.
        actor = logins.current_user(db, st.context.cookies)
        if actor is None or actor.is_student:
            st.html(f'<p>{_html("You are logged out.")} <a href="/login">{_html("Log in")}</a></p>')
            return
        st.logo(str(HERE / "logo.svg"), size="large")
        chosen = _pick_class(actor, classes.classes_of(db, actor, archived=True))
        teaches = chosen is not None and permissions.teaches(db, actor, chosen.id)
        allowed = _allowed(actor, chosen, teaches)
        # Every page has an address, so that an old link leads to a plain explanation.
        entries = {
            name: st.Page(_nothing, title=plain(page.title), url_path=name, default=name == next(iter(allowed), None))
            for name, page in pages().items()
        }
        opened = st.navigation(list(entries.values()), position="hidden")
        name = next(name for name, entry in entries.items() if entry is opened)
        ctx = Context(db, actor, chosen, teaches, {each: entries[each] for each in allowed})
        with st.sidebar:
            _menu(ctx.links)
            _account(actor, opened.url_path)
        _draw(ctx, name)
        db.rollback()


def _style() -> None:
    """Streamlit's own words are English only, so the style sheet covers them with these."""
    words = {"menu": plain("Menu"), "choose-file": plain("Choose a file")}
    variables = "".join(f'--{name}: "{text}";' for name, text in words.items())
    st.html(f"<style>:root {{ {variables} }}{(HERE / 'style.css').read_text('utf-8')}</style>")


def _nothing() -> None:
    """Streamlit does the routing only. `_draw` runs the page."""


def _pick_class(actor: User, own: Sequence[SchoolClass]) -> SchoolClass | None:
    if not own:
        return None
    wanted = st.session_state.pop("wanted_class", None)
    if "class" not in st.session_state:
        wanted = wanted or _last_class.get(actor.id)
    if any(each.id == wanted for each in own):
        st.session_state["class"] = wanted
    with st.sidebar:
        chosen = widgets.choose(_("Class"), own, _class_name, key="class", query="class")
    _last_class[actor.id] = chosen.id
    return chosen


def _class_name(school_class: SchoolClass) -> str:
    term = school_class.course.term if school_class.course else ""
    return " · ".join(filter(None, (school_class.name, term, plain("archived") if school_class.archived else "")))


def _allowed(actor: User, chosen: SchoolClass | None, teaches: bool) -> list[str]:
    in_class = Role.OBSERVER if chosen and not teaches else actor.role
    return [name for name, page in pages().items() if (in_class if page.needs_class else actor.role) in page.roles]


def _menu(links: Mapping[str, Any]) -> None:
    for section in Section:
        names = [name for name in links if pages()[name].section is section]
        if names:
            st.html(f'<p class="menu-heading">{_html(section.value)}</p>')
        for name in names:
            page = pages()[name]
            st.page_link(links[name], label=_(page.title), icon=f":material/{page.icon}:", width="stretch")


def _account(actor: User, path: str) -> None:
    languages = "".join(
        f'<a href="/locale/{code}?back=/teacher/{path}" lang="{code}"{" aria-current=true" * (code == locale())}>'
        f"{label}</a>"
        for code, label in LOCALES.items()
    )
    st.html(
        f'<div class="account"><b>{html.escape(actor.name)}</b><div><a href="/account">{_html("My account")}</a>'
        f'<form method="post" action="/logout"><button>{_html("Log out")}</button></form></div>'
        f"<div>{languages}</div></div>"
    )


def _draw(ctx: Context, name: str) -> None:
    page = pages()[name]
    st.set_page_config(page_title=f"{plain(page.title)} · Voice Classroom")
    # One container, so that a notice does not move the page's elements and so close their panels.
    with st.container(key="notices"):
        show_notices()
        script = (HERE / "page.js").read_text("utf-8")
        st.html(f'<script data-locale="{locale()}">{script}</script>', unsafe_allow_javascript=True)
    if get_settings().demo:
        banner = _html("Simulated data. Nobody in this demo school is real.")
        st.html(f'<div class="simulated" role="note">{banner}</div>')
    with_class = f" :gray[· {md(ctx.klass.name)}]" if page.needs_class and ctx.chosen_class else ""
    st.title(f"{_(page.title)}{with_class}", anchor=False)
    if name not in ctx.links:
        widgets.empty(ctx, _("This page is not for your role here"), _("Choose another class or page in the menu."))
    elif page.needs_class and ctx.chosen_class is None:
        _no_class(ctx)
    else:
        try:
            page.render(ctx)
        except Exception as error:
            _explain(error)


def _explain(error: Exception) -> None:
    """Our own errors are written for the user. Any other is a fault, whose traceback belongs in the log."""
    package = type(error).__module__.partition(".")[0]
    if isinstance(error, ValueError) and package in ("classroom", "speech", "evaluator"):
        show_error(error)
        return
    logging.getLogger(__name__).error("A page of the dashboard failed.", exc_info=error)
    st.exception(Exception(_("This page could not be shown. Reload it. If that fails, tell your administrator.")))


def _no_class(ctx: Context) -> None:
    if ctx.actor.is_teacher:
        hint = _("Create a class, show your students its code, and set them something to say. It takes two minutes.")
        widgets.empty(ctx, _("Welcome, {name}", name=ctx.actor.name), hint, page="classes", action=_("Create a class"))
    else:
        widgets.empty(ctx, _("No class to observe yet"), _("Ask a teacher to add you to her class as an observer."))


def _html(text: str) -> str:
    return html.escape(plain(text))
