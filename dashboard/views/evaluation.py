"""A class's score and grade, what they rest on, and how they have moved."""

from datetime import date

import streamlit as st

from classroom.evaluation import advice, service
from classroom.evaluation.records import GRADE_LABELS, Evaluation
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import wording
from classroom.frameworks.sources import ABOUT
from classroom.grading.methods import EXPLANATIONS, LEAST_COVERAGE
from classroom.rounds import closing
from classroom.rounds import service as rounds
from dashboard import charts, widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, plain
from dashboard.views import _evaluated

HELP_MOST = 3


def render(ctx: Context) -> None:
    every = _evaluated.all_evaluations(ctx)
    scored = [each for each in every if each.score is not None]
    with st.container(horizontal=True, vertical_alignment="center"):
        shown = _evaluated.choose_evaluation(ctx, every, (scored or every)[-1], key="evaluated")
        _round_controls(ctx, every[-1])
    if shown.score is None:
        _evaluated.nothing_measured(ctx)
    else:
        average = service.school_average(ctx.db, ctx.actor, shown.framework_id)
        _headline(ctx, shown, [each for each in scored if each.round < shown.round], average)
        left, right = st.columns(2)
        with left:
            _dimensions(ctx, shown)
        with right:
            _trend(ctx, scored, average)
    _indicators(ctx, shown)


def _round_controls(ctx: Context, current: Evaluation) -> None:
    with st.popover(
        _("End of round {number}", number=current.round),
        icon=":material/event:",
        key=ctx.key(f"ending-{current.round}"),
    ):
        st.markdown(_("The round closes by itself after its last day. Its evaluation then never changes."))
        last_day = st.date_input(_("Last day"), max(current.last_day, date.today()), min_value="today")
        if st.button(_("Move the last day"), disabled=last_day == current.last_day):
            with ctx.saving(_("Saved")):
                rounds.reschedule(ctx.db, ctx.actor, ctx.klass.id, last_day)
        st.divider()
        st.markdown(_("Closing it now also closes its questionnaire, and cannot be undone."))
        label = _("Close round {number} now", number=current.round)
        if st.button(label, type="primary", key=ctx.key(f"close-{current.round}")):
            with ctx.saving(_("Round {number} is closed", number=current.round)):
                closing.close_now(ctx.db, ctx.actor, ctx.klass.id, current.round)


def _headline(ctx: Context, shown: Evaluation, earlier: list[Evaluation], average: int | None) -> None:
    left, right = st.columns([3, 2], border=True)
    with left:
        with st.container(horizontal=True):
            st.metric(_("Score") if shown.closed else _("Score so far"), f"{shown.score:.1f}")
            st.metric(_("Grade"), shown.grade_label(ctx.locale))
            why = _("Your colleagues' rounds of the last year. It is shown once three colleagues have one.")
            st.metric(_("School average"), "–" if average is None else str(average), help=why)
        lines = [_("Likely between {low:.0f} and {high:.0f} (90% interval).", low=shown.low, high=shown.high)]
        if others := [plain(GRADE_LABELS[grade]) for grade in shown.possible_grades if grade != shown.grade]:
            lines.append(_("The grade could also be: {grades}.", grades=" / ".join(others)))
        if earlier and (both := service.like_for_like(ctx.db, earlier[-1], shown)):
            text = "Since round {number}: {change:+.1f}, on the indicators measured alike in both ({count})."
            lines.append(_(text, number=earlier[-1].round, change=both.after - both.before, count=both.indicators))
        st.markdown(" ".join(lines))
        st.caption(f"**{md(shown.method_label(ctx.locale))}** · {_(EXPLANATIONS[shown.reason])}")
    with right:
        st.markdown(f"**{_('What would help most')}**")
        ranked = advice.ranking(ctx.db, shown)[:HELP_MOST]
        names = [(md(shown.indicator(each.indicator_id).label(ctx.locale)), each.indicator_id) for each in ranked]
        st.markdown("\n".join(f"1. {name} :gray[· {shown.row[key]:.0f}]" for name, key in names))
        ctx.link("improve", _("See the evidence, and what to do"))
    if shown.unusual:
        st.warning(_("This class is unlike those that the model learned from, so trust the score less."))
    if shown.missing:
        names_missing = ", ".join(each.label(ctx.locale) for each in shown.missing)
        handling = "They are left out of the score." if shown.model_id is None else _ESTIMATED
        text = f"{_('Not measured: {names}.', names=names_missing)} {_(handling)}"
        if shown.coverage < LEAST_COVERAGE:
            partial = _("This grade rests on only {share:.0%} of the framework.", share=shown.coverage)
            st.warning(f"**{partial}** {text}", icon=":material/incomplete_circle:")
        else:
            st.info(text, icon=":material/incomplete_circle:")


