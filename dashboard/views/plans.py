"""Plans on their way through Plan, Do, Check and Act."""

import streamlit as st

from classroom.assignments import progress as completion
from classroom.assignments import service as assignments
from classroom.evaluation import advice
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import wording
from classroom.frameworks.sources import ABOUT, Source
from classroom.grading.methods import method_label
from classroom.plans import service
from classroom.plans.change import Verdict
from classroom.plans.tables import Decision, Plan, Stage
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, day, md, plain
from dashboard.views import _evaluated, _proposal

_VERDICTS = {
    Verdict.IMPROVED: (st.success, "trending_up", "The rise is more than chance explains."),
    Verdict.UNCLEAR: (st.info, "trending_flat", "Chance could explain this. A small real change is still possible."),
    Verdict.WORSE: (st.error, "trending_down", "The fall is more than chance explains."),
}
_DECISIONS = {
    Decision.ADOPT: "Keep doing it, and turn to another indicator.",
    Decision.ADJUST: "Try the same indicator in another way.",
    Decision.DROP: "Stop doing it, and turn to another indicator.",
}
_MEASURED_BY = {
    Source.PRONUNCIATION: "The class has been set a few sentences. Five minutes in a lesson is enough.",
    Source.FLUENCY: "The class has been set a few sentences. Five minutes in a lesson is enough.",
    Source.SCENES: "The class has been set a scene to play once.",
    Source.PARTICIPATION: "This takes one whole week of ordinary practice.",
    Source.QUESTIONNAIRE: "The questionnaire opens by itself, once a round. Its answers count when it has closed.",
    Source.OBSERVER: "Ask the same observer to visit before and after, at least twice each time.",
    Source.HEAD_UP: "Ask the same observer to visit before and after, at least twice each time.",
    Source.READ_ALOUD: "Read the same passages aloud before and after, on the Evidence page.",
    Source.READ_ALOUD_INTONATION: "Read the same passages aloud before and after, on the Evidence page.",
}


def render(ctx: Context) -> None:
    every = service.plans(ctx.db, ctx.actor, ctx.klass.id)
    running = sorted((plan for plan in every if plan.stage != Stage.DONE), key=lambda plan: plan.stage != Stage.ACT)
    if not running:
        hint = _("Pick a suggestion and make it a plan. You will learn whether the change really helped.")
        widgets.empty(ctx, _("No plan is running"), hint, page="improve", action=_("See the suggestions"))
    linked = {link.assignment_id for plan in running for link in plan.assignments if link.stage == Stage.DO}
    done = completion.for_class(ctx.db, ctx.actor, ctx.klass.id, only=linked) if linked else []
    for plan in running:
        with st.container(border=True, key=f"plan-{plan.id}"):
            _heading(ctx, plan)
            if plan.stage == Stage.ACT:
                _verdict(ctx, plan)
                _act(ctx, plan, {each.indicator_id for each in running})
            else:
                _running(ctx, plan, [each for each in done if each.assignment.id in plan.assignment_ids(Stage.DO)])
    if finished := [plan for plan in every if plan.stage == Stage.DONE]:
        st.subheader(_("Finished plans"), anchor=False)
    for plan in finished:
        outcome = f"{service.verdict_label(plan, ctx.locale)} · {plain(service.DECISION_LABELS[Decision(str(plan.decision))])}"
        with st.expander(md(f"{day(plan.created_at)} · {wording(plan.name, ctx.locale)} · {outcome}")):
            st.markdown(md(plan.action))
            _verdict(ctx, plan)
            st.markdown(md(plan.note))


def _heading(ctx: Context, plan: Plan) -> None:
    st.subheader(md(wording(plan.name, ctx.locale)), anchor=False)
    order = [Stage.PLAN, Stage.DO, Stage.CHECK, Stage.ACT]
    reached = order.index(Stage(plan.stage))
    looks = [":gray-badge[:material/check: {}]"] * reached + [":primary-badge[:material/play_arrow: **{}**]"]
    looks += [":gray[{}]"] * len(order)
    st.markdown(
        " › ".join(look.format(_(service.STAGE_LABELS[stage])) for stage, look in zip(order, looks, strict=False))
    )
    st.markdown(md(plan.action))
    text = "Target: {target:+.0f} points by the end of round {number}. Checked by: {source}."
    st.caption(_(text, target=plan.target, number=plan.due_round, source=plain(ABOUT[Source(plan.source)].label)))


def _running(ctx: Context, plan: Plan, work: list[completion.Completion]) -> None:
    for each in work:
        values = {"title": each.assignment.title, "count": each.finished, "total": len(each.students)}
        st.progress(each.share, _("{title}: {count} of {total} students have finished", **values))
    enough = False
    if plan.stage == Stage.DO:
        st.markdown(_("**Carry out the plan.** The check begins by itself near the end of its due round."))
    else:
        enough = _measuring(ctx, plan)
    with st.container(horizontal=True):
        if plan.stage == Stage.PLAN and st.button(
            _("Start the work now"), type="primary", disabled=not enough, key=f"start-{plan.id}"
        ):
            with ctx.saving(_("The plan has started")):
                service.start(ctx.db, ctx.actor, plan.id)
        if plan.stage == Stage.DO:
            if st.button(_("Check in this round"), key=f"check-{plan.id}"):
                with ctx.saving(_("The check has begun")):
                    service.begin_check(ctx.db, ctx.actor, plan.id)
            _attach(ctx, plan)
        warning = _("The plan ends without a verdict.")
        if widgets.confirmed(_("Drop the plan"), warning, key=f"drop-{plan.id}", icon=":material/close:"):
            with ctx.saving(_("Saved")):
                service.act(ctx.db, ctx.actor, plan.id, Decision.DROP, None)


