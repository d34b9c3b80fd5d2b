"""What a teacher does with plans."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import service as assignments
from classroom.classes.permissions import require_teacher
from classroom.db import insert_once, now
from classroom.errors import ClassroomError, NotFoundError
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Indicator, wording
from classroom.frameworks.sources import Source
from classroom.i18n import translate
from classroom.listening.sounds import WeakSound
from classroom.plans import measuring, stages, work
from classroom.plans.tables import Decision, Plan, PlanAssignment, Stage
from classroom.rounds.service import open_round

MAX_TARGET = 50
MAX_ROUNDS_AHEAD = 12
USUAL_ROUNDS = 2
"""One round for the starting point, and one for the work."""

STAGE_LABELS = {Stage.PLAN: "Plan", Stage.DO: "Do", Stage.CHECK: "Check", Stage.ACT: "Act", Stage.DONE: "Finished"}
DECISION_LABELS = {Decision.ADOPT: "Adopt", Decision.ADJUST: "Adjust", Decision.DROP: "Drop"}
VERDICT_LABELS = {"improved": "Improved", "no clear change": "No clear change", "worse": "Worse"}


@dataclass(frozen=True)
class Proposal:
    """A plan as the teacher words it. What she leaves out comes from the framework."""

    indicator_id: str
    target: float = 5
    action: str | None = None
    due_round: int | None = None
    source: Source | None = None
    sound: WeakSound | None = None
    scene_id: str | None = None


def plans(db: Session, actor: User, class_id: int) -> list[Plan]:
    """The newest first."""
    require_teacher(db, actor, class_id)
    return list(db.scalars(select(Plan).where(Plan.class_id == class_id).order_by(Plan.id.desc())))


def get(db: Session, actor: User, plan_id: int) -> Plan:
    plan = db.get(Plan, plan_id)
    if plan is None:
        raise NotFoundError("This plan does not exist any more.")
    require_teacher(db, actor, plan.class_id)
    return plan


def result_of(plan: Plan) -> measuring.Result | None:
    return measuring.Result.model_validate(plan.result) if plan.result else None


def verdict_label(plan: Plan, locale: str) -> str:
    """The verdict in words; a dash while there is none."""
    result = result_of(plan)
    if result is None:
        return "–"
    return translate(VERDICT_LABELS[result.change.verdict] if result.change else "Too little evidence", locale)


def checkable_by(indicator: Indicator) -> list[Source]:
    """The sources that can measure an indicator before and after. A table's answers carry no date, so it cannot."""
    return [source for source in indicator.sources if source != Source.IMPORT]


def create(
    db: Session, actor: User, class_id: int, proposal: Proposal, locale: str = "en", *, at: datetime | None = None
) -> Plan:
    """Make a plan, and ask for its starting point to be measured."""
    school_class, at = require_teacher(db, actor, class_id), at or now()
    indicator = frameworks.of_class(db, school_class).indicators.get(proposal.indicator_id)
    if school_class.archived:
        raise ClassroomError("This class has ended.")
    source = proposal.source or next(iter(checkable_by(indicator) if indicator else ()), None)
    if indicator is None or source is None or source not in checkable_by(indicator):
        raise ClassroomError("The class's framework cannot measure this indicator before and after.")
    current = open_round(db, school_class).number
    due_round = current + USUAL_ROUNDS - 1 if proposal.due_round is None else proposal.due_round
    if not (0 < proposal.target <= MAX_TARGET and current <= due_round <= current + MAX_ROUNDS_AHEAD):
        raise ClassroomError("Aim for 1 to {most} points, by this round or one of the next twelve.", most=MAX_TARGET)
    values = {
        "indicator_id": indicator.id,
        "name": indicator.name,
        "source": source,
        "target": proposal.target,
        "action": assignments.bounded(proposal.action or "") or wording(indicator.action, locale),
        "locale": locale,
        "work": work.design(db, school_class, source, proposal.sound, proposal.scene_id).model_dump(mode="json"),
        "due_round": due_round,
        "created_at": at,
    }
    if not insert_once(db, Plan, class_id=class_id, running_for=indicator.id, **values):
        raise ClassroomError("This indicator already has a plan.")
    plan = db.scalars(select(Plan).filter_by(class_id=class_id, running_for=indicator.id)).one()
    stages.request(db, plan, at)
    db.flush()
    return plan


def progress(db: Session, actor: User, plan_id: int) -> measuring.Progress:
    return measuring.progress(db, get(db, actor, plan_id), now())


def start(db: Session, actor: User, plan_id: int, *, at: datetime | None = None) -> None:
    """From Plan to Do, without waiting for the round to close."""
    plan, at = get(db, actor, plan_id), at or now()
    if plan.stage == Stage.PLAN and not measuring.progress(db, plan, at).enough:
        raise ClassroomError("The starting point needs more answers first.")
    stages.start(db, plan, at)


def begin_check(db: Session, actor: User, plan_id: int, *, at: datetime | None = None) -> None:
    """From Do to Check ahead of time. The verdict then comes when the open round closes."""
    plan = get(db, actor, plan_id)
    stages.begin_check(db, plan, at or now())
    plan.due_round = open_round(db, plan.school_class).number


def attach(db: Session, actor: User, plan_id: int, assignment_id: int) -> None:
    """Count one of the class's assignments among the plan's actions."""
    plan, assignment = get(db, actor, plan_id), assignments.owned(db, actor, assignment_id)
    if assignment.class_id != plan.class_id or plan.stage not in stages.RUNNING:
        raise ClassroomError("This plan has already moved on.")
    insert_once(db, PlanAssignment, plan_id=plan.id, assignment_id=assignment.id, stage=Stage.DO)
    db.expire(plan, ["assignments"])


def act(
    db: Session,
    actor: User,
    plan_id: int,
    decision: Decision,
    following: Proposal | None,
    *,
    note: str = "",
    at: datetime | None = None,
) -> Plan | None:
    """Close the cycle, and open the next with the `following` plan. Only dropping can come before the verdict."""
    plan, at = get(db, actor, plan_id), at or now()
    if plan.stage in stages.RUNNING and decision != Decision.DROP:
        raise ClassroomError("Wait for the verdict, or drop the plan.")
    stages.move(db, plan, Stage.DONE)
    plan.decision, plan.note, plan.running_for = decision, assignments.bounded(note), None
    for stage in (Stage.PLAN, Stage.CHECK):
        work.end_check(plan, stage, at)
    db.flush()
    if following is None:
        return None
    opened = create(db, actor, plan.class_id, following, plan.locale, at=at)
    opened.previous_id = plan.id
    return opened
