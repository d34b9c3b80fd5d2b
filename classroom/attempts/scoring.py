"""The one function that scores an attempt, whichever worker calls it."""

import logging
from typing import Any

from sqlalchemy import update
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from classroom import features
from classroom.attempts import recordings
from classroom.attempts.judging import Judgement, Task, kind_of
from classroom.attempts.tables import SCORE_NAMES, Attempt, State, Voice
from classroom.db import DiskFullError, now, transaction
from speech.downloads.catalogue import MissingModelError
from speech.errors import AudioTooLongError, UnreadableAudioError
from speech.result import Result

MAX_CRASHES = 3
"""One dead worker may be bad luck. This many on one recording are the recording's doing."""

_NOT_THE_RECORDING = (OperationalError, DiskFullError, recordings.UnavailableError, MissingModelError, ImportError)

log = logging.getLogger(__name__)


def prepare() -> None:
    """Load all that scoring needs, so that the first student waits no longer than the others."""
    from speech.scoring import warm_up

    features.modules("tables")
    features.modules("kinds")
    warm_up()


def score_attempt(attempt_id: int) -> None:
    """Judge a queued attempt and store the result. Safe to repeat, also at once: only the first result is stored.

    Trouble that is not the recording's fault, such as a full disk, is raised, and the attempt stays queued.
    """
    with transaction() as db:
        attempt = db.get(Attempt, attempt_id)
        if attempt is None or attempt.state != State.QUEUED:
            return
        tolerate_mergers = attempt.school_class.tolerate_mergers
        voice = db.get(Voice, attempt.student_id)
    try:
        judgement, pitch_range = _judge(attempt, voice.pitch_range if voice else None, tolerate_mergers)
        with transaction() as db:
            _store(db, attempt, judgement, pitch_range)
    except _NOT_THE_RECORDING:
        raise
    except Exception:
        log.exception("Attempt %d could not be scored.", attempt_id)
        _give_up(attempt_id)


def record_crash(attempt_id: int) -> bool:
    """Note that a worker died while it held the attempt. True if the attempt is now given up."""
    with transaction() as db:
        count = update(Attempt).where(Attempt.id == attempt_id).values(crashes=Attempt.crashes + 1)
        crashes = db.scalar(count.returning(Attempt.crashes))
    given_up = crashes is None or crashes >= MAX_CRASHES
    if given_up:
        _give_up(attempt_id)
    return given_up


def _give_up(attempt_id: int) -> None:
    try:
        with transaction() as db:
            _finish(db, attempt_id, state=State.FAILED)
    except _NOT_THE_RECORDING:
        raise
    except Exception:
        # Left in the queue, it would block its speaker's later attempts for good.
        log.exception("The after-effects of attempt %d failed.", attempt_id)
        with transaction() as db:
            db.execute(update(Attempt).filter_by(id=attempt_id, state=State.QUEUED).values(state=State.FAILED))


def _judge(
    attempt: Attempt, pitch_range: dict[str, Any] | None, tolerate_mergers: bool
) -> tuple[Judgement, dict[str, Any] | None]:
    """The judgement, and the speaker's pitch range if the recording has changed it."""
    from speech.hearing import hear
    from speech.voice_range import VoiceRange

    try:
        hearing = hear(recordings.read(attempt.recording or ""))
    except UnreadableAudioError as error:
        return Judgement(Result("unreadable", str(error))), None
    except AudioTooLongError as error:
        return Judgement(Result("too_long", str(error))), None
    voice = VoiceRange.from_dict(pitch_range)
    task = Task(hearing, attempt.lang, attempt.text, attempt.reading, attempt.context, voice, tolerate_mergers)
    judgement = kind_of(attempt).judge(task)
    if judgement.voice is not None:
        return judgement, judgement.voice.to_dict()
    if judgement.result.status == "scored":
        return judgement, voice.updated(VoiceRange.of(hearing.pitch)).to_dict()
    return judgement, None


def _store(db: Session, attempt: Attempt, judgement: Judgement, pitch_range: dict[str, Any] | None) -> None:
    result = judgement.result
    stored = _finish(
        db,
        attempt.id,
        state=State.DONE,
        status=result.status,
        scorer=result.scorer,
        duration_s=result.duration_s,
        result=result.to_dict(),
        outcome=dict(judgement.outcome),
        text=attempt.text if judgement.text is None else judgement.text,
        **{name: result.scores.get(name) for name in SCORE_NAMES},
    )
    if stored and pitch_range is not None:
        db.merge(Voice(student_id=attempt.student_id, pitch_range=pitch_range))


def _finish(db: Session, attempt_id: int, **values: object) -> bool:
    still_queued = update(Attempt).where(Attempt.id == attempt_id, Attempt.state == State.QUEUED)
    attempt = db.scalar(still_queued.values(scored_at=now(), **values).returning(Attempt))
    if attempt is not None:
        kind_of(attempt).after(db, attempt)
    return attempt is not None
