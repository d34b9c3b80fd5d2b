"""What to change: ranked suggestions, the effect of each indicator, and what-if sliders."""

import streamlit as st

from classroom.evaluation import advice, service
from classroom.evaluation.records import GRADE_LABELS, Evaluation
from classroom.listening import targeted
from classroom.plans import service as plans
from dashboard import charts, widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, plain
from dashboard.views import _evaluated, _proposal

FIRST_SHOWN = 5


def render(ctx: Context) -> None:
    scored = [each for each in _evaluated.all_evaluations(ctx) if each.score is not None]
    if not scored:
        _evaluated.nothing_measured(ctx)
        return
    shown = _evaluated.choose_evaluation(ctx, scored, advice.best_informed(scored), key="improved")
    tabs = {"suggestions": _("Suggestions"), "effects": _("What moves the score"), "what-if": _("What if")}
    {"suggestions": _suggestions, "effects": _effects, "what-if": _what_if}[widgets.tabs("improve", tabs)](ctx, shown)


def _suggestions(ctx: Context, shown: Evaluation) -> None:
    found = advice.suggestions(ctx.db, ctx.actor, ctx.klass.id, shown, ctx.locale)
    if not found:
        st.success(_("Every measured indicator is near the top. Measure the missing ones to learn more."))
        return
    planned = {plan.running_for for plan in plans.plans(ctx.db, ctx.actor, ctx.klass.id)}
    st.caption(_("Ranked by what the score would gain if the indicator closed a quarter of its gap to 100."))
    everything = st.session_state.get(ctx.key("all-suggestions"))
    for rank, suggestion in enumerate(found if everything else found[:FIRST_SHOWN], 1):
        with st.container(border=True, key=f"suggestion-{suggestion.indicator.id}"):
            _suggestion(ctx, shown, rank, suggestion, has_plan=suggestion.indicator.id in planned)
    if len(found) > FIRST_SHOWN:
        st.toggle(_("Show all {count}", count=len(found)), key=ctx.key("all-suggestions"))


def _suggestion(ctx: Context, shown: Evaluation, rank: int, each: advice.Suggestion, *, has_plan: bool) -> None:
    indicator, value = each.indicator, shown.row[each.indicator.id]
    text = "From {value:.0f} to {goal:.0f} would add about {gain:.1f} to the score."
    gain = _(text, value=value, goal=value + each.rise, gain=each.gain)
    if shown.model_id is not None and not each.learned:
        gain = _("{gain} This is by the fixed weights: the model sees no clear link.", gain=gain)
    st.markdown(f"**{rank}\\. {md(indicator.label(ctx.locale))}**  \n:gray[{gain}]")
    st.markdown("\n".join(f"- {md(line)}" for line in each.evidence))
    st.markdown(f":material/lightbulb: {md(each.action)}")
    with st.container(horizontal=True, vertical_alignment="center"):
        if has_plan:
            ctx.link("plans", _("This indicator has a plan"))
        elif st.button(_("Make a plan"), type="primary" if rank == 1 else "secondary", key=f"plan-{indicator.id}"):
            st.session_state[ctx.key("planning")] = indicator.id
        if each.sound and st.button(_("Assign a drill on {sound}", sound=each.sound.name(ctx.locale))):
            with ctx.saving(_("Assigned")):
                targeted.assign(ctx.db, ctx.actor, ctx.klass.id, each.sound, ctx.locale)
    if not has_plan and st.session_state.get(ctx.key("planning")) == indicator.id:
        proposal = _proposal.form(ctx, indicator.id, suggestion=each, key="new")
        if proposal and st.button(_("Save the plan"), type="primary"):
            with ctx.saving(_("The plan is made"), rerun=False):
                plans.create(ctx.db, ctx.actor, ctx.klass.id, proposal, ctx.locale)
                del st.session_state[ctx.key("planning")]
            if ctx.key("planning") not in st.session_state:
                ctx.go("plans")


def _effects(ctx: Context, shown: Evaluation) -> None:
    effects = advice.effects(ctx.db, shown)
    st.markdown(_("How many points the score gains when one indicator rises by 5, 10 or 15% and the others stay."))
    unclear = "" if shown.model_id is None else " ?"
    clear = {each.indicator for each in effects if each.clear}
    rows = [
        {
            "indicator": shown.indicator(each.indicator).label(ctx.locale) + unclear * (each.indicator not in clear),
            "step": f"+{each.step:.0%}",
            "change": round(each.change, 2),
            "low": each.low,
            "high": each.high,
        }
        for each in effects
    ]
    across = {"type": "quantitative", "title": plain("Points gained")}
    shades = {"range": ["#9bd0c8", "#479e93", charts.TEAL]}
    colour = {"field": "step", "sort": None, "title": None, "scale": shades, "legend": {"orient": "top"}}
    layers = [
        {"mark": {"type": "bar", "tooltip": True}, "encoding": {"x": {**across, "field": "change"}, "color": colour}},
        {"mark": {"type": "rule", "color": "#334155"}, "encoding": {"x": {**across, "field": "low"}, "x2": {"field": "high"}}},
    ]  # fmt: skip
    down = {"field": "indicator", "type": "nominal", "sort": None, "title": None, "axis": {"labelLimit": 240}}
    encoding = {"y": down, "yOffset": {"field": "step", "sort": None}}
    charts.show(rows, {"encoding": encoding, "layer": layers}, height=110 + 13 * len(rows))
    if shown.model_id is not None:
        st.caption(_(_ASSOCIATIONS))


_ASSOCIATIONS = (
    "Thin lines are 90% intervals, and “?” marks a link that could be chance. "
    "These are associations in the school's ratings, not proven causes."
)


def _what_if(ctx: Context, shown: Evaluation) -> None:
    result = st.container(border=True)
    columns, values = st.columns(2), {}
    for index, (key, value) in enumerate(shown.row.items()):
        label = md(shown.indicator(key).label(ctx.locale))
        moved = columns[index % 2].slider(label, 0, 100, round(value), key=ctx.key(f"what-if-{shown.round}-{key}"))
        values[key] = value if moved == round(value) else moved
    score, actual = service.what_if(ctx.db, shown, values), service.what_if(ctx.db, shown, {})
    with result:
        with st.container(horizontal=True):
            st.metric(
                _("The score would be"), f"{score:.1f}", f"{score - actual:+.1f}" if values != shown.row else None
            )
            st.metric(_("Grade"), plain(GRADE_LABELS[shown.grades.of(score)]))
        if route := advice.route(ctx.db, shown):
            steps = ", ".join(
                f"{shown.indicator(key).label(ctx.locale)} {shown.row[key]:.0f} → {goal:.0f}"
                for key, goal in route.raises.items()
            )
            st.markdown(_("The shortest way to {grade}: {steps}.", grade=plain(GRADE_LABELS[route.grade]), steps=steps))


PAGE = Page("Improve", "trending_up", Section.EVALUATE, 20, render)
