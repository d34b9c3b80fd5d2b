"""Recordings of whole lessons: who talked when, and how the teacher sounded."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import streamlit as st

from classroom.errors import ClassroomError
from classroom.jobs.tables import JobState
from classroom.lessons import files, service
from classroom.lessons.tables import Lesson
from dashboard import charts, widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, day, md, plain

_TYPES = [suffix[1:] for suffix in files.MEDIA_TYPES]
_WAITING = (JobState.QUEUED, JobState.RUNNING)


def render(ctx: Context) -> None:
    lessons = service.for_class(ctx.db, ctx.actor, ctx.klass.id)
    if not lessons:
        st.markdown(
            _(
                "Record a lesson on a phone and add it here, to see how much you and your students talk. "
                "No words are recognised, and only this class's teachers can listen."
            )
        )
    with st.expander(_("Add a lesson recording"), expanded=not lessons):
        _add(ctx)
    if lessons:
        key = ctx.key(f"lesson-{max(each.id for each in lessons)}")
        _show(ctx, widgets.choose(_("Lesson"), lessons, lambda each: f"{day(each.taught_at)} · {each.title}", key=key))


def _add(ctx: Context) -> None:
    with st.form(ctx.fresh_key("add-lesson"), border=False):
        left, right = st.columns([2, 1])
        title = left.text_input(_("Title"), plain("Lesson"))
        taught = right.date_input(_("Date"), date.today(), max_value=date.today())
        recording = st.file_uploader(
            _("The recording, three hours at most"), _TYPES, max_upload_size=files.MAX_LESSON_MEGABYTES
        )
        sample = _sample_fields()
        if st.form_submit_button(_("Analyse the lesson"), type="primary"):
            with ctx.saving(_("Saved")):
                if recording is None:
                    raise ClassroomError("Choose a recording first.")
                service.add(ctx.db, ctx.actor, ctx.klass.id, title, taught, recording, recording.name, sample)


def _sample_fields() -> service.Sample:
    st.caption(_("To know your voice, it needs ten seconds or more in which only you speak."))
    left, right = st.columns(2)
    start_s = left.number_input(_("Only I speak from second"), 0, value=0)
    end_s = right.number_input(_("To second"), 0, value=15)
    return st.file_uploader(_("Or a separate recording of your voice, made on the same device"), _TYPES) or (
        start_s,
        end_s,
    )


def _show(ctx: Context, lesson: Lesson) -> None:
    job = service.job_of(ctx.db, ctx.actor, lesson.id)
    if lesson.analysis:
        _figures(lesson.analysis)
        _timeline(lesson.analysis)
    elif job and job.state in _WAITING:
        st.info(_("The lesson is being analysed. This takes a few minutes, and you may leave the page."))
        _look_again()
    else:
        st.error(_("The lesson could not be analysed. {reason}", reason=plain(job.error) if job and job.error else ""))
    if lesson.recording:
        widgets.audio(f"/api/lessons/{lesson.id}/audio", lesson.title, preload=True)
        with st.expander(_("Choose another sample of my voice")), st.form(ctx.fresh_key("sample"), border=False):
            sample = _sample_fields()
            if st.form_submit_button(_("Analyse again")):
                with ctx.saving():
                    service.set_sample(ctx.db, ctx.actor, lesson.id, sample)
    warning = _("The recording and the figures of {title} will be deleted.", title=md(lesson.title))
    if widgets.confirmed(_("Delete"), warning, key=f"delete-lesson-{lesson.id}"):
        with ctx.saving():
            service.remove(ctx.db, ctx.actor, lesson.id)


@st.fragment(run_every=3)
def _look_again() -> None:
    """The page's own run only starts the clock."""
    st.session_state["lesson-due"] = due = not st.session_state.get("lesson-due", False)
    if not due:
        st.rerun()


def _figures(found: Mapping[str, Any]) -> None:
    rows = (
        {
            "teacher_share": (_("You talk"), "{:.0%}"),
            "other_share": (_("Others talk"), "{:.0%}"),
            "silence_share": (_("Silence"), "{:.0%}"),
            "pitch_spread_semitones": (_("Pitch variety, semitones"), "{:.1f}"),
        },
        {
            "turns": (_("Turns given to others"), "{}"),
            "wait_s": (_("Wait before them, seconds"), "{:.1f}"),
            "syllables_per_minute": (_("Syllables a minute"), "{:.0f}"),
        },
    )
    for row in rows:
        for column, (name, (label, form)) in zip(st.columns(4), row.items(), strict=False):
            column.metric(label, "–" if found[name] is None else form.format(found[name]))
    st.caption(_("Turns, wait and pace are rough estimates, and count towards no indicator."))
    if indicators := found["indicators"]:
        st.markdown(
            _(
                "This lesson counts as {interaction:.0f} for interaction and {intonation:.0f} for intonation.",
                **indicators,
            )
        )
    else:
        st.markdown(_("A lesson counts towards the indicators once it holds two minutes of your own talk."))


def _timeline(found: Mapping[str, Any]) -> None:
    named = (
        {"teacher": plain("You"), "others": plain("Others")}
        if found["teacher"] is not None
        else {"speech": plain("Talk")}
    )
    rows = [
        {"who": who, "from": start / 60, "to": end / 60} for name, who in named.items() for start, end in found[name]
    ]
    order = list(named.values())
    encoding = {
        "x": {
            "field": "from",
            "type": "quantitative",
            "title": plain("Minutes"),
            "scale": {"domain": [0, found["duration_s"] / 60], "nice": False},
        },
        "x2": {"field": "to"},
        "y": {"field": "who", "type": "nominal", "title": None, "scale": {"domain": order}},
        "color": {"field": "who", "legend": None, "scale": {"domain": order, "range": list(charts.PALETTE)}},
    }
    if rows:
        charts.show(rows, {"mark": {"type": "bar", "cornerRadius": 0}, "encoding": encoding}, height=170)


PAGE = Page("Lesson recordings", "graphic_eq", Section.EVALUATE, 50, render)
