"""Opening, answering and closing questionnaires. Tallies leave this module only through `tallies`."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import Select, case, delete, func, select, tuple_, update
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import attended_by, require_teacher
from classroom.classes.tables import SchoolClass
from classroom.db import after_commit, clear_log, insert_once, now
from classroom.errors import ClassroomError, NotFoundError
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import STEPS, Source
from classroom.rounds.service import numbered, open_round
from classroom.rounds.tables import Round
from classroom.surveys import receipts
from classroom.surveys.tables import Receipt, Survey, Tally

LEAST_ANSWERS = 5
AGREEMENT = dict(zip(STEPS, ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"], strict=True))


def of_round(db: Session, actor: User, class_id: int, number: int | None = None) -> Survey | None:
    return find(db, numbered(db, require_teacher(db, actor, class_id), number))


def find(db: Session, round_: Round) -> Survey | None:
    return db.scalar(select(Survey).where(Survey.round_id == round_.id))


def open_questionnaire(db: Session, actor: User, class_id: int, *, at: datetime | None = None) -> Survey:
    """This round's questionnaire, opened now unless the round has had one."""
    school_class = require_teacher(db, actor, class_id)
    current = open_round(db, school_class)
    if found := find(db, current):
        return found
    asked = frameworks.of_class(db, school_class).fed_by(Source.QUESTIONNAIRE)
    if not asked:
        raise ClassroomError("This class's framework asks students nothing.")
    statements = {indicator.id: indicator.statement for indicator in asked}
    values = {"statements": statements, "key_name": receipts.new_key(), "opened_at": at or now()}
    is_new = insert_once(db, Survey, round_id=current.id, **values)
    survey = db.scalars(select(Survey).where(Survey.round_id == current.id)).one()
    if is_new:
        db.add_all(Tally(survey_id=survey.id, indicator=key, step=step) for key in statements for step in STEPS)
    return survey


def waiting(db: Session, actor: User) -> list[Survey]:
    """The open questionnaires that this student has not answered."""
    return [survey for survey in db.scalars(_for_student(actor).where(~Survey.closed)) if can_answer(db, actor, survey)]


def get(db: Session, actor: User, survey_id: int) -> Survey:
    """A questionnaire of one of this student's classes."""
    if survey := db.scalar(_for_student(actor).where(Survey.id == survey_id)):
        return survey
    raise NotFoundError("This questionnaire does not exist, or is not for your class.")


def can_answer(db: Session, actor: User, survey: Survey) -> bool:
    digest = None if survey.closed else receipts.digest(survey.key_name, actor.id)
    return digest is not None and db.get(Receipt, (survey.id, digest)) is None


def answer(db: Session, actor: User, survey_id: int, steps: Mapping[str, int]) -> None:
    """Count one student's answers. A statement may be left out."""
    survey = get(db, actor, survey_id)
    if not steps or not all(key in survey.statements and step in STEPS for key, step in steps.items()):
        raise ClassroomError("Choose an answer for at least one statement.")
    # The first write locks the row, so no answer can slip in after the results have been shown.
    count_in = update(Survey).where(Survey.id == survey.id, ~Survey.closed).values(respondents=Survey.respondents + 1)
    digest = receipts.digest(survey.key_name, actor.id)
    if digest is None or db.scalar(count_in.returning(Survey.id)) is None:
        raise ClassroomError("This questionnaire has closed.")
    if not insert_once(db, Receipt, survey_id=survey.id, digest=digest):
        raise ClassroomError("You have already answered this questionnaire.")
    # Every row is rewritten: PostgreSQL stamps a row with its last transaction, which would show one student's set.
    chosen = tuple_(Tally.indicator, Tally.step).in_(list(steps.items()))
    counted = update(Tally).where(Tally.survey_id == survey.id).values(chosen=Tally.chosen + case((chosen, 1), else_=0))
    db.execute(counted, execution_options={"synchronize_session": False})
    # In the log, the tallies before and after would stand right behind the student's login.
    after_commit(db, clear_log)


def close_questionnaire(db: Session, actor: User, class_id: int) -> None:
    if survey := of_round(db, actor, class_id):
        close(db, survey)


def close(db: Session, survey: Survey) -> None:
    """Close it for good, and erase the receipts, the key and the tallies of statements with too few answers."""
    db.execute(update(Survey).where(Survey.id == survey.id).values(closed=True))
    own = Tally.survey_id == survey.id
    too_few = (
        select(Tally.indicator).where(own).group_by(Tally.indicator).having(func.sum(Tally.chosen) < LEAST_ANSWERS)
    )
    db.execute(delete(Tally).where(own, Tally.indicator.in_(too_few)))
    db.execute(delete(Receipt).where(Receipt.survey_id == survey.id))
    after_commit(db, lambda: receipts.destroy_key(survey.key_name))


def results(db: Session, actor: User, class_id: int, number: int | None = None) -> dict[str, dict[int, int]]:
    survey = of_round(db, actor, class_id, number)
    return tallies(db, survey) if survey else {}


def tallies(db: Session, survey: Survey) -> dict[str, dict[int, int]]:
    """`indicator -> step -> how many chose it`. Empty until the questionnaire has closed."""
    if not survey.closed:
        return {}
    found: dict[str, dict[int, int]] = {}
    rows = select(Tally.indicator, Tally.step, Tally.chosen).where(Tally.survey_id == survey.id).order_by(Tally.step)
    for indicator, step, chosen in db.execute(rows):
        found.setdefault(indicator, {})[step] = chosen
    return {key: found[key] for key in survey.statements if key in found}


def last_closed(db: Session, class_id: int, start: datetime, end: datetime) -> Survey | None:
    """The latest closed questionnaire with enough answers among those that opened in a span of time."""
    within = (Round.class_id == class_id, Survey.opened_at >= start, Survey.opened_at < end)
    usable = select(Survey).join(Round).where(*within, Survey.closed, Survey.respondents >= LEAST_ANSWERS)
    return db.scalar(usable.order_by(Survey.opened_at.desc()).limit(1))


def _for_student(actor: User) -> Select[Survey]:
    return select(Survey).join(Round).join(SchoolClass).where(attended_by(actor), ~SchoolClass.archived)
