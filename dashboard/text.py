"""Text for the screen: translated, and with users' own words kept from acting as Markdown.

Streamlit reads nearly every label, caption and message as Markdown. Use `_` and `md` there. Use `plain` for the few
places that show text as it is: the options of a select box, placeholders, data frames and charts.
"""

import re
from contextvars import ContextVar
from datetime import date, datetime

import streamlit as st

from classroom.i18n import translate

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit turns :emoji:, arrows and bare addresses into symbols and links after Markdown has removed the
# backslashes, so those are also broken up with an invisible word joiner.
_SHORTCUT = re.compile(r":(?=[^\s\d])|:(?=\d+:)|@|www(?=\.)|[-<>~](?=[->=])", re.IGNORECASE)
_locale: ContextVar[str] = ContextVar("locale")


class Markdown(str):
    """Text that is ready for a Markdown label, and must not be escaped again."""


def set_locale(code: str) -> None:
    _locale.set(code)
    st.session_state["locale"] = code


def locale() -> str:
    """The session's state is slow to read for every cell of a table, but a fragment's run has nothing else."""
    return _locale.get(None) or st.session_state.get("locale", "en")


def md(text: object) -> Markdown:
    """A user's text, made to show as typed in a Markdown label."""
    if isinstance(text, Markdown):
        return text
    escaped = _PUNCTUATION.sub(r"\\\g<0>", _SHORTCUT.sub("\\g<0>\u2060", str(text)))
    return Markdown("  \n".join(line.strip() for line in escaped.splitlines()))


def _(text: str, /, **values: object) -> Markdown:
    """`text` in the user's language, for a Markdown label. Values other than numbers are escaped."""
    safe = {name: value if isinstance(value, int | float) else md(value) for name, value in values.items()}
    return Markdown(translate(text, locale(), **safe))


def plain(text: str, /, **values: object) -> str:
    """`text` in the user's language, with its values as they are."""
    return translate(text, locale(), **values)


def day(moment: date) -> str:
    """A date, in local time."""
    return f"{moment.astimezone() if isinstance(moment, datetime) else moment:%Y-%m-%d}"


def minute(moment: datetime) -> str:
    """A date and time of day, in local time."""
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def number(value: float | None) -> str:
    """A score without decimals, or a dash where there is none."""
    return "–" if value is None else f"{value:.0f}"
