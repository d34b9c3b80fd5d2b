"""The Evidence page's tab for the anonymous questionnaire."""

import streamlit as st

from classroom.frameworks.schema import Framework, wording
from classroom.frameworks.sources import Source
from classroom.rounds import service as rounds
from classroom.surveys import service
from classroom.surveys.tables import Survey
from dashboard import charts, widgets
from dashboard.context import Context
from dashboard.text import _, md, plain
from dashboard.views import _evaluated

_SHADES = ["#9a3412", "#fdba74", "#cbd5e1", "#7cc4ba", charts.TEAL]
_PROMISE = (
    "Each student answers once, and only the class's totals are kept. You see them when the questionnaire closes, "
    "and only for statements with {least} answers or more."
)


def render(ctx: Context, framework: Framework) -> None:
    st.markdown(_(_PROMISE, least=service.LEAST_ANSWERS))
    every = rounds.rounds(ctx.db, ctx.actor, ctx.klass.id)[::-1]
    key = ctx.key(f"asked-{every[0].number}")
    chosen = widgets.choose(_("Round"), every, lambda each: _evaluated.round_name(each, each.number), key=key)
    survey = service.of_round(ctx.db, ctx.actor, ctx.klass.id, chosen.number)
    if survey and survey.closed:
        _results(ctx, survey, service.results(ctx.db, ctx.actor, ctx.klass.id, chosen.number))
    elif survey:
        st.metric(_("Students who have answered"), survey.respondents)
        st.caption(_("Students find it on their start page. It closes with the round, or when you close it."))
        warning = _("It cannot be opened again in this round.")
        if survey.respondents < service.LEAST_ANSWERS:
            warning = _(
                "{warning} With so few answers, nothing will be shown and they will be erased.", warning=warning
            )
        if widgets.confirmed(_("Close the questionnaire"), warning, key=f"close-{survey.id}", icon=":material/lock:"):
            with ctx.saving(_("This questionnaire has closed.")):
                service.close_questionnaire(ctx.db, ctx.actor, ctx.klass.id)
    elif chosen.closed:
        st.caption(_("Nothing in this round."))
    else:
        statements = [each.statement for each in framework.fed_by(Source.QUESTIONNAIRE) if each.statement]
        st.markdown("\n".join(f"- {md(wording(text, ctx.locale))}" for text in statements))
        if st.button(_("Open the questionnaire"), type="primary"):
            with ctx.saving(_("The questionnaire is open")):
                service.open_questionnaire(ctx.db, ctx.actor, ctx.klass.id)


def _results(ctx: Context, survey: Survey, tallies: dict[str, dict[int, int]]) -> None:
    if len(tallies) < len(survey.statements):
        hidden = len(survey.statements) - len(tallies)
        st.info(_("Statements with too few answers to show: {count}.", count=hidden), icon=":material/visibility_off:")
    labels = [f"{step} {plain(label)}" for step, label in service.AGREEMENT.items()]
    rows = [
        {
            "statement": wording(survey.statements[key], ctx.locale),
            "step": step,
            "answer": labels[step - 1],
            "n": chosen,
        }
        for key, tally in tallies.items()
        for step, chosen in tally.items()
    ]
    above = {"labelAlign": "left", "labelBaseline": "bottom", "labelOffset": -14, "labelPadding": 0, "labelLimit": 900}
    encoding = {
        "y": {"field": "statement", "type": "nominal", "sort": None, "title": None, "axis": above},
        "x": {"field": "n", "type": "quantitative", "title": plain("Students"), "axis": {"tickMinStep": 1}},
        "color": {
            "field": "answer",
            "title": None,
            "scale": {"domain": labels, "range": _SHADES},
            "legend": {"orient": "bottom", "columns": 3},
        },
        "order": {"field": "step"},
    }
    if rows:
        bar = {"type": "bar", "size": 20, "tooltip": True, "stroke": "white"}
        charts.show(rows, {"mark": bar, "encoding": encoding}, height=130 + 56 * len(tallies))
