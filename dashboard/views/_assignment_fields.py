"""Inputs that setting and changing an assignment share."""

from datetime import timedelta

import streamlit as st

from classroom.assignments import readings, service
from classroom.assignments.service import Terms
from classroom.assignments.tables import COUNTS_LABELS, STAGE_LABELS, Assignment, Kind
from classroom.db import now
from classroom.web import voice
from dashboard import widgets
from dashboard.text import _, md, plain

DATE_FORMAT = "YYYY-MM-DD"


def terms_fields(key: str, kind: str, before: Terms) -> Terms:
    """The fields of a form, filled from `before`."""
    title = st.text_input(_("Title"), before.title, max_chars=service.MAX_TITLE_CHARACTERS, key=f"{key}-{before.title}")
    label = _("What should they write?") if kind == Kind.WRITTEN else _("Instructions (optional)")
    instructions = st.text_area(label, before.instructions, height=80, key=f"{key}-instructions")
    first, second, third = st.columns(3)
    stage = first.selectbox(
        _("When"),
        list(STAGE_LABELS),
        list(STAGE_LABELS).index(before.stage),
        lambda each: plain(STAGE_LABELS[each]),
        key=f"{key}-stage",
    )
    opened = (before.opens_at or now()).astimezone().date()
    opens = second.date_input(_("Students see it from"), opened, format=DATE_FORMAT, key=f"{key}-opens")
    st.session_state.setdefault(f"{key}-due", before.due_at and before.due_at.astimezone().date())
    late = _("Due at the end of this day. Later work is accepted, and flagged as late. Leave it empty for no due date.")
    due = third.date_input(_("Due"), None, format=DATE_FORMAT, help=late, key=f"{key}-due")
    first, second, _third = st.columns(3)
    weight = first.number_input(
        _("Weight in the gradebook"),
        0.0,
        100.0,
        before.weight,
        0.5,
        "%g",
        help=_("2 counts double. 0 makes it practice only."),
        key=f"{key}-weight",
    )
    counts = before.counts
    if kind != Kind.WRITTEN:
        counts = second.selectbox(
            _("Which attempt counts"),
            list(COUNTS_LABELS),
            list(COUNTS_LABELS).index(before.counts),
            lambda each: plain(COUNTS_LABELS[each]),
            key=f"{key}-counts",
        )
    opens_at = before.opens_at if opens == opened else service.start_of_day(opens)
    return Terms(title, instructions, stage, opens_at, service.end_of_day(due) if due else None, counts, weight)


def usual_terms(title: str) -> Terms:
    return Terms(title, due_at=now() + timedelta(days=7))


def terms_of(assignment: Assignment) -> Terms:
    return Terms(**{name: getattr(assignment, name) for name in Terms.__dataclass_fields__})


def reading_field(lang: str, text: str, reading: str | None, *, key: str) -> str:
    """A sentence's reading, to check and edit. Returns what stands in the field."""
    found = readings.check(lang, text, reading)
    typed = st.text_input(md(text), found.written, key=key)
    if found.doubtful:
        st.caption(":orange[⚠] " + _("Worth a look: {words}", words=" · ".join(found.doubtful)))
    if found.unscored:
        st.caption(":orange[⚠] " + _("Will not be scored: {words}", words=" · ".join(found.unscored)))
    return typed


def reading_help(lang: str) -> None:
    if lang == "yue":
        st.caption(_("Students are scored against this Jyutping. Correct any syllable; ming4/meng2 accepts both."))
    else:
        st.caption(_("Students are scored against these sounds, in ARPAbet. Usually only names need a look."))


def model_voice(lang: str, text: str, reading: str | None) -> None:
    if len(text) <= voice.MAX_CHARACTERS:
        widgets.audio(voice.voice_url(lang, text, reading), plain("The computer's voice"))
