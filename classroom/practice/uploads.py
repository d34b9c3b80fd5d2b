"""From the name that a browser gives a drill to an attempt. The prompt itself never comes from the browser."""

import re
from dataclasses import dataclass, replace
from typing import BinaryIO

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import service as assignments
from classroom.assignments.tables import Item
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.classes import permissions
from classroom.errors import NotFoundError
from classroom.practice import bank, review
from classroom.practice.drill import Drill, Line

VOICE_CHECK = "voice-check"
ATTEMPT_KINDS = {"question": "question", "open": "open"}
"""Any other drill is a text read aloud."""


@dataclass(frozen=True)
class Source:
    drill: Drill
    item: Item | None = None


def drill_of_item(lang: str, item: Item) -> Drill:
    line = Line(item.text, item.reading, {"": item.meaning} if item.meaning else {})
    return Drill.restore(lang, item.drill, line, item.details, f"item:{item.id}")


def drill_of_attempt(attempt: Attempt) -> Drill:
    """What was asked for. For another feature's attempt, that is the text which was scored."""
    asked = attempt.context.get("drill", {"kind": "repeat", "text": attempt.text, "reading": attempt.reading})
    line = Line(asked["text"], asked["reading"])
    return Drill.restore(attempt.lang, asked["kind"], line, asked, f"attempt:{attempt.id}")


def resolve(db: Session, actor: User, lang: str, ref: str) -> Source:
    """`bank:…`, `item:ID`, `attempt:ID` for one said again, or `word:ID.INDEX` for one word of an attempt."""
    if drill := bank.load(lang).drills.get(ref):
        return Source(drill)
    if match := re.fullmatch(r"item:([0-9]{1,9})", ref):
        item = assignments.get_item(db, actor, int(match[1]))
        return Source(drill_of_item(lang, item), item)
    if match := re.fullmatch(r"attempt:([0-9]{1,9})|word:([0-9]{1,9})\.([0-9]{1,5})", ref):
        attempt = attempts.get(db, actor, int(match[1] or match[2]))
        if attempt.lang == lang and match[1] and (drill := drill_of_attempt(attempt)).text:
            return Source(replace(drill, ref=ref))
        words = (attempt.result or {}).get("words", ())
        if attempt.lang == lang and match[3] and int(match[3]) < len(words) and words[int(match[3])]["reading"]:
            word = words[int(match[3])]
            return Source(review.word_drill(lang, word["text"], word["reading"], ref))
    raise NotFoundError("There is no such drill.")


def submit(db: Session, actor: User, class_id: int, ref: str, upload_id: str, audio: BinaryIO) -> Attempt:
    lang = permissions.require_student(db, actor, class_id).lang
    # A retry still finds its attempt when the assignment has been removed meanwhile.
    if earlier := attempts.uploaded(db, actor, upload_id):
        return earlier
    if ref == VOICE_CHECK:
        return attempts.submit(db, actor, class_id, upload_id, audio, kind=VOICE_CHECK)
    source = resolve(db, actor, lang, ref)
    drill, item = source.drill, source.item
    if item and item.assignment.class_id != class_id:
        raise NotFoundError("There is no such drill.")
    kind = ATTEMPT_KINDS.get(drill.kind, "drill")
    return attempts.submit(
        db,
        actor,
        class_id,
        upload_id,
        audio,
        kind=kind,
        text=drill.text,
        # The other kinds replace the text with what was said, which this reading would not fit.
        reading=drill.reading if kind == "drill" else None,
        item_key="" if kind == "open" else drill.key,
        assignment_id=item.assignment_id if item else None,
        item_id=item.id if item else None,
        context={"drill": {"kind": drill.kind, "text": drill.text, "reading": drill.reading, **drill.details}},
    )
