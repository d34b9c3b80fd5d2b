"""Any attempt, with its audio and pitch, and the teacher's comment and correction."""

import html
from collections.abc import Mapping
from dataclasses import asdict

import streamlit as st

from classroom.assignments import service as assignments
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.classes import enrolment
from classroom.listening import recordings
from classroom.listening.recordings import Search
from classroom.listening.sounds import sound_name
from classroom.web.feedback import SCORE_LABELS, VERDICT_LABELS
from classroom.web.notation import Notation
from classroom.web.tone_chart import tone_chart
from dashboard import charts, widgets
from dashboard.context import Context
from dashboard.text import _, md, minute, number, plain
from speech.result import Result, Word

MARKS = {"good": "✓", "fair": "~", "wrong": "✕", "omitted": "–", "unscored": ""}
MOST_ERRORS = 8
SYLLABLE_PIXELS = 64


def render(ctx: Context) -> None:
    wanted = st.query_params.pop("attempt", "")
    search = _search(ctx)
    opened = ctx.key(f"opened-{search}")
    if wanted.isdecimal() and len(wanted) < 10:
        st.session_state[opened] = int(wanted)
    count = recordings.count(ctx.db, ctx.actor, ctx.klass.id, search)
    if not count:
        hint = _("Recordings appear here as soon as students make them. If you have set a filter, widen it.")
        widgets.empty(ctx, _("No recordings here"), hint, page="assignments", action=_("Set them something to say"))
        return
    left, right = st.columns([2, 3], gap="medium")
    with left:
        picks = st.container(key="picks", gap="xsmall")
        page = widgets.page_number(count, recordings.PAGE_SIZE, key=ctx.key(f"recordings-{search}"))
        st.caption(_("Recordings: {count}", count=count))
    found = recordings.page(ctx.db, ctx.actor, ctx.klass.id, search, page)
    chosen = st.session_state.setdefault(opened, found[0].id)
    for attempt in found:
        picks.button(
            _line(attempt),
            key=f"pick-{attempt.id}",
            type="primary" if attempt.id == chosen else "secondary",
            width="stretch",
            on_click=st.session_state.update,
            args=({opened: attempt.id},),
        )
    with right.container(border=True):
        _attempt(ctx, attempts.get(ctx.db, ctx.actor, chosen))


def _search(ctx: Context) -> Search:
    students = {each.id: each.name for each in enrolment.students(ctx.db, ctx.actor, ctx.klass.id)}
    set_work = {each.id: each.title for each in assignments.for_class(ctx.db, ctx.actor, ctx.klass.id)}
    orders = {name: plain(label) for name, label in recordings.ORDERS.items()}
    first, second, third = st.columns(3)
    with first:
        student_id = _filter(ctx, _("Student"), "student", plain("Everyone"), students)
    with second:
        assignment_id = _filter(ctx, _("Assignment"), "assignment", plain("All practice"), set_work)
    with third:
        order = widgets.pick(_("Show"), orders, key=ctx.key("listen-order"), query="order")
    return Search(student_id, assignment_id, order)


def _filter(ctx: Context, label: str, name: str, everything: str, options: Mapping[int, str]) -> int | None:
    return widgets.pick(label, {0: everything, **options}, key=ctx.key(f"listen-{name}"), query=name) or None


def _line(attempt: Attempt) -> str:
    score = _(recordings.why_unscored(attempt)) if attempt.score is None else number(attempt.score)
    said = attempt.text or recordings.question(attempt)
    text = said[:22] + "…" * (len(said) > 22)
    reviewed = " :material/edit_note:" if attempt.reviewed_at else ""
    return f"**{score}** · {md(attempt.student.name)} · {md(' '.join(text.split()))}{reviewed}"