def _measuring(ctx: Context, plan: Plan) -> bool:
    """Show how far the measurement has got. True if it has enough answers."""
    source, progress = Source(plan.source), service.progress(ctx.db, ctx.actor, plan.id)
    if plan.stage == Stage.PLAN:
        lead = _("**Measure the starting point, and teach as before until then.**")
        after = _("With enough answers, the work starts by itself when the round closes.")
    else:
        lead, after = _("**Measure again.**"), _("The verdict comes when round {number} closes.", number=plan.due_round)
    st.markdown(f"{lead} {_(_MEASURED_BY.get(source, ABOUT[source].how))}")
    so_far = _("Answers so far: {count}. Needed: {needed}.", count=progress.answers, needed=progress.needed)
    st.progress(min(progress.answers / progress.needed, 1.0), so_far)
    visible = _("So many answers show a change of about {points:.0f} points or more.", points=progress.smallest_visible)
    st.caption(f"{after} {visible}")
    return progress.enough


def _attach(ctx: Context, plan: Plan) -> None:
    taken = {link.assignment_id for link in plan.assignments}
    others = [each for each in assignments.for_class(ctx.db, ctx.actor, ctx.klass.id) if each.id not in taken]
    with st.popover(_("Add an assignment"), icon=":material/add:", key=f"attach-ask-{plan.id}"):
        if others:
            chosen = widgets.choose(_("Assignment"), others, lambda each: each.title, key=f"which-{plan.id}")
            if st.button(_("Add it to the plan"), key=f"attach-{plan.id}"):
                with ctx.saving(_("Saved")):
                    service.attach(ctx.db, ctx.actor, plan.id, chosen.id)
        ctx.link("assignments", _("Set a new assignment"))


def _verdict(ctx: Context, plan: Plan) -> None:
    if (result := service.result_of(plan)) is None:
        return
    label = f"**{md(service.verdict_label(plan, ctx.locale))}**"
    if (change := result.change) is None:
        why = _("Nothing was measured both times with the same people, the same items and the same speech scorer.")
        st.warning(f"{label} · {why}", icon=":material/help:")
        return
    box, icon, meaning = _VERDICTS[change.verdict]
    reached = change.verdict == Verdict.IMPROVED and change.gain >= plan.target
    target = _("The target was reached.") if reached else _("The target was not clearly reached.")
    box(f"{label} · {_(meaning)} {target}", icon=f":material/{icon}:")
    with st.container(horizontal=True):
        st.metric(_("Before"), f"{change.before:.1f}")
        st.metric(_("After"), f"{change.after:.1f}")
        st.metric(_("Change"), f"{change.gain:+.1f}")
    text = (
        "The true change is likely between {low:+.1f} and {high:+.1f} (95% interval). "
        "Answers: {before} before, {after} after."
    )
    notes = [_(text, low=change.low, high=change.high, before=change.answers_before, after=change.answers_after)]
    if both := result.overall:
        text = (
            "The class's score, by {method} on the indicators measured both times ({count}): {before:.0f}, "
            "then {after:.0f}."
        )
        method = method_label(both.method, ctx.locale)
        notes.append(_(text, method=method, count=both.indicators, before=both.before, after=both.after))
    if change.verdict == Verdict.IMPROVED:
        notes.append(_("Students also learn without a plan. To tell the two apart, run an experiment with groups."))
    st.caption("  \n".join(notes))


def _act(ctx: Context, plan: Plan, planned: set[str]) -> None:
    decision = st.radio(
        _("What now?"),
        list(Decision),
        index=None,
        format_func=lambda each: _(service.DECISION_LABELS[each]),
        captions=[_(text) for text in _DECISIONS.values()],
        horizontal=True,
        key=f"decision-{plan.id}",
    )
    if decision is None:
        return
    note = st.text_input(_("What did you learn? (optional)"), key=f"note-{plan.id}")
    following = _following(ctx, plan, decision, planned)
    label = _("Decide, and open the next cycle") if following else _("Decide")
    if st.button(label, type="primary", key=f"act-{plan.id}"):
        with ctx.saving(_("Saved")):
            service.act(ctx.db, ctx.actor, plan.id, decision, following, note=note)


def _following(ctx: Context, plan: Plan, decision: Decision, planned: set[str]) -> service.Proposal | None:
    if ctx.klass.archived:
        return None
    defined = frameworks.of_class(ctx.db, ctx.klass).indicators
    latest = advice.best_informed(_evaluated.all_evaluations(ctx))
    found = {
        each.indicator.id: each for each in advice.suggestions(ctx.db, ctx.actor, ctx.klass.id, latest, ctx.locale)
    }
    chosen: str | None = plan.indicator_id
    if decision != Decision.ADJUST:
        chosen = st.selectbox(
            _("The next cycle works on"),
            [*(key for key in {**found, **defined} if key not in planned), None],
            format_func=lambda key: wording(defined[key].name, ctx.locale) if key else plain("Nothing for now"),
            key=f"next-{plan.id}",
        )
    if chosen is None or chosen not in defined:
        return None
    return _proposal.form(ctx, chosen, suggestion=found.get(chosen), key=f"after-{plan.id}")


PAGE = Page("Plans", "cycle", Section.EVALUATE, 30, render)
