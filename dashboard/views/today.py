"""The first page: who needs help, and what to do next."""

from collections.abc import Sequence
from statistics import fmean

import streamlit as st

from classroom.assignments import progress, questions, writing
from classroom.assignments.progress import Completion
from classroom.db import now
from classroom.evaluation import service as evaluation
from classroom.listening import recordings, sounds, students, targeted, trend
from classroom.listening.students import Standing
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, number
from dashboard.views import _class_parts as parts

MOST_STUDENTS = 6
MOST_SOUNDS = 2
MOST_ASSIGNMENTS = 4
WEEKS = 8


def render(ctx: Context) -> None:
    completions = progress.for_class(ctx.db, ctx.actor, ctx.klass.id)
    standings = students.standings(ctx.db, ctx.actor, ctx.klass.id, completions)
    if not any(each.attempts or each.finished for each in standings):
        _first_steps(ctx, len(standings), len(completions))
        return
    _figures(ctx, standings)
    left, right = st.columns(2)
    with left.container(border=True, height="stretch"):
        _needing_help(ctx, [each for each in standings if each.concerns])
    with right.container(border=True, height="stretch"):
        _next_steps(ctx, completions)
    left, right = st.columns(2)
    with left.container(border=True, height="stretch"):
        _assignments(ctx, completions)
    with right.container(border=True, height="stretch"):
        st.subheader(_("Week by week"))
        if weeks := trend.of_class(trend.by_student(ctx.db, ctx.actor, ctx.klass.id, weeks=WEEKS).values()):
            parts.trend_chart({ctx.klass.name: weeks})
        else:
            st.caption(_("Scores appear here once students have recorded."))


def _first_steps(ctx: Context, student_count: int, assignment_count: int) -> None:
    def step(number: int, title: str, done: bool) -> None:
        st.subheader(f"{number}\\. {title}" + f" :green-badge[✓ {_('Done')}]" * done)

    step(1, _("Bring your students in"), student_count > 0)
    parts.join_card(ctx)
    if student_count:
        ctx.link("students", _("Students in the class: {count}", count=student_count))
    else:
        ctx.link("students", _("Or import your class list from a spreadsheet"), tab="add")
    step(2, _("Set them something to say"), assignment_count > 0)
    ctx.link("assignments", _("Create an assignment"), button=not assignment_count, tab="new")
    step(3, _("Come back here"), False)
    st.markdown(_("After the first recordings, this page shows who needs help and what to do next."))
    _waiting(ctx)


def _figures(ctx: Context, standings: Sequence[Standing]) -> None:
    scores = [each.score for each in standings if each.score is not None]
    current = evaluation.current(ctx.db, ctx.actor, ctx.klass.id)
    with st.grid(4, min_column_width=150):
        practised = sum(each.this_week > 0 for each in standings)
        st.metric(_("Practised in 7 days"), f"{practised} / {len(standings)}", border=True)
        st.metric(_("Recordings in 7 days"), sum(each.this_week for each in standings), border=True)
        st.metric(
            _("Average score"),
            number(fmean(scores) if scores else None),
            help=_("Of the last two weeks. Each student counts equally."),
            border=True,
        )
        st.metric(
            _("Teaching grade"),
            current.grade_label(ctx.locale),
            help=_("So far in this round, from {share:.0%} of the framework.", share=current.coverage),
            border=True,
        )


def _needing_help(ctx: Context, standings: Sequence[Standing]) -> None:
    st.subheader(_("Who needs help"))
    if not standings:
        st.markdown(_("Nobody just now. Students appear here when they stop practising, fall behind or score low."))
    for each in standings[:MOST_STUDENTS]:
        with st.container(gap=None, key=f"entry-{each.student.id}"):
            ctx.link("students", f"**{md(each.student.name)}**", tab="one", student=each.student.id)
            st.caption(md(" · ".join(concern.describe(ctx.locale) for concern in each.concerns)))
    if len(standings) > MOST_STUDENTS:
        ctx.link("students", _("{count} more", count=len(standings) - MOST_STUDENTS), tab="list")


def _next_steps(ctx: Context, completions: Sequence[Completion]) -> None:
    st.subheader(_("What to do next"))
    running = targeted.running(ctx.db, ctx.actor, ctx.klass.id)
    for sound in sounds.for_class(ctx.db, ctx.actor, ctx.klass.id).weak[:MOST_SOUNDS]:
        with st.container(gap="xsmall"):
            parts.weak_sound(ctx, sound, running.get(sound.key))
    with st.container(gap="xsmall"):
        _waiting(ctx)
        if not any(_is_running(each) for each in completions):
            ctx.link("assignments", _("Nothing is set just now: create an assignment"), tab="new")
        ctx.link("listen", _("Hear the lowest-scoring recordings"), tab="recordings", order="lowest")
        ctx.link("evidence", _("Enter an observation of a lesson"), tab="observe")
        ctx.link("improve", _("See what would improve your teaching most"))


def _waiting(ctx: Context) -> None:
    if asked := questions.for_class(ctx.db, ctx.actor, ctx.klass.id, answered=False):
        ctx.link("assignments", _("Questions to answer: {count}", count=len(asked)), tab="questions")
    if unmarked := writing.unmarked(ctx.db, ctx.actor, ctx.klass.id):
        ctx.link("assignments", _("Written answers to mark: {count}", count=len(unmarked)), tab="marking")
    if unscored := recordings.count(ctx.db, ctx.actor, ctx.klass.id, recordings.Search(order="waiting")):
        ctx.link("listen", _("Spoken answers to score: {count}", count=unscored), tab="recordings", order="waiting")


def _assignments(ctx: Context, completions: Sequence[Completion]) -> None:
    st.subheader(_("Latest assignments"))
    opened = [each for each in completions if each.assignment.opens_at <= now()]
    for each in opened[:MOST_ASSIGNMENTS]:
        count = _("{done} of {total} finished", done=each.finished, total=len(each.students))
        st.progress(each.share, f"**{md(each.assignment.title)}** · {count} · {parts.when(each.assignment)}")
    with st.container(horizontal=True, vertical_alignment="center"):
        parts.projector_button(ctx)
        ctx.link("assignments", _("Create an assignment"), tab="new")


def _is_running(completion: Completion) -> bool:
    due_at = completion.assignment.due_at
    return completion.share < 1 and (due_at is None or due_at > now())


PAGE = Page("Today", "wb_sunny", Section.TEACH, 10, render)