def _attempt(ctx: Context, attempt: Attempt) -> None:
    score = _(recordings.why_unscored(attempt)) if attempt.score is None else number(attempt.score)
    with st.container(gap=None):
        st.subheader(f"{md(attempt.student.name)} · {score}")
        parts = [
            f"{_(label)} {number(getattr(attempt, name))}"
            for name, label in SCORE_LABELS.items()
            if getattr(attempt, name) is not None
        ]
        if attempt.corrected_score is not None and attempt.overall is not None:
            parts.insert(0, _("Your score counts. The automatic one was {score}", score=number(attempt.overall)))
        st.caption(" · ".join([minute(attempt.created_at), *parts]))
    if recordings.playable(attempt):
        widgets.audio(f"/api/attempts/{attempt.id}/audio", plain("The student's recording"), preload=True)
    else:
        st.caption(_("There is no audio to play for this attempt."))
    words = Result.from_dict(attempt.result).words if attempt.result else ()
    if question := recordings.question(attempt):
        st.markdown(_("In answer to: {question}", question=question))
    if words:
        _words(ctx, words)
    else:
        st.text(attempt.outcome.get("heard") or attempt.text)
    _pitch(ctx, attempt, words)
    _review(ctx, attempt)


def _words(ctx: Context, words: tuple[Word, ...]) -> None:
    notation = Notation(ctx.klass.lang, ctx.klass.romanisation)
    chips = "".join(
        f'<span class="{word.verdict}" title="{html.escape(plain(VERDICT_LABELS[word.verdict]))}">'
        f"{html.escape(word.text)}<small>{html.escape(word.reading and notation.reading(word.reading))} "
        f"{MARKS[word.verdict]}</small></span>"
        for word in words
    )
    st.html(f'<div class="words">{chips}</div>')
    errors = [
        f"**{md(word.text)}** {md(sound_name(unit.kind, unit.expected, ctx.locale))}"
        + (
            f" → {md(sound_name(unit.kind, unit.heard, ctx.locale))}"
            if unit.heard and unit.heard != unit.expected
            else ""
        )
        for word in words
        for unit in word.units
        if unit.verdict == "wrong"
    ]
    if errors:
        st.markdown(f"{_('To fix')}: {' · '.join(errors[:MOST_ERRORS])}")


def _pitch(ctx: Context, attempt: Attempt, words: tuple[Word, ...]) -> None:
    if tones := tone_chart(words, ctx.locale):
        description = plain("The student's pitch, as a line, over each tone's target, as a band.")
        st.image(str(tones), width=min(SYLLABLE_PIXELS * len(words), 640), alt=description)
        st.caption(description)
    elif points := recordings.pitch(attempt):
        across = {"field": "time_s", "type": "quantitative", "title": plain("Seconds"), "scale": {"zero": False}}
        up = {"field": "pitch_hz", "type": "quantitative", "title": plain("Pitch (Hz)"), "scale": {"zero": False}}
        line = {"mark": {"type": "line", "color": charts.TEAL}, "encoding": {"y": up, "detail": {"field": "stretch"}}}
        said = [{"time_s": each.start_s, "word": each.text} for each in words if each.start_s is not None]
        labels = {
            "data": {"values": [each for each in said if each["time_s"] <= points[-1].time_s]},  # type: ignore[operator]
            "mark": {"type": "text", "align": "left", "angle": 330, "y": -4, "fontSize": 11},
            "encoding": {"text": {"field": "word"}},
        }
        charts.show([asdict(each) for each in points], {"encoding": {"x": across}, "layer": [line, labels]}, height=210)


def _review(ctx: Context, attempt: Attempt) -> None:
    key = ctx.fresh_key(f"review-{attempt.id}")
    with st.form(key, border=False):
        left, right = st.columns([2, 1])
        comment = left.text_input(_("Comment for the student"), attempt.comment or "", key=f"{key}-comment")
        st.session_state.setdefault(f"{key}-score", attempt.corrected_score)
        hint = _("Your score then counts in marks and indicators. Empty it to go back to the automatic one.")
        score = right.number_input(_("Correct the score"), 0.0, 100.0, None, 1.0, "%g", help=hint, key=f"{key}-score")
        if st.form_submit_button(_("Save"), type="primary"):
            with ctx.saving(_("Saved")):
                attempts.review(ctx.db, ctx.actor, attempt.id, comment=comment, corrected_score=score)
