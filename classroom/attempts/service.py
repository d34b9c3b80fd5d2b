"""Submitting, reading and reviewing attempts."""

import re
from typing import TYPE_CHECKING, Any, BinaryIO

from sqlalchemy import delete, select
from sqlalchemy.orm import Session, undefer

from classroom.accounts.tables import User
from classroom.attempts import recordings
from classroom.attempts.queue import QUEUE
from classroom.attempts.tables import Attempt, State, Voice
from classroom.classes import permissions
from classroom.db import after_commit, insert_once, now
from classroom.errors import ClassroomError, NotFoundError
from speech.prompt import MAX_TEXT_CHARACTERS

if TYPE_CHECKING:
    from speech.voice_range import VoiceRange

MAX_WAITING = 100
"""Per speaker."""
MAX_COMMENT = 2_000


class TooManyWaitingError(ClassroomError):
    status = 429


def submit(
    db: Session,
    actor: User,
    class_id: int,
    upload_id: str,
    audio: BinaryIO,
    *,
    kind: str = "drill",
    text: str = "",
    reading: str | None = None,
    item_key: str = "",
    assignment_id: int | None = None,
    item_id: int | None = None,
    context: dict[str, Any] | None = None,
) -> Attempt:
    """Keep a recording, to be scored once the transaction commits. A repeated `upload_id` returns the first attempt.

    The caller vouches for the prompt: the text, its reading and its assignment never come from the browser unchecked.
    """
    school_class = permissions.require_member(db, actor, class_id)
    if earlier := uploaded(db, actor, upload_id):
        return earlier
    if school_class.archived:
        raise ClassroomError("This class has ended.")
    if len(text) > MAX_TEXT_CHARACTERS:
        raise ClassroomError("A text can have at most {limit} characters.", limit=MAX_TEXT_CHARACTERS)
    if QUEUE.waiting_of(actor.id) >= MAX_WAITING:
        raise TooManyWaitingError("Many of your recordings are still being scored. Wait a moment before the next.")
    name = recordings.store(actor.id, audio)
    is_new = insert_once(
        db,
        Attempt,
        upload_id=upload_id,
        student_id=actor.id,
        class_id=class_id,
        assignment_id=assignment_id,
        item_id=item_id,
        kind=kind,
        item_key=item_key,
        lang=school_class.lang,
        recording=name,
        text=text,
        reading=reading,
        context=context or {},
    )
    attempt = db.scalars(select(Attempt).filter_by(student_id=actor.id, upload_id=upload_id)).one()
    if is_new:
        after_commit(db, lambda: QUEUE.add(attempt.id, actor.id))
    else:
        recordings.remove(name)
    return attempt


def uploaded(db: Session, actor: User, upload_id: str) -> Attempt | None:
    """The attempt that an earlier try of this upload made."""
    if not re.fullmatch(r"[\w.:-]{1,64}", upload_id, re.ASCII):
        raise ClassroomError("An upload's id has 1 to 64 letters, digits and dashes.")
    return db.scalar(select(Attempt).filter_by(student_id=actor.id, upload_id=upload_id))


def get(db: Session, actor: User, attempt_id: int) -> Attempt:
    """An attempt, for its speaker and for the teachers of its class."""
    attempt = db.get(Attempt, attempt_id, options=[undefer(Attempt.result)])
    if attempt is None or not (attempt.student_id == actor.id or permissions.teaches(db, actor, attempt.class_id)):
        raise NotFoundError("This recording does not exist, or is not yours to hear.")
    return attempt


def audio_of(attempt: Attempt) -> bytes:
    """The recording as WAV, which every browser plays whichever one recorded it. The caller checks who may hear it."""
    from speech import audio

    # Only what a worker has already decoded is decoded again in the server.
    if attempt.state != State.DONE or attempt.status in {"unreadable", "too_long"}:
        raise NotFoundError("This recording cannot be played.")
    if attempt.recording is None or not recordings.path_of(attempt.recording).is_file():
        raise NotFoundError("This recording has expired. Its scores remain.")
    return audio.to_wav(audio.decode(recordings.path_of(attempt.recording)))


def review(db: Session, actor: User, attempt_id: int, *, comment: str | None, corrected_score: float | None) -> Attempt:
    """Set a teacher's comment, and her score, which counts in place of the scorer's. None removes either."""
    attempt = get(db, actor, attempt_id)
    permissions.require_teacher(db, actor, attempt.class_id)
    if corrected_score is not None and not 0 <= corrected_score <= 100:
        raise ClassroomError("A score runs from 0 to 100.")
    if corrected_score is not None and attempt.student_id == actor.id:
        raise ClassroomError("You cannot correct the score of your own recording.")
    if comment and len(comment) > MAX_COMMENT:
        raise ClassroomError("A text can have at most {limit} characters.", limit=MAX_COMMENT)
    attempt.comment = (comment or "").strip() or None
    attempt.corrected_score, attempt.reviewed_at = corrected_score, now()
    return attempt


def voice_of(db: Session, actor: User) -> "VoiceRange":
    """One's own pitch range, which every scored recording refines."""
    from speech.voice_range import VoiceRange

    return VoiceRange.from_dict(db.scalar(select(Voice.pitch_range).where(Voice.student_id == actor.id)))


def reset_voice(db: Session, actor: User) -> None:
    """Forget one's pitch range, after a change of voice or when someone else spoke on the account."""
    db.execute(delete(Voice).where(Voice.student_id == actor.id))
