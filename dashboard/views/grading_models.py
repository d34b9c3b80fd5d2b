"""The models that learn grading from the school's expert ratings: how far they are, and how well they do."""

import streamlit as st

from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Framework, wording
from classroom.grading import past_terms, service
from classroom.grading.methods import AUTO, WEIGHTS, method_label
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, minute, plain
from dashboard.views import _model_report, _table_import
from evaluator.tables import to_csv


def render(ctx: Context) -> None:
    framework = frameworks.of_class(ctx.db, ctx.klass)
    status = service.status(ctx.db, ctx.actor, framework.id)
    with st.container(border=True):
        _standing(ctx, framework, status)
    tabs = {name: _(label) for name, (label, _draw) in _model_report.TABS.items()} if status.report else {}
    tab = widgets.tabs("models", tabs | {"past": _("Past terms")})
    if status.report and tab in tabs:
        _model_report.TABS[tab][1](ctx, framework, status.report)
    else:
        _past_terms(ctx, framework)


def _standing(ctx: Context, framework: Framework, status: service.Status) -> None:
    if status.winner:
        model = method_label(status.winner, ctx.locale)
        st.markdown(
            _(
                "**{model} has replaced the fixed weights.** It agreed better with the experts on classes it "
                "had not seen.",
                model=model,
            )
        )
    elif status.report:
        st.markdown(_("**The fixed weights stay.** No model agreed clearly better with the experts."))
    else:
        st.markdown(
            _(
                "**Grades come from the fixed weights.** A model can learn from observers' expert ratings once "
                "there are enough."
            )
        )
    if status.lacking:
        text = _(
            "Closed rounds with an expert rating: {count}. Still needed: {lacking}.",
            count=status.rated,
            lacking=status.lacking,
        )
        st.progress(status.rated / (status.rated + status.lacking), text)
        st.caption(_("All classes with this framework count, from at least three teachers or three different weeks."))
    elif status.trained_at and status.report:
        trained = "Trained on {time} with {used} rated rounds. There are now {count}."
        st.caption(_(trained, time=minute(status.trained_at), used=status.trained_on, count=status.rated))
    if status.left_out:
        st.caption(
            _("Rated rounds left out, as less than half of the framework was measured: {count}.", count=status.left_out)
        )
    if status.error:
        st.error(_("Training failed: {error}", error=status.error))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        options = [AUTO, WEIGHTS, *status.trained_methods]
        present = ctx.klass.grading_model if ctx.klass.grading_model in options else AUTO
        method = st.selectbox(
            _("Grade this class by"),
            options,
            options.index(present),
            lambda each: method_label(each, ctx.locale),
            key=ctx.key(f"method-{present}"),
            width=260,
        )
        if method != present:
            with ctx.saving(_("Saved")):
                service.set_method(ctx.db, ctx.actor, ctx.klass.id, method)
        if status.is_training:
            st.button(_("Training in the background: look again"), icon=":material/refresh:")
        elif st.button(_("Train now"), disabled=bool(status.lacking)):
            with ctx.saving(_("Training has begun. You can leave this page.")):
                service.request_training(ctx.db, ctx.actor, framework.id)


def _past_terms(ctx: Context, framework: Framework) -> None:
    st.markdown(
        _(
            "Ratings from past terms save waiting. "
            "The table needs one row for each class and term, with the teacher, the indicators and the expert rating."
        )
    )
    if not ctx.actor.is_administrator:
        st.caption(_("Only an administrator can do this."))
        return
    st.download_button(
        _("Download an empty table"), to_csv([past_terms.headings(framework)]), f"{framework.id}.csv", "text/csv"
    )
    tables = past_terms.imported(ctx.db, ctx.actor, framework.id)
    labels = {key: plain(label) for key, label in past_terms.RATINGS.items()}
    labels |= {key: wording(each.name, ctx.locale) for key, each in framework.indicators.items()}
    if table := _table_import.upload(f"past-{framework.id}-{len(tables)}", past_terms.names_of(framework), labels):
        teacher = st.selectbox(
            _("The column that names the teacher"), table.sheet.header, past_terms.teacher_column(table.sheet)
        )
        if st.button(_("Import"), type="primary", disabled=teacher is None) and teacher:
            with ctx.saving(_("Imported")):
                past_terms.add(ctx.db, ctx.actor, framework.id, table.name, table.sheet, table.matches, teacher)
    for each in tables:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"{md(each.name)} :gray[· {_('Rows: {count}', count=each.size)}]")
            if widgets.confirmed(
                _("Remove"), _("The models will be trained again without it."), key=f"past-{each.digest}"
            ):
                with ctx.saving(_("Deleted")):
                    past_terms.remove(ctx.db, ctx.actor, framework.id, each.digest)


PAGE = Page("Grading models", "model_training", Section.EVALUATE, 80, render)
