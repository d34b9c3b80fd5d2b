"""The tabs of the model page that show a training run's report."""

from itertools import accumulate

import streamlit as st

from classroom.frameworks.schema import Framework, wording
from classroom.grading.methods import LEARNED, method_label
from classroom.grading.report import Report
from classroom.observations.experts import ABILITIES
from dashboard import charts, widgets
from dashboard.context import Context
from dashboard.text import _, plain


def _comparison(ctx: Context, framework: Framework, report: Report) -> None:
    held_out = (
        "Each method graded teachers whom it had not learned from (teachers: {count})."
        if report.by_teacher
        else "With fewer than three teachers, each method graded rounds that it had not learned from (groups: {count})."
    )
    best = report.methods[0]
    closest = _(
        "Closest to the experts: {method}, off by {error:.1f} points on average.",
        method=method_label(best.method, ctx.locale),
        error=best.mae,
    )
    simple = "" if best.method in LEARNED.keys() - {"ridge"} else _("The simple method does best here.")
    st.markdown(f"{_(held_out, count=report.groups)} {closest} {simple}")
    widgets.table(
        [
            {
                plain("Method"): method_label(each.method, ctx.locale),
                plain("Average error"): f"{each.mae:.1f} ± {each.mae_sd:.1f}",
                plain("Same grade as the experts"): f"{each.agreement:.0%}",
                plain("Clearly better than the weights"): "✓" if each.beats_weights else "–",
                "R²": f"{each.r2:.2f}",
                "1 − MAPE": f"{each.accuracy:.1%}",
            }
            for each in report.methods
        ],
        height="content",
    )
    st.caption(
        _("The plain mean gives every class the same mark. R² is 1 for a perfect match, and 0 for no better than that.")
    )


def _curves(ctx: Context, framework: Framework, report: Report) -> None:
    st.markdown(_("How each search lowered its error, step by step. A curve that levels off has found what it can."))
    curved = [each for each in report.methods if len(each.curve) > 1]
    for column, each in zip(st.columns(2) * len(curved), curved, strict=False):
        with column:
            st.markdown(f"**{method_label(each.method, ctx.locale)}**")
            rows = [{"step": step, "error": error} for step, error in enumerate(each.curve, 1)]
            across = {"title": plain("Step"), "axis": {"tickMinStep": 1}, "scale": {"zero": False}}
            up = {"title": plain("Squared error"), "scale": {"zero": each.curve[0] == each.curve[-1]}}
            encoding = {
                "x": {"field": "step", "type": "quantitative", **across},
                "y": {"field": "error", "type": "quantitative", **up},
            }
            charts.show(rows, {"mark": {"type": "line", "color": charts.TEAL}, "encoding": encoding}, height=200)


def _screening(ctx: Context, framework: Framework, report: Report) -> None:
    text = (
        "Indicators overlap. "
        "By principal components, {count} of {total} carry {share:.0%} of the differences between classes."
    )
    count = report.components_kept
    st.markdown(_(text, count=count, total=len(report.screened), share=sum(report.explained[:count])))
    rows = [{"count": number, "share": 100 * share} for number, share in enumerate(accumulate(report.explained), 1)]
    charts.lines(
        rows,
        x="count",
        y="share",
        title=plain("Variance explained, %"),
        x_title=plain("Components"),
        domain=(0, 100),
        height=220,
    )
    names = {key: wording(each.name, ctx.locale) for key, each in framework.indicators.items()}
    widgets.table(
        [
            {
                plain("Indicator"): names.get(each.indicator, each.indicator),
                plain("Kept by screening"): "✓" if each.kept else "–",
                plain("Entropy weight"): f"{each.entropy_weight:.1%}",
            }
            for each in report.screened
        ],
        height="content",
    )
    st.caption(_("An indicator with a high entropy weight tells classes apart more."))


def _abilities(ctx: Context, framework: Framework, report: Report) -> None:
    names = {each.id: wording(each.name, ctx.locale) for each in framework.dimensions}
    rated = {each.ability for each in report.influences}
    if unrated := [plain(label) for key, label in ABILITIES.items() if key not in rated]:
        st.info(_("Too few expert ratings of: {abilities}.", abilities=", ".join(unrated)))
    if not rated:
        return
    st.markdown(_("How strongly each dimension goes with each learning ability, as the experts rated it."))
    rows = [
        each.model_dump()
        | {"dimension": names.get(each.dimension, each.dimension), "ability": plain(ABILITIES[each.ability])}
        for each in report.influences
    ]
    across = {"type": "quantitative", "title": plain("Strength of the link")}
    colour = {
        "field": "dimension",
        "sort": None,
        "title": None,
        "scale": {"range": list(charts.PALETTE)},
        "legend": {"orient": "top"},
    }
    layers = [
        {
            "mark": {"type": "bar", "tooltip": True},
            "encoding": {"x": {**across, "field": "coefficient"}, "color": colour},
        },
        {"mark": "rule", "encoding": {"x": {**across, "field": "low"}, "x2": {"field": "high"}}},
    ]
    down = {"field": "ability", "sort": None, "title": None, "axis": {"labelLimit": 240}}
    encoding = {"y": down, "yOffset": {"field": "dimension", "sort": None}}
    charts.show(rows, {"encoding": encoding, "layer": layers}, height=120 + 20 * len(rows))
    st.caption(
        _("Thin lines are 90% intervals: one that crosses 0 could be chance. These are associations, not causes.")
    )


TABS = {
    "comparison": ("Comparison", _comparison),
    "curves": ("Convergence", _curves),
    "screening": ("Screening", _screening),
    "abilities": ("Learning abilities", _abilities),
}
