"""What a plan asks of the students: a short check before and after, and practice in between."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy.orm import Session

from classroom.assignments import service as assignments
from classroom.assignments.service import NewItem, Terms
from classroom.assignments.tables import Counts
from classroom.assignments.tables import Stage as Timing
from classroom.classes.tables import SchoolClass
from classroom.frameworks.schema import wording
from classroom.frameworks.sources import Source
from classroom.i18n import translate
from classroom.listening.sounds import WeakSound
from classroom.plans.tables import Plan, PlanAssignment, Stage
from classroom.practice import bank
from classroom.practice.drill import Drill
from classroom.scenes import library

CHECK_SENTENCES = 6
PRACTICE_SENTENCES = 8
CHECKED_BY_ASSIGNMENT = {Source.PRONUNCIATION, Source.FLUENCY, Source.SCENES}

_TITLES = {Stage.PLAN: "Starting point: {name}", Stage.DO: "Practice: {name}", Stage.CHECK: "Check: {name}"}
_ONLY_FIRST = "Only your first try counts. It shows your teacher where the class stands, and earns no marks."


class Work(BaseModel, frozen=True):
    format: Literal[1] = 1
    check: tuple[NewItem, ...] = ()
    practice: tuple[NewItem, ...] = ()
    scene_id: str | None = None


def design(
    db: Session, school_class: SchoolClass, source: Source, sound: WeakSound | None, scene_id: str | None
) -> Work:
    """The check's sentences are not among those practised, so that learning them by heart cannot pass for progress."""
    if source == Source.SCENES:
        return Work(scene_id=scene_id or library.for_class(db, school_class.teacher, school_class.id)[0].id)
    if source not in CHECKED_BY_ASSIGNMENT:
        return Work()
    lang, wanted = school_class.lang, CHECK_SENTENCES + PRACTICE_SENTENCES
    aimed = bank.targeted(lang, sound.kind, sound.expected, sound.heard, count=2 * wanted) if sound else []
    general = [each for each in bank.load(lang).drills.values() if each.kind == "repeat" and (each.level or 1) <= 2]
    drills = list({each.key: each for each in [*aimed, *general[:: max(len(general) // wanted, 1)]]}.values())
    sentences = [each for each in drills if each.kind == "repeat"]
    check = sentences[::2][:CHECK_SENTENCES]
    pairs = [each for each in drills if each.kind == "pair"][: PRACTICE_SENTENCES // 2]
    return Work(check=_items(check), practice=_items([*pairs, *sentences[1::2]][:PRACTICE_SENTENCES]))


def assign(db: Session, plan: Plan, *, at: datetime, due_at: datetime) -> None:
    """Set the work of the plan's present stage, unless it has none or has it already."""
    work, stage = Work.model_validate(plan.work), Stage(plan.stage)
    items = work.practice if stage == Stage.DO else work.check
    if not (items or work.scene_id):
        return
    if links := [each for each in plan.assignments if each.stage == stage]:
        for link in links:
            link.assignment.due_at = max(due_at, link.assignment.due_at or due_at)
        return
    title = translate(_TITLES[stage], plan.locale, name=wording(plan.name, plan.locale)[:80])
    if stage == Stage.DO:
        terms = Terms(title, opens_at=at, due_at=due_at)
    else:
        terms = Terms(title, translate(_ONLY_FIRST, plan.locale), Timing.IN, at, due_at, Counts.FIRST, weight=0)
    made = assignments.create(db, plan.school_class.teacher, plan.class_id, terms, items=items, scene_id=work.scene_id)
    plan.assignments.append(PlanAssignment(assignment=made, stage=stage))
    db.flush()


def end_check(plan: Plan, stage: Stage, at: datetime) -> None:
    """Show a check as past its date, once further answers no longer count."""
    for link in plan.assignments:
        if link.stage == stage:
            link.assignment.due_at = min(at, link.assignment.due_at or at)


def _items(drills: Sequence[Drill]) -> tuple[NewItem, ...]:
    return tuple(map(NewItem.of, drills))
