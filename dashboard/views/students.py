"""The class list, and one student in detail."""

from collections.abc import Sequence

import streamlit as st

from classroom.accounts.tables import User
from classroom.assignments import progress
from classroom.classes import enrolment
from classroom.db import now
from classroom.listening import sounds, students, trend
from classroom.roster import service as roster
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, day, md, plain
from dashboard.views import _class_parts as parts
from dashboard.views import _roster

MOST_SOUNDS = 5


def render(ctx: Context) -> None:
    everyone = enrolment.students(ctx.db, ctx.actor, ctx.klass.id)
    labels = {"list": _("Everyone"), "one": _("One student"), "add": _("Add students")}
    tab = widgets.tabs("students-tab", labels if everyone else {"add": labels["add"]})
    if tab == "add":
        _roster.render(ctx)
    elif tab == "one":
        _one(ctx, everyone)
    else:
        _everyone(ctx)


def _everyone(ctx: Context) -> None:
    completions = progress.for_class(ctx.db, ctx.actor, ctx.klass.id)
    standings = students.standings(ctx.db, ctx.actor, ctx.klass.id, completions)
    if not completions:
        ctx.link("assignments", _("Set them something to say"), button=True, tab="new")
    opened = sum(each.assignment.opens_at <= now() for each in completions)
    st.caption(_("Whoever most needs help comes first. Click a row to open that student."))
    rows = [
        {
            plain("Name"): each.student.name,
            plain("Needs help because"): "; ".join(concern.describe(ctx.locale) for concern in each.concerns),
            plain("Score, last two weeks"): each.score,
            plain("Recordings in 7 days"): each.this_week,
            plain("Last practice"): each.last_at and day(each.last_at),
            plain("Finished"): f"{each.finished} / {opened}",
        }
        for each in standings
    ]
    event = widgets.table(
        rows,
        column_config={plain("Score, last two weeks"): widgets.score_column()},
        height=min(35 * len(rows) + 38, 740),
        on_select="rerun",
        selection_mode="single-cell",
        key=ctx.key("everyone"),
    )
    if event.selection.cells:
        ctx.go("students", tab="one", student=standings[event.selection.cells[0][0]].student.id)


def _one(ctx: Context, everyone: Sequence[User]) -> None:
    def name(student: User) -> str:
        return f"{student.name} · {student.number}" if student.number else student.name

    student = widgets.choose(_("Student"), everyone, name, key=ctx.key("student"), query="student")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.link_button(_("Printable report"), f"/reports/{ctx.klass.id}/students/{student.id}", icon=":material/print:")
        _manage(ctx, student)
        ctx.link("listen", _("Hear the recordings"), tab="recordings", student=student.id)
    _new_pin(ctx, student)
    left, right = st.columns([3, 2])
    with left.container(border=True, height="stretch"):
        st.subheader(_("Week by week"))
        if weeks := trend.by_student(ctx.db, ctx.actor, ctx.klass.id, [student.id]).get(student.id):
            parts.trend_chart({student.name: weeks})
        else:
            st.caption(_("Scores appear here once students have recorded."))
    with right.container(border=True, height="stretch", gap="xsmall"):
        st.subheader(_("Weak sounds"))
        weak = sounds.of_students(ctx.db, ctx.actor, ctx.klass.id, [student.id]).get(student.id, [])[:MOST_SOUNDS]
        for sound in weak:
            label = f"**{md(sound.confusion(ctx.locale))}** · {md(' '.join(sound.examples[:3]))}"
            ctx.link("listen", label, tab="recordings", student=student.id, attempt=sound.attempt_ids[0])
        if not weak:
            st.caption(_("No sound goes wrong again and again."))
    if work := progress.for_student(ctx.db, ctx.actor, ctx.klass.id, student.id):
        rows = [
            {
                plain("Assignment"): assignment.title,
                plain("When"): parts.when(assignment),
                plain("Progress"): parts.state(done),
                plain("Score"): done.score,
            }
            for assignment, done in work
        ]
        widgets.table(rows, column_config={plain("Score"): widgets.score_column()})


def _manage(ctx: Context, student: User) -> None:
    warning = _("{name} is logged out everywhere, and you get a one-time PIN to hand over.", name=student.name)
    if widgets.confirmed(_("Reset the PIN"), warning, key=ctx.fresh_key(f"pin-{student.id}"), icon=":material/key:"):
        shown = st.session_state.setdefault("new-pin", {})
        with ctx.saving():
            shown[student.id] = enrolment.reset_pin(ctx.db, ctx.actor, ctx.klass.id, student.id)
    key = ctx.fresh_key(f"rename-{student.id}")
    with st.popover(_("Edit"), icon=":material/edit:", key=f"{key}-ask"), st.form(key, border=False):
        name = st.text_input(_("Name"), student.name, key=f"{key}-name")
        number = st.text_input(_("Student number"), student.number or "", key=f"{key}-number")
        if st.form_submit_button(_("Save"), type="primary"):
            with ctx.saving(_("Saved")):
                roster.rename(ctx.db, ctx.actor, ctx.klass.id, student.id, name, number)
    warning = _("{name} leaves the class. Their work is kept, and returns if you add them again.", name=student.name)
    if widgets.confirmed(_("Remove"), warning, key=f"remove-{student.id}", icon=":material/person_remove:"):
        with ctx.saving(_("Removed")):
            enrolment.remove_student(ctx.db, ctx.actor, ctx.klass.id, student.id)


def _new_pin(ctx: Context, student: User) -> None:
    if student.secret_is_temporary and (pin := st.session_state.get("new-pin", {}).get(student.id)):
        message = _("The one-time PIN for {name} is **{pin}**. They then choose a new one.", name=student.name, pin=pin)
        st.success(message, icon=":material/key:")


PAGE = Page("Students", "groups", Section.TEACH, 40, render)
