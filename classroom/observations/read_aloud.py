"""The teacher reads a passage aloud, and is scored as her students are."""

from typing import BinaryIO

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_teacher
from classroom.errors import NotFoundError
from classroom.practice import bank
from classroom.practice.drill import Drill

KIND = "read-aloud"


def passage(db: Session, actor: User, class_id: int, number: int) -> tuple[Drill, int]:
    """One of the bank's passages, counted from 1, and the number of the one after it."""
    drills = bank.load(require_teacher(db, actor, class_id).lang).drills.values()
    passages = [drill for drill in drills if drill.kind == "passage"]
    if not 1 <= number <= len(passages):
        raise NotFoundError("There is no such drill.")
    return passages[number - 1], number % len(passages) + 1


def submit(db: Session, actor: User, class_id: int, number: int, upload_id: str, audio: BinaryIO) -> Attempt:
    drill, _ = passage(db, actor, class_id, number)

    return attempts.submit(
        db, actor, class_id, upload_id, audio, kind=KIND, text=drill.text, reading=drill.reading, item_key=drill.key
    )
