"""Simulated students by the thousand, for timing the teachers' pages and counting their queries."""

import json
import random
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import Any

from sqlalchemy import insert, text
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.assignments import service as assignments
from classroom.assignments.tables import Assignment, Item, Question, Writing
from classroom.attempts.tables import SCORE_NAMES, Attempt, State
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.db import now
from classroom.practice import bank
from classroom.practice.drill import key_of
from speech import scoring
from speech.languages.cantonese.text import jyutping
from speech.result import Result, Unit, Word

ITEMS = 4
TERM = timedelta(weeks=12)
CONFUSIONS = {("tone", "5"): "2", ("tone", "6"): "3", ("initial", "ng"): ""}
_CONTOURS = {"1": (5, 5), "2": (2, 5), "3": (3, 3), "4": (2, 1), "5": (2, 3), "6": (2, 2)}


def fill(db: Session, school_class: SchoolClass, *, students: int, attempts_each: int) -> None:
    """Add students with twelve weeks of work to a Cantonese class. Their attempts have full results, and no audio."""
    rng, teacher = random.Random(school_class.id), school_class.teacher
    numbers = (f"{school_class.id:03}{number:04}" for number in range(students))
    people = [User(role=Role.STUDENT, name=f"Student {each}", number=each, secret_hash="-") for each in numbers]
    db.add_all(Enrolment(class_id=school_class.id, student=student, created_at=now() - TERM) for student in people)
    items = [item for each in _drills(db, school_class, max(1, attempts_each // (2 * ITEMS))) for item in each.items]
    essay = assignments.Terms("Describe your morning", "Write five sentences.")
    task = assignments.create(db, teacher, school_class.id, essay, rubric=[assignments.Criterion("Content", 5)])
    db.add_all(Writing(assignment_id=task.id, student_id=each.id, text="我今朝去飲茶。") for each in people[::2])
    db.add_all(
        Question(class_id=school_class.id, student_id=each.id, text="點分第二同第五聲？") for each in people[::10]
    )
    # Serialising each result again would take most of the time.
    statement = insert(Attempt.__table__).values(result=text(":json"))  # type: ignore[arg-type]
    habits = {each.id: rng.randrange(2 ** len(CONFUSIONS)) & rng.randrange(2 ** len(CONFUSIONS)) for each in people}
    for turn in range(attempts_each):
        item = items[turn * len(items) // attempts_each]
        db.execute(statement, list(_attempts(school_class.id, item, turn, habits, rng)))


def _drills(db: Session, school_class: SchoolClass, count: int) -> Iterator[Assignment]:
    sentences = [each for each in bank.load("yue").drills.values() if each.kind == "repeat" and len(each.text) > 7]
    for number in range(count):
        opens_at = now() - TERM + number * TERM / count
        terms = assignments.Terms(f"Week {number + 1}", opens_at=opens_at, due_at=opens_at + timedelta(days=8))
        items = [assignments.NewItem.of(sentences[(number * ITEMS + at) % len(sentences)]) for at in range(ITEMS)]
        yield assignments.create(db, school_class.teacher, school_class.id, terms, items=items)


def _attempts(
    class_id: int, item: Item, turn: int, habits: dict[int, int], rng: random.Random
) -> Iterator[dict[str, Any]]:
    shared = {"class_id": class_id, "assignment_id": item.assignment_id, "item_id": item.id, "upload_id": str(turn)}
    shared |= {"lang": "yue", "state": State.DONE, "status": "scored", "scorer": "simulated", "text": item.text}
    key, opens_at, today = key_of("yue", item.text), item.assignment.opens_at, now()
    for student_id, habit in habits.items():
        yield shared | {
            "student_id": student_id,
            "item_key": key,
            "created_at": min(today, opens_at + timedelta(days=rng.uniform(0, 7))),
            "json": _result(item.text, item.reading, habit),
            **dict.fromkeys(SCORE_NAMES, min(100.0, rng.gauss(80 - 10 * habit.bit_count(), 6))),
        }


@cache
def _result(text: str, reading: str | None, habit: int) -> str:
    """`habit` has a bit for each of `CONFUSIONS`."""
    wrong = {sound: heard for bit, (sound, heard) in enumerate(CONFUSIONS.items()) if habit >> bit & 1}
    words = []
    for at, word in enumerate(each for each in scoring.read("yue", text, reading) if each.readings):
        sounds = zip(("initial", "final", "tone"), jyutping.split(word.readings[0]), strict=True)
        units = tuple(
            Unit(*sound, wrong[sound], 20.5, "wrong") if sound in wrong else Unit(*sound, sound[1], 91.5, "good")  # type: ignore[arg-type]
            for sound in sounds
        )
        worst = min(units, key=lambda unit: unit.score or 0)
        pitches: dict[str, Any] = {
            "pitch": _contour(units[2].heard or "3"),
            "target_pitch": _contour(units[2].expected),
        }
        words.append(
            Word(word.text, word.readings[0], at / 4, (at + 1) / 4, worst.score, worst.verdict, units, **pitches)
        )
    result = Result("scored", scores=dict.fromkeys(SCORE_NAMES, 80.0), words=tuple(words), scorer="simulated")
    return json.dumps(result.to_dict(), ensure_ascii=False, separators=(",", ":"))


def _contour(tone: str) -> tuple[float, ...]:
    start, end = _CONTOURS[tone]
    return tuple(round(start + (end - start) * step / 9, 2) for step in range(10))
