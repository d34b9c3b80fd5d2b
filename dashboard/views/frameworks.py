"""Choosing how a class is evaluated, and the school's own framework files."""

import streamlit as st

from classroom.frameworks import service
from classroom.frameworks.schema import MAX_WEIGHT, Framework, wording
from classroom.frameworks.sources import ABOUT
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, plain
from dashboard.views import _evaluated


def render(ctx: Context) -> None:
    entries = {each.framework.id: each for each in service.entries(ctx.db) if each.framework.language == ctx.klass.lang}
    in_use = service.id_of(ctx.klass)
    key = ctx.key("framework")
    st.session_state[key] = st.session_state.pop("added-framework", None) or st.session_state.get(key, in_use)
    if st.session_state[key] not in entries:
        st.session_state[key] = in_use
    options = [each.framework for each in entries.values()]
    framework = widgets.choose(_("Framework"), options, lambda each: wording(each.name, ctx.locale), key=key)
    tabs = {"use": _("For this class"), "indicators": _("Indicators"), "change": _("Copy and change")}
    match widgets.tabs("frameworks", tabs):
        case "use":
            _use(ctx, framework, is_in_use=framework.id == in_use)
        case "indicators":
            _indicators(ctx, framework)
        case _:
            _change(ctx, entries[framework.id])


def _use(ctx: Context, framework: Framework, *, is_in_use: bool) -> None:
    cuts = service.cuts_of(ctx.klass, framework) if is_in_use else framework.cuts
    key = ctx.key(framework.id)
    with st.form(f"use-{key}"):
        st.markdown(_("This class uses this framework.") if is_in_use else _("This class uses another framework."))
        labels = [_("Passing from"), _("Good from"), _("Excellent from")]
        chosen = [
            column.number_input(label, 0.1, 99.9, float(cut), 1.0, "%g", key=f"cut-{index}-{key}")
            for index, (column, label, cut) in enumerate(zip(st.columns(3), labels, cuts.ascending, strict=True))
        ]
        days = st.number_input(_("Days in a round, from the next one on"), 1, 366, ctx.klass.round_days, key=f"d-{key}")
        st.caption(_("Closed rounds keep the framework, weights and grades that they had."))
        if st.form_submit_button(_("Save") if is_in_use else _("Use it for this class"), type="primary"):
            with ctx.saving(_("Saved")):
                service.use(ctx.db, ctx.actor, ctx.klass.id, framework.id, round_days=days, cuts=chosen)


def _indicators(ctx: Context, framework: Framework) -> None:
    total = sum(framework.weights.values())
    for dimension in framework.dimensions:
        st.subheader(md(wording(dimension.name, ctx.locale)), anchor=False)
        for indicator in dimension.indicators:
            with st.expander(f"{md(wording(indicator.name, ctx.locale))} :gray[· {indicator.weight / total:.0%}]"):
                st.markdown(md(wording(indicator.definition, ctx.locale)))
                st.markdown(_evaluated.rubric(ctx, indicator))
                sources = ", ".join(dict.fromkeys(plain(ABOUT[source].label) for source in indicator.sources))
                st.caption(_("Sources: {sources}.", sources=sources))


def _change(ctx: Context, entry: service.Entry) -> None:
    framework = entry.framework
    if entry.owner_id is None:
        st.caption(_("A language model wrote the built-in wording and weights. Review them for your school."))
    if entry.changeable_by(ctx.actor):
        _weights(ctx, framework)
    with st.form("copy"):
        name = st.text_input(_("Name of the copy"), placeholder=plain("Our school's framework"))
        if st.form_submit_button(_("Make a copy that I can change")):
            with ctx.saving(_("Saved")):
                st.session_state["added-framework"] = service.copy(ctx.db, ctx.actor, framework.id, name).id
    with st.container(border=True):
        st.markdown(_("To add indicators or reword them, edit the file in any text editor, and add it here."))
        st.download_button(_("Download the file"), entry.text, f"{framework.id}.yaml", "application/yaml")
        file = st.file_uploader(_("A framework file"), type=["yaml", "yml", "txt"], max_upload_size=1)
        if file and st.button(_("Add the file"), type="primary"):
            with ctx.saving(_("Saved")):
                st.session_state["added-framework"] = service.add_file(ctx.db, ctx.actor, file.getvalue()).id


def _weights(ctx: Context, framework: Framework) -> None:
    with st.form(f"weights-{framework.id}"):
        st.markdown(_("Weights need not add up to 100. A weight of 0 removes its indicator."))
        columns = st.columns(3)
        weights = {
            key: columns[index % 3].number_input(
                md(wording(each.name, ctx.locale)), 0.0, float(MAX_WEIGHT), each.weight, 1.0, "%g",
                key=f"weight-{framework.id}-{key}-{each.weight}",
            )
            for index, (key, each) in enumerate(framework.indicators.items())
        }  # fmt: skip
        if st.form_submit_button(_("Save the weights"), type="primary"):
            with ctx.saving(_("Saved")):
                service.reweigh(ctx.db, ctx.actor, framework.id, weights)
    if widgets.confirmed(_("Delete this framework"), _("This cannot be undone."), key=f"delete-{framework.id}"):
        with ctx.saving(_("Deleted")):
            service.remove(ctx.db, ctx.actor, framework.id)


PAGE = Page("Frameworks", "tune", Section.SET_UP, 20, render)
