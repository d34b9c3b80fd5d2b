"""How a plan moves on: by the teacher's hand, or by itself as rounds go by."""

from datetime import datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from classroom.classes.permissions import teaches
from classroom.errors import ClassroomError
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import Source
from classroom.plans import measuring, work
from classroom.plans.tables import Plan, Stage
from classroom.rounds.service import open_round
from classroom.rounds.tables import Round
from classroom.surveys import service as surveys

LONGEST_CHECK = timedelta(days=4)
FOLLOWS = {
    Stage.DO: {Stage.PLAN},
    Stage.CHECK: {Stage.DO},
    Stage.ACT: {Stage.DO, Stage.CHECK},
    Stage.DONE: {Stage.PLAN, Stage.DO, Stage.CHECK, Stage.ACT},
}
"""For each stage, those from which it can be reached."""
RUNNING = (Stage.PLAN, Stage.DO, Stage.CHECK)


def move(db: Session, plan: Plan, stage: Stage) -> None:
    """The condition is in the statement, so that a double click or a second window moves a plan once."""
    allowed = update(Plan).where(Plan.id == plan.id, Plan.stage.in_(FOLLOWS[stage]))
    if db.scalar(allowed.values(stage=stage).returning(Plan.id)) is None:
        raise ClassroomError("This plan has already moved on.")


def start(db: Session, plan: Plan, at: datetime) -> None:
    move(db, plan, Stage.DO)
    plan.started_at = at
    current = open_round(db, plan.school_class)
    # A round has one questionnaire, and this round's may have gone to the starting point.
    asked = plan.source == Source.QUESTIONNAIRE and surveys.find(db, current) is not None
    plan.due_round = max(plan.due_round, current.number + asked)
    work.end_check(plan, Stage.PLAN, at)
    request(db, plan, at)


def begin_check(db: Session, plan: Plan, at: datetime) -> None:
    move(db, plan, Stage.CHECK)
    request(db, plan, at)


def request(db: Session, plan: Plan, at: datetime) -> None:
    """Set the students whatever the present stage needs from them."""
    school_class = plan.school_class
    if school_class.archived or not teaches(db, school_class.teacher, school_class.id):
        return
    work.assign(db, plan, at=at, due_at=max(open_round(db, school_class).ends_at, at + timedelta(hours=1)))
    asks = plan.source == Source.QUESTIONNAIRE and frameworks.of_class(db, school_class).fed_by(Source.QUESTIONNAIRE)
    if asks and plan.stage != Stage.DO:
        surveys.open_questionnaire(db, school_class.teacher, school_class.id, at=at)


def check_opens_at(round_: Round) -> datetime:
    return round_.ends_at - min(LONGEST_CHECK, (round_.ends_at - round_.starts_at) / 3)


def begin_due_checks(db: Session, at: datetime) -> None:
    """Towards the end of a plan's due round, measure again."""
    due = (Round.class_id == Plan.class_id, ~Round.closed, Round.number >= Plan.due_round, Round.ends_at > at)
    for plan, round_ in db.execute(select(Plan, Round).where(Plan.stage == Stage.DO, *due)).all():
        if at >= check_opens_at(round_):
            begin_check(db, plan, at)


def after_round(db: Session, closed: Round, at: datetime) -> None:
    """Move the class's plans on. The next round is open by now."""
    running = select(Plan).where(Plan.class_id == closed.class_id, Plan.stage.in_(RUNNING)).order_by(Plan.id)
    for plan in db.scalars(running).all():
        if plan.stage == Stage.PLAN and measuring.progress(db, plan, closed.ends_at).enough:
            start(db, plan, closed.ends_at)
        elif plan.stage != Stage.PLAN and closed.number >= plan.due_round:
            _conclude_or_extend(db, plan, closed, at)
        else:
            if plan.stage == Stage.PLAN:
                plan.due_round = max(plan.due_round, closed.number + 2)
            request(db, plan, at)


def _conclude_or_extend(db: Session, plan: Plan, closed: Round, at: datetime) -> None:
    """A check with too few answers gets one more round. Only their number decides that, never what they say."""
    if plan.extended or measuring.progress(db, plan, closed.ends_at).enough:
        move(db, plan, Stage.ACT)
        plan.result = measuring.conclude(db, plan, closed).model_dump(mode="json")
        work.end_check(plan, Stage.CHECK, closed.ends_at)
        return
    plan.extended, plan.due_round = True, closed.number + 1
    (begin_check if plan.stage == Stage.DO else request)(db, plan, at)
