"""Lessons are for their class's teachers alone: students' voices are in them."""

from collections.abc import Sequence
from datetime import date, datetime, time
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import require_teacher, teaches
from classroom.db import after_commit, now, transaction
from classroom.errors import ClassroomError, NotFoundError
from classroom.fields import clean_name
from classroom.jobs import service as jobs
from classroom.jobs.tables import Job
from classroom.lessons import files
from classroom.lessons.tables import Lesson

Sample = tuple[float, float] | BinaryIO
"""The teacher's voice: the start and end of a stretch of the recording, or a recording of its own."""


def add(
    db: Session,
    actor: User,
    class_id: int,
    title: str,
    day: date,
    recording: BinaryIO,
    file_name: str,
    sample: Sample | None = None,
) -> Lesson:
    """Keep the recording, and have it analysed in the background."""
    from speech import audio
    from speech.lesson import MAX_LESSON_S

    require_teacher(db, actor, class_id)
    if day > now().astimezone().date():
        raise ClassroomError("The lesson's date cannot be in the future.")
    # Its first second is enough to refuse what is no recording while the teacher is still there.
    if next(audio.stream(recording, max_s=MAX_LESSON_S), None) is None:
        raise ClassroomError("The recording holds no sound.")
    taught_at = min(datetime.combine(day, time(23, 59)).astimezone(), now())
    lesson = Lesson(class_id=class_id, title=clean_name(title), taught_at=taught_at)
    _take_sample(db, lesson, sample)
    lesson.recording = files.store(recording, file_name)
    db.add(lesson)
    db.flush()
    _enqueue(db, lesson)
    return lesson


def set_sample(db: Session, actor: User, lesson_id: int, sample: Sample) -> None:
    """Analyse the lesson again, with another sample of the teacher's voice."""
    recording_of(db, actor, lesson_id)
    lesson = get(db, actor, lesson_id)
    _take_sample(db, lesson, sample)
    lesson.analysis = lesson.indicators = None
    _enqueue(db, lesson)


def for_class(db: Session, actor: User, class_id: int) -> Sequence[Lesson]:
    """The latest first."""
    require_teacher(db, actor, class_id)
    query = select(Lesson).where(Lesson.class_id == class_id)
    return db.scalars(query.order_by(Lesson.taught_at.desc(), Lesson.id.desc())).all()


def get(db: Session, actor: User, lesson_id: int) -> Lesson:
    lesson = db.get(Lesson, lesson_id)
    if lesson is None or not teaches(db, actor, lesson.class_id):
        raise NotFoundError("This lesson does not exist, or is not one of yours.")
    return lesson


def job_of(db: Session, actor: User, lesson_id: int) -> Job | None:
    return jobs.status(db, _key(get(db, actor, lesson_id)))


def recording_of(db: Session, actor: User, lesson_id: int) -> Path:
    name = get(db, actor, lesson_id).recording
    if name is None or not (files.folder() / name).is_file():
        raise NotFoundError("This recording has expired. Its figures stay.")
    return files.folder() / name


def remove(db: Session, actor: User, lesson_id: int) -> None:
    lesson = get(db, actor, lesson_id)
    names = (lesson.recording, lesson.sample)
    db.delete(lesson)
    db.flush()
    after_commit(db, lambda: files.remove(*names))


def measures(db: Session, class_id: int, start: datetime, end: datetime) -> list[dict[str, float]]:
    """For each lesson from `start` up to `end`, those of `interaction` and `intonation` that can be relied on."""
    in_period = (Lesson.class_id == class_id, Lesson.taught_at >= start, Lesson.taught_at < end)
    return [found for found in db.scalars(select(Lesson.indicators).where(*in_period).order_by(Lesson.id)) if found]


def analyse(lesson_id: int) -> None:
    """The background job."""
    from speech import lesson as engine

    with transaction() as db:
        lesson = db.get(Lesson, lesson_id)
    if lesson is None or lesson.recording is None:
        return
    sample, span_s = lesson.sample, lesson.sample_span_s
    teacher = files.folder() / sample if sample else (span_s[0], span_s[1]) if span_s else None
    result = engine.analyse(files.folder() / lesson.recording, teacher=teacher)
    with transaction() as db:
        lesson = db.get(Lesson, lesson_id)
        # Meanwhile it may have been deleted, or given another sample.
        if lesson is not None and (lesson.sample, lesson.sample_span_s) == (sample, span_s):
            lesson.analysis, lesson.indicators = result.to_dict(), dict(result.indicators)


def _take_sample(db: Session, lesson: Lesson, sample: Sample | None) -> None:
    from speech import audio
    from speech.lesson import check_span

    replaced = lesson.sample
    if isinstance(sample, tuple):
        check_span(*sample)
        lesson.sample, lesson.sample_span_s = None, list(sample)
    elif sample is not None:
        audio.decode(sample)
        lesson.sample, lesson.sample_span_s = files.store(sample, ""), None
    after_commit(db, lambda: files.remove(replaced))


def _enqueue(db: Session, lesson: Lesson) -> None:
    jobs.enqueue(db, analyse, key=_key(lesson), lesson_id=lesson.id)


def _key(lesson: Lesson) -> str:
    return f"lesson-{lesson.id}"
