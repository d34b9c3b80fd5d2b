"""An experiment's verdict in plain words, then its curves, then the statistics."""

import streamlit as st

from classroom.experiments import results, service
from classroom.experiments.marks import MarkBook
from classroom.experiments.results import OVERALL, Outcome, Verdict
from classroom.experiments.spreadsheets import test_name
from dashboard import charts, widgets
from dashboard.context import Context
from dashboard.text import _, plain
from dashboard.views import _experiment_marks
from evaluator.experiments import Anova, Estimate

_MEASURES = {OVERALL: "Overall", **service.SKILLS}
_VERDICTS = {
    Verdict.AHEAD: (
        st.success,
        "trending_up",
        "▲",
        "**{group}** is ahead of **{first}**, by more than chance explains.",
    ),
    Verdict.UNCLEAR: (st.info, "trending_flat", "–", "No clear difference between **{group}** and **{first}**."),
    Verdict.BEHIND: (
        st.error,
        "trending_down",
        "▼",
        "**{group}** is behind **{first}**, by more than chance explains.",
    ),
}


def render(ctx: Context, book: MarkBook) -> None:
    test = results.latest_test(book)
    if test is None:
        hint = _("Teach each group in its own way, then enter a test under Marks. Half of every group must be marked.")
        widgets.empty(ctx, _("No results yet"), hint)
        return
    outcomes = results.outcomes(book, test)
    _verdicts(book, test, outcomes.get(OVERALL))
    measures = results.measures(book)
    measure = OVERALL
    st.subheader(_("Marks over time"), anchor=False)
    if len(measures) > 1:
        measure = widgets.tabs(f"measure-{book.experiment.id}", {each: _(_MEASURES[each]) for each in measures})
    _curves(ctx, book, measure)
    if outcomes:
        _by_skill(book, outcomes)
        with st.expander(_("The statistics"), icon=":material/functions:"):
            _statistics(book, outcomes)
    _experiment_marks.downloads(ctx, book, range(len(book.marks)), _("All the marks:"))


def _verdicts(book: MarkBook, test: int, outcome: Outcome | None) -> None:
    experiment = book.experiment
    final = test == experiment.tests
    st.subheader(
        _("Result") if final else _("So far: test {test} of {tests}", test=test, tests=experiment.tests), False
    )
    if outcome is None:
        st.info(_("The marks are too few, or too alike, to be tested."))
        return
    for contrast in outcome.contrasts:
        box, icon, _sign, sentence = _VERDICTS[contrast.verdict]
        found = contrast.adjusted.difference
        text = "Difference: {value:+.1f} marks, and likely between {low:+.1f} and {high:+.1f} (95% interval)."
        lines = (
            _(sentence, group=experiment.groups[contrast.group], first=experiment.groups[0]),
            _(text, value=found.value, low=found.low, high=found.high),
        )
        (box if final else st.info)("  \n".join(lines), icon=f":material/{icon}:")
    notes = [_("Differences allow for each student's pre-test.")]
    if not final:
        notes.append(_("Wait for the last test before you decide: an early lead is often luck."))
    if absent := int((~book.complete(test)).sum()):
        notes.append(_("Students left out for a missing mark: {count}.", count=absent))
    st.caption(" ".join(notes))


def _curves(ctx: Context, book: MarkBook, measure: str) -> None:
    found = results.curve(book, measure)
    test, group, mean = plain("Test"), plain("Group"), plain("Mean mark")
    rows = [
        {
            test: test_name(each.test, ctx.locale),
            group: book.experiment.groups[each.group],
            mean: round(each.mean.value, 1),
            "low": max(each.mean.low, 0),
            "high": min(each.mean.high, book.experiment.top_mark),
        }
        for each in found
    ]
    if rows:
        reach = min(row["low"] for row in rows), max(row["high"] for row in rows)
        charts.lines(rows, x=test, y=mean, title=mean, series=group, band=("low", "high"), domain=reach, height=340)
        st.caption(_("The bands are 95% intervals of each group's mean."))


def _by_skill(book: MarkBook, outcomes: dict[str, Outcome]) -> None:
    groups = book.experiment.groups
    st.subheader(_("Compared with {first}", first=groups[0]), anchor=False)
    widgets.table(
        [
            {
                plain("Skill"): plain(_MEASURES[measure]),
                plain("Group"): groups[each.group],
                plain("Verdict"): f"{_VERDICTS[each.verdict][2]} {plain(each.verdict.value)}",
                plain("Difference"): _interval(each.adjusted.difference, 1),
            }
            for measure, outcome in outcomes.items()
            for each in outcome.contrasts
        ],
        height="content",
    )
    st.caption(_("With many comparisons one stands out by luck, so each needs more evidence than its interval alone."))


def _statistics(book: MarkBook, outcomes: dict[str, Outcome]) -> None:
    groups = book.experiment.groups
    st.markdown(_("**Gains**, had every group started from the same pre-test (ANCOVA), with 95% intervals"))
    widgets.table(
        [
            {
                plain("Skill"): plain(_MEASURES[measure]),
                **{
                    f"{n}. {name}": _interval(gain, 1)
                    for n, (name, gain) in enumerate(zip(groups, each.gains.gains, strict=True), 1)
                },
                "ANCOVA": _f_test(each.gains.anova),
                "ANOVA": _f_test(each.anova),
            }
            for measure, each in outcomes.items()
        ]
    )
    st.markdown(_("**Each group against the first.** Welch's test compares the marks as they are."))
    widgets.table(
        [
            {
                plain("Skill"): plain(_MEASURES[measure]),
                plain("Group"): groups[each.group],
                plain("Effect size (Hedges' g)"): _interval(each.adjusted.effect, 2),
                "ANCOVA (Holm)": _p(each.p),
                "Welch": f"t({each.welch.df:.1f}) = {each.welch.t:.2f}, {_p(each.welch.p)}",
            }
            for measure, outcome in outcomes.items()
            for each in outcome.contrasts
        ],
        height="content",
    )


def _interval(estimate: Estimate, places: int) -> str:
    return f"{estimate.value:+.{places}f} [{estimate.low:+.{places}f}, {estimate.high:+.{places}f}]"


def _p(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"


def _f_test(anova: Anova) -> str:
    return f"F({anova.df[0]:g}, {anova.df[1]:g}) = {anova.f:.2f}, {_p(anova.p)}, η² = {anova.eta_squared:.2f}"
