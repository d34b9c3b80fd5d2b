"""Reading every source for a span of time. The number of queries does not depend on the size of the class."""

from collections.abc import Callable, Collection
from datetime import timedelta

from sqlalchemy import CompoundSelect, func, select
from sqlalchemy.orm import Session

from classroom.attempts.tables import Attempt
from classroom.classes.tables import ClassStaff, Enrolment, SchoolClass
from classroom.db import now
from classroom.frameworks.sources import POINTS_PER_STEP, Source
from classroom.indicators.answers import Answer, Evidence, Span
from classroom.lessons import service as lessons
from classroom.observations import read_aloud
from classroom.observations import service as observations
from classroom.practice.tables import Rating
from classroom.scenes import expression
from classroom.surveys import service as surveys

DAYS_A_WEEK = 2
"""Practising on this many days earns full participation."""


def gather(db: Session, span: Span, sources: Collection[Source]) -> Evidence:
    """The answers of these sources, and perhaps of others that cost nothing more. The caller checks who may see them."""
    evidence = Evidence()
    for read, provided in _READERS.items():
        if not provided.isdisjoint(sources):
            read(db, span, evidence)
    return evidence


def _practice(db: Session, span: Span, evidence: Evidence) -> None:
    """One answer per student, so that each counts equally however often they practise."""
    days = func.count(func.date(Attempt.created_at).distinct())
    scorers = func.min(Attempt.scorer), func.max(Attempt.scorer)
    query = (
        select(Attempt.student_id, func.avg(Attempt.score), func.avg(Attempt.fluency), days, *scorers)
        .where(Attempt.class_id == span.class_id, *span.holds(Attempt.created_at), Attempt.score.is_not(None))
        .group_by(Attempt.student_id)
    )
    practised = {row.student_id: row for row in db.execute(query)}
    roll = select(Enrolment.student_id, Enrolment.created_at).where(Enrolment.class_id == span.class_id)
    enrolled = dict(db.execute(roll.order_by(Enrolment.student_id)).all())
    if practised.keys().isdisjoint(enrolled):
        return
    end = min(span.end, now())
    for student_id, joined_at in enrolled.items():
        _, score, fluency, day_count, *versions = practised.get(student_id, (None, None, None, 0, None, None))
        evidence.add_student(Source.PRONUNCIATION, student_id, score)
        evidence.add_student(Source.FLUENCY, student_id, fluency)
        evidence.scorers.update(filter(None, versions))
        if day_count or joined_at < end:
            expected = max(round(DAYS_A_WEEK * (end - max(span.start, joined_at)) / timedelta(weeks=1)), 1)
            evidence.add_student(Source.PARTICIPATION, student_id, 100 * min(day_count / expected, 1))


def _scenes(db: Session, span: Span, evidence: Evidence) -> None:
    for student_id, found in sorted(expression.by_student(db, span.class_id, span.start, span.end).items()):
        evidence.add_student(Source.SCENES, student_id, found.score)
        evidence.scorers |= found.scorers


def _self_and_peer(db: Session, span: Span, evidence: Evidence) -> None:
    enrolled = select(Enrolment.student_id).where(Enrolment.class_id == span.class_id)
    query = select(Rating.student_id, func.avg(Rating.value)).group_by(Rating.student_id).order_by(Rating.student_id)
    query = query.where(
        Rating.class_id == span.class_id, *span.holds(Rating.created_at), Rating.student_id.in_(enrolled)
    )
    is_own = Rating.rater_id == Rating.student_id
    for source, condition in ((Source.SELF, is_own), (Source.PEER, ~is_own)):
        for student_id, value in db.execute(query.where(condition)):
            evidence.add_student(source, student_id, value)


def _read_aloud(db: Session, span: Span, evidence: Evidence) -> None:
    query = select(Attempt).where(
        Attempt.student_id.in_(_staff(span)), Attempt.kind == read_aloud.KIND, *span.holds(Attempt.created_at)
    )
    for attempt in db.scalars(query.order_by(Attempt.id)):
        if attempt.class_id != span.class_id or attempt.overall is None:
            continue
        origin, unit = (attempt.student_id, attempt.item_key, attempt.scorer), ("recording", attempt.id)
        evidence.add(Source.READ_ALOUD, None, attempt.score, origin, unit)
        evidence.add(Source.READ_ALOUD_INTONATION, None, attempt.prosody, origin, unit)
        evidence.scorers.update(filter(None, [attempt.scorer]))


def _staff(span: Span) -> CompoundSelect:
    """Looking recordings up by their speaker spares a pass over all the students' attempts."""
    co_teachers = select(ClassStaff.user_id).where(ClassStaff.class_id == span.class_id)
    return co_teachers.union(select(SchoolClass.teacher_id).where(SchoolClass.id == span.class_id))


def _lessons(db: Session, span: Span, evidence: Evidence) -> None:
    for number, measures in enumerate(lessons.measures(db, span.class_id, span.start, span.end)):
        evidence.add(Source.LESSON_INTERACTION, None, measures.get("interaction"), None, ("lesson", number))
        evidence.add(Source.LESSON_INTONATION, None, measures.get("intonation"), None, ("lesson", number))


def _observations(db: Session, span: Span, evidence: Evidence) -> None:
    for entry in observations.between(db, span.class_id, span.start, span.end):
        evidence.add(Source.HEAD_UP, None, entry.head_up, entry.author_id, ("form", entry.id, 0))
        for indicator_id, values in entry.points.items():
            evidence.answers.setdefault((Source(entry.source), indicator_id), []).extend(
                Answer(value, entry.author_id, ("form", entry.id, rank)) for rank, value in enumerate(values)
            )


def _questionnaire(db: Session, span: Span, evidence: Evidence) -> None:
    if (survey := surveys.last_closed(db, span.class_id, span.start, span.end)) is None:
        return
    for indicator_id, tally in surveys.tallies(db, survey).items():
        statement = frozenset(survey.statements[indicator_id].values())
        values = [step * POINTS_PER_STEP for step, chosen in tally.items() for _ in range(chosen)]
        evidence.answers[Source.QUESTIONNAIRE, indicator_id] = [
            Answer(value, statement, ("questionnaire", rank)) for rank, value in enumerate(values)
        ]


_READERS: dict[Callable[[Session, Span, Evidence], None], set[Source]] = {
    _practice: {Source.PRONUNCIATION, Source.FLUENCY, Source.PARTICIPATION},
    _scenes: {Source.SCENES},
    _self_and_peer: {Source.SELF, Source.PEER},
    _read_aloud: {Source.READ_ALOUD, Source.READ_ALOUD_INTONATION},
    _lessons: {Source.LESSON_INTERACTION, Source.LESSON_INTONATION},
    _observations: {Source.OBSERVER, Source.HEAD_UP, Source.REFLECTION, Source.IMPORT},
    _questionnaire: {Source.QUESTIONNAIRE},
}
