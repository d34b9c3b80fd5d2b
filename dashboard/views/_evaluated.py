"""What the pages about evaluations share: choosing a round, and showing an indicator's definition."""

import streamlit as st

from classroom.evaluation import service as evaluations
from classroom.evaluation.records import Evaluation
from classroom.frameworks.schema import Indicator, wording
from classroom.rounds.tables import Round
from dashboard import widgets
from dashboard.context import Context
from dashboard.text import _, day, md, plain


def round_name(each: Round | Evaluation, number: int) -> str:
    template = "Round {number}: {first} to {last}" if each.closed else "Round {number}: {first} to {last} (open)"
    return plain(template, number=number, first=day(each.first_day), last=day(each.last_day))


def all_evaluations(ctx: Context) -> list[Evaluation]:
    """The closed rounds that have a score, and then the open one."""
    closed = evaluations.history(ctx.db, ctx.actor, ctx.klass.id)
    return [*(each for each in closed if each.score is not None), evaluations.current(ctx.db, ctx.actor, ctx.klass.id)]


def choose_evaluation(ctx: Context, rounds: list[Evaluation], default: Evaluation, *, key: str) -> Evaluation:
    if len(rounds) == 1:
        st.caption(round_name(default, default.round))
        return default
    by_number = {each.round: each for each in reversed(rounds)}
    number = st.selectbox(
        _("Round"),
        list(by_number),
        index=list(by_number).index(default.round),
        format_func=lambda number: round_name(by_number[number], number),
        key=ctx.key(f"{key}-{rounds[-1].round}"),
        label_visibility="collapsed",
        width=400,
    )
    return by_number[number]


def nothing_measured(ctx: Context) -> None:
    hint = _("A score appears as soon as a student practises, or you enter an observation.")
    title = _("Nothing has been measured in this round yet")
    widgets.empty(ctx, title, hint, page="evidence", action=_("Add evidence"))


def rubric(ctx: Context, indicator: Indicator) -> str:
    """What 1, 3 and 5 look like, as Markdown."""
    anchors = {1: indicator.rubric.low, 3: indicator.rubric.middle, 5: indicator.rubric.high}
    return "  \n".join(f"**{step}** {md(wording(text, ctx.locale))}" for step, text in anchors.items())
