"""The form in which a plan is worded."""

import streamlit as st

from classroom.evaluation.advice import Suggestion
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import wording
from classroom.frameworks.sources import ABOUT, Source
from classroom.plans import measuring
from classroom.plans import service as plans
from classroom.rounds import service as rounds
from classroom.scenes import library
from dashboard import widgets
from dashboard.context import Context
from dashboard.text import _, plain

ROUNDS_OFFERED = 6


def form(ctx: Context, indicator_id: str, *, suggestion: Suggestion | None, key: str) -> plans.Proposal | None:
    """None for an indicator that cannot be measured before and after."""
    indicator = frameworks.of_class(ctx.db, ctx.klass).indicators[indicator_id]
    key, sources = ctx.key(f"{key}-{indicator_id}"), plans.checkable_by(indicator)
    if not sources:
        st.warning(_("The class's framework cannot measure this indicator before and after."))
        return None
    in_use = {part.source for part in suggestion.indicator.parts} if suggestion else set()
    sources.sort(key=lambda source: source not in in_use)
    action = st.text_area(_("What will you do?"), wording(indicator.action, ctx.locale), key=f"action-{key}")
    current = rounds.numbered(ctx.db, ctx.klass, None).number
    first, second, third = st.columns(3)
    usual = min(max(round(suggestion.rise), 1), plans.MAX_TARGET) if suggestion else 5
    target = first.number_input(_("Target: points to gain"), 1, plans.MAX_TARGET, usual, key=f"target-{key}")
    due_round = second.selectbox(
        _("Due by the end of"),
        range(current, current + ROUNDS_OFFERED),
        index=plans.USUAL_ROUNDS - 1,
        format_func=lambda number: plain("Round {number}", number=number),
        key=f"due-{key}-{current}",
    )
    source = third.selectbox(
        _("Checked by"), sources, format_func=lambda each: plain(ABOUT[each].label), key=f"source-{key}"
    )
    scene_id = None
    if source == Source.SCENES:
        scenes = library.for_class(ctx.db, ctx.actor, ctx.klass.id)
        scene_id = widgets.choose(_("Scene"), scenes, lambda scene: scene.name(ctx.locale), key=f"scene-{key}").id
    text = "Checked this way, a change of about {points:.0f} points or more will show. More answers show smaller ones."
    visible = _(text, points=measuring.expected_sensitivity(ctx.db, ctx.klass.id, source))
    st.caption(f"{visible} {_(WHY_MEASURE_FIRST)}")
    sound = suggestion.sound if suggestion else None
    return plans.Proposal(indicator_id, target, action, due_round, source, sound, scene_id)


WHY_MEASURE_FIRST = (
    "A plan first measures its starting point afresh. A low value is partly bad luck and tends to rise by itself, "
    "which would pass for success."
)