_ESTIMATED = "The model assumes their usual values, and the interval is wider for it."


def _dimensions(ctx: Context, shown: Evaluation) -> None:
    st.subheader(_("Dimensions"), anchor=False)
    rows = [{"name": name, "value": value} for name, value in shown.dimensions(ctx.locale) if value is not None]
    charts.bars(rows, label="name", value="value", title=plain("Out of 100"), domain=charts.SCORE_SCALE)


def _trend(ctx: Context, scored: list[Evaluation], average: int | None) -> None:
    st.subheader(_("Round by round"), anchor=False)
    if len(scored) < 2:
        st.caption(_("The trend appears with the second round."))
        return
    rows = [{"round": each.round, "score": each.score, "low": each.low, "high": each.high} for each in scored]
    up = {"type": "quantitative", "title": plain("Score"), "scale": {"zero": False}}
    across = {"field": "round", "type": "ordinal", "title": plain("Round"), "axis": {"labelAngle": 0}}
    band = {"x": across, "y": {**up, "field": "low"}, "y2": {"field": "high"}}
    layers: list[charts.Spec] = [
        {"mark": {"type": "area", "opacity": 0.15, "color": charts.TEAL}, "encoding": band},
        {
            "mark": {"type": "line", "color": charts.TEAL, "point": {"color": charts.TEAL}, "tooltip": True},
            "encoding": {"x": across, "y": {**up, "field": "score", "format": ".0f"}},
        },
    ]
    if average is not None:
        level = {"data": {"values": [{"score": average}]}, "encoding": {"y": {**up, "field": "score"}}}
        label = {"text": plain("School average"), "x": 4, "dy": -7, "align": "left", "color": charts.GREY}
        layers.append({**level, "mark": {"type": "rule", "strokeDash": [4, 4], "color": charts.GREY}})
        layers.append({**level, "mark": {"type": "text", **label}})
    charts.show(rows, {"layer": layers}, height=190)
    if len({each.basis for each in scored}) > 1:
        st.caption(_("These rounds differ in what was measured or how it was graded. To test a change, make a plan."))


def _indicators(ctx: Context, shown: Evaluation) -> None:
    st.subheader(_("Indicators"), anchor=False)
    total = sum(shown.weights.values())
    rows = [
        {
            _("Indicator"): md(each.label(ctx.locale)),
            _("Dimension"): md(wording(shown.dimension_names[each.dimension], ctx.locale)),
            _("Weight"): f"{each.weight / total:.0%}",
            _("Value"): "–" if each.value is None else f"**{each.value:.1f}**",
            _("Where it comes from"): "  \n".join(md(part.origin(ctx.locale)) for part in each.parts) or _("Missing"),
        }
        for each in shown.indicators
    ]
    # Not a data frame, which would cut the origins off.
    st.table(rows, border="horizontal", hide_index=True)
    defined = frameworks.of_class(ctx.db, ctx.klass).indicators
    known = [each for each in shown.indicators if each.id in defined]
    if not known:
        return
    with st.container(border=True):
        name = _("How an indicator is measured")
        chosen = widgets.choose(name, known, lambda each: each.label(ctx.locale), key=ctx.key("explained"))
        indicator, measured = defined[chosen.id], {part.source for part in chosen.parts}
        st.markdown(md(wording(indicator.definition, ctx.locale)))
        text = "{origin}: {value:.1f}, which makes {share:.0%} of the value."
        lines = [_(text, origin=part.origin(ctx.locale), value=part.value, share=part.share) for part in chosen.parts]
        lacking = [ABOUT[source] for source in indicator.sources if source not in measured]
        lines += [_("{origin}: nothing yet. {how}", origin=plain(each.label), how=plain(each.how)) for each in lacking]
        st.markdown("\n".join(f"- {line}" for line in lines))
        st.caption(_evaluated.rubric(ctx, indicator))


PAGE = Page("Evaluation", "monitoring", Section.EVALUATE, 10, render)
