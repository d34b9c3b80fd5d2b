"""Teaching experiments: set one up, mark its tests, and see whether the groups came to differ."""

from datetime import date

import streamlit as st

from classroom.classes import permissions
from classroom.classes import service as classes
from classroom.experiments import marks, results, service
from classroom.experiments.marks import MarkBook
from classroom.experiments.tables import PRETEST
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, plain
from dashboard.views import _experiment_marks, _experiment_results

_SMALL_GROUP = 15


def render(ctx: Context) -> None:
    every = service.for_class(ctx.db, ctx.actor, ctx.klass.id)
    if not every:
        hint = _(
            "Students improve whatever you do. To learn whether a method helps, teach it to one group and compare "
            "that with a group taught as usual. Give a pre-test, and the groups are made equal for you."
        )
        widgets.empty(ctx, _("No experiment yet"), hint)
        _new(ctx)
        return
    # The key follows the newest experiment, so that one just created is the one shown.
    chosen = widgets.choose(_("Experiment"), every, lambda each: each.title, key=ctx.key(f"experiment-{every[0].id}"))
    book = marks.book(ctx.db, ctx.actor, chosen.id)
    labels = {"results": _("Results"), "marks": _("Marks"), "groups": _("Groups"), "new": _("New experiment")}
    if not chosen.grouped_at:
        labels = {"marks": _("Pre-test"), "new": labels["new"]}
    key = f"experiment-tab-{chosen.id}-{bool(chosen.grouped_at)}"
    if chosen.grouped_at:
        st.session_state.setdefault(key, "results" if book.started else "groups")
    tab = widgets.tabs(key, labels)
    if tab == "new":
        _new(ctx)
        return
    if tab == "results":
        _experiment_results.render(ctx, book)
    elif tab == "groups":
        _groups(ctx, book)
    else:
        _experiment_marks.render(ctx, book)
    st.divider()
    warning = _("Its groups and marks are deleted for good.")
    if widgets.confirmed(_("Delete the experiment"), warning, key=f"delete-experiment-{chosen.id}"):
        with ctx.saving(_("Deleted")):
            service.remove(ctx.db, ctx.actor, chosen.id)


def _new(ctx: Context) -> None:
    own = {each.id: each.name for each in classes.classes_of(ctx.db, ctx.actor)} | {ctx.klass.id: ctx.klass.name}
    others = [key for key in own if key != ctx.klass.id and permissions.teaches(ctx.db, ctx.actor, key)]
    usual = service.Design("", (), date.today())
    with st.form(ctx.fresh_key("new-experiment")):
        title = st.text_input(_("What do you want to find out?"), placeholder=plain("Does role play help?"))
        groups = st.text_area(
            _("The groups, one on each line. The others are compared with the first."),
            f"{plain('Usual teaching')}\n{plain('New method')}",
        )
        joined = []
        if others:
            label = _("Other classes that take part")
            joined = st.multiselect(label, others, format_func=own.__getitem__, placeholder=plain("None"))
        skills = st.pills(
            _("Skills to mark"),
            list(service.SKILLS),
            selection_mode="multi",
            default=list(usual.skills),
            format_func=lambda skill: _(service.SKILLS[skill]),
        )
        with st.grid(4, min_column_width=170):
            starts_on = st.date_input(_("Date of the pre-test"), usual.starts_on, format="YYYY-MM-DD")
            tests = st.number_input(_("Tests after it"), 1, service.MOST_TESTS, usual.tests)
            days = st.number_input(_("Days between tests"), 1, service.MOST_DAYS, usual.every_days)
            top = st.number_input(_("Top mark in each skill"), 1, service.HIGHEST_TOP_MARK, int(usual.top_mark))
        if st.form_submit_button(_("Create the experiment"), type="primary"):
            design = service.Design(title, groups.splitlines(), starts_on, skills, top, tests, days)
            with ctx.saving(_("Saved")):
                service.create(ctx.db, ctx.actor, [ctx.klass.id, *joined], design)


def _groups(ctx: Context, book: MarkBook) -> None:
    experiment = book.experiment
    summaries = {each.group: each for each in results.curve(book, results.OVERALL) if each.test == PRETEST}
    if anova := results.balance(book):
        if anova.p >= 0.05:
            st.success(_("The groups start level (ANOVA, p = {p:.2f}).", p=anova.p), icon=":material/balance:")
        else:
            st.warning(_("The groups do not start level. The results allow for that."), icon=":material/warning:")
    if len(book.members) < _SMALL_GROUP * len(experiment.groups):
        st.caption(_("Groups this small show only large differences. More classes can share one experiment."))
    with st.grid(min(len(experiment.groups), 3), min_column_width=240):
        for index, name in enumerate(experiment.groups):
            with st.container(border=True, height="stretch"):
                st.markdown(f"**{md(name)}**")
                if found := summaries.get(index):
                    text = "Students: {count}. Pre-test mean {mean:.1f}, spread {spread:.1f}."
                    st.caption(_(text, count=found.students, mean=found.mean.value, spread=found.deviation))
                rows = [
                    {plain("Name"): member.student.name, plain("Student number"): member.student.number}
                    for member in book.members
                    if member.group == index
                ]
                widgets.table(rows)
    if not book.started and st.button(_("Go back to the pre-test"), icon=":material/undo:"):
        with ctx.saving():
            marks.undo_groups(ctx.db, ctx.actor, experiment.id)


PAGE = Page("Experiments", "science", Section.EVALUATE, 60, render)
