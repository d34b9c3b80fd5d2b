"""A class's weak sounds and confused tones.

Only each student's latest attempts are read. So the picture is of today, a keen student does not outweigh the rest,
and the cost does not grow through the term.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Text, cast, func, or_, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import Enrolment
from classroom.i18n import translate
from classroom.web.notation import Notation

LATEST_ATTEMPTS = 20
MOST_RESULTS = 1_000
"""In a large class, fewer of each student's attempts are read."""
MOST_STUDENTS = 250
"""Of a still larger one, only those who practised last."""
LEAST_ERRORS = 2
LEAST_ERROR_SHARE = 0.3
"""One error may be a slip, or the scorer's. A student has trouble with a sound only past both of these."""
OVERRULED_POINTS = 10
"""Where the teacher changed the score by more, she has rejected the scorer's verdicts too."""

KIND_LABELS = {"tone": "tone {sound}", "initial": "initial {sound}-", "final": "final -{sound}", "phone": "/{sound}/"}
TONES = "123456"

Heard = tuple[int, int, dict[str, Any] | None]
"""An attempt's id, its student's id and its stored result."""
Sound = tuple[str, str]
"""A unit's kind and what was expected: `("tone", "5")`."""
Errors = Counter[str | None]
"""For one student and sound: how often each other sound was heard in its place. None is an unclear one."""


@dataclass(frozen=True)
class WeakSound:
    kind: str
    expected: str
    heard: str | None
    """What most of these students say in its place: "" for nothing, None where they do not agree."""
    student_ids: tuple[int, ...]
    """Those who have trouble with it."""
    heard_from: int
    """Of them, how many mostly say `heard`."""
    tested: int
    """How many students have said it often enough to tell."""
    error_share: float
    """The mean over those students of the share of their tries that were wrong."""
    examples: tuple[str, ...]
    """The words in which it went wrong most often."""
    attempt_ids: tuple[int, ...]
    """A few attempts in which to hear it."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.expected}"

    def name(self, locale: str) -> str:
        return sound_name(self.kind, self.expected, locale)

    def confusion(self, locale: str) -> str:
        """Its name, and what is said in its place: "tone 5 → tone 2"."""
        return f"{self.name(locale)} → {sound_name(self.kind, self.heard, locale)}" if self.heard else self.name(locale)

    def describe(self, locale: str) -> str:
        """The evidence in plain words: "14 of 31 students say tone 5 as tone 2"."""
        values = {"count": self.heard_from, "total": self.tested, "sound": self.name(locale)}
        if self.heard is None:
            values["count"] = len(self.student_ids)
            return translate("{count} of {total} students have trouble with {sound}", locale, **values)
        if not self.heard:
            return translate("{count} of {total} students leave out {sound}", locale, **values)
        other = sound_name(self.kind, self.heard, locale)
        return translate("{count} of {total} students say {sound} as {other}", locale, other=other, **values)


@dataclass(frozen=True)
class SoundMap:
    sounds: tuple[WeakSound, ...]
    """Every sound that was said often enough, the one that troubles most students first."""
    tones: Mapping[tuple[str, str], float]
    """For each expected and heard tone, its share of the expected tone's tries. Each student counts equally."""
    students: int
    attempts: int

    @property
    def weak(self) -> list[WeakSound]:
        return [sound for sound in self.sounds if sound.student_ids]


def sound_name(kind: str, sound: str, locale: str) -> str:
    if not sound:
        return translate("no initial", locale)
    return translate(KIND_LABELS[kind], locale, sound=Notation("en" if kind == "phone" else "yue").sound(kind, sound))


def for_class(
    db: Session, actor: User, class_id: int, start: datetime | None = None, end: datetime | None = None
) -> SoundMap:
    """The sounds of the class, from `start` up to `end`."""
    require_teacher(db, actor, class_id)
    enrolled = select(Enrolment.student_id).where(Enrolment.class_id == class_id)
    conditions: list[ColumnElement[bool]] = [Attempt.class_id == class_id]
    if start:
        conditions.append(Attempt.created_at >= start)
    if end:
        conditions.append(Attempt.created_at < end)
    last_at = select(func.max(Attempt.created_at)).where(Attempt.student_id == Enrolment.student_id, *conditions)
    by_recency = enrolled.order_by(last_at.scalar_subquery().desc().nulls_last(), Enrolment.student_id)
    students = db.scalars(by_recency.limit(MOST_STUDENTS)).all()
    count = min(LATEST_ATTEMPTS, MOST_RESULTS // max(len(students), 1))
    return summarise(_latest(db, class_id, [*conditions, Attempt.student_id.in_(students)], count))


def of_students(db: Session, actor: User, class_id: int, student_ids: Sequence[int]) -> dict[int, list[WeakSound]]:
    """Each student's own weak sounds, the worst first."""
    require_teacher(db, actor, class_id)
    attempts = defaultdict(list)
    for row in _latest(db, class_id, [Attempt.student_id.in_(student_ids)], LATEST_ATTEMPTS):
        attempts[row[1]].append(row)
    return {student_id: summarise(own).weak for student_id, own in attempts.items()}


def _latest(db: Session, class_id: int, conditions: Sequence[ColumnElement[bool]], count: int) -> Iterable[Heard]:
    rank = func.row_number().over(partition_by=Attempt.student_id, order_by=Attempt.created_at.desc())
    upheld = or_(Attempt.corrected_score.is_(None), func.abs(Attempt.score - Attempt.overall) <= OVERRULED_POINTS)
    scored = (Attempt.class_id == class_id, Attempt.overall.is_not(None), upheld)
    ranked = select(Attempt.id, rank.label("rank")).where(*scored, *conditions).subquery()
    wanted = select(ranked.c.id).where(ranked.c.rank <= count)
    rows = select(Attempt.id, Attempt.student_id, cast(Attempt.result, Text)).where(Attempt.id.in_(wanted))
    # Parsing is most of the cost. This parser is quicker, and one result at a time spares the garbage collector.
    for attempt_id, student_id, result in db.execute(rows.order_by(Attempt.id.desc())):
        yield attempt_id, student_id, from_json(result) if result else None


def summarise(attempts: Iterable[Heard]) -> SoundMap:
    tries: dict[Sound, Counter[int]] = defaultdict(Counter)
    errors: dict[Sound, dict[int, Errors]] = defaultdict(lambda: defaultdict(Counter))
    words: dict[Sound, Counter[str]] = defaultdict(Counter)
    heard_in: dict[Sound, dict[int, int]] = defaultdict(dict)
    speakers: Counter[int] = Counter()
    for attempt_id, student_id, result in attempts:
        speakers[student_id] += 1
        for word in (result or {}).get("words", ()):
            for unit in word["units"] if word["verdict"] != "omitted" else ():
                if unit["verdict"] == "unscored":
                    continue
                sound = (unit["kind"], unit["expected"])
                tries[sound][student_id] += 1
                if unit["verdict"] in ("wrong", "omitted"):
                    errors[sound][student_id][None if unit["heard"] == unit["expected"] else unit["heard"]] += 1
                    words[sound][word["text"]] += 1
                    heard_in[sound].setdefault(student_id, attempt_id)
    found = [_judge(sound, tries[sound], errors[sound], words[sound], heard_in[sound]) for sound in tries]
    ranked = sorted(filter(None, found), key=lambda each: (-len(each.student_ids), -each.error_share, each.key))
    return SoundMap(tuple(ranked), _tone_shares(tries, errors), len(speakers), speakers.total())


def _judge(
    sound: Sound, tries: Counter[int], errors: dict[int, Errors], words: Counter[str], heard_in: dict[int, int]
) -> WeakSound | None:
    shares = {student: errors[student].total() / count for student, count in tries.items() if count >= LEAST_ERRORS}
    if not shares:
        return None
    troubled = [
        student
        for student in sorted(shares, key=shares.__getitem__, reverse=True)
        if shares[student] >= LEAST_ERROR_SHARE and errors[student].total() >= LEAST_ERRORS
    ]
    habits = Counter(errors[student].most_common(1)[0][0] for student in troubled)
    heard, count = habits.most_common(1)[0] if habits else (None, 0)
    return WeakSound(
        *sound,
        heard=heard if 2 * count > len(troubled) else None,
        student_ids=tuple(troubled),
        heard_from=count,
        tested=len(shares),
        error_share=fmean(shares.values()),
        examples=tuple(word for word, _count in words.most_common(5)),
        attempt_ids=tuple(heard_in[student] for student in troubled[:3]),
    )


def _tone_shares(
    tries: Mapping[Sound, Counter[int]], errors: Mapping[Sound, dict[int, Errors]]
) -> dict[tuple[str, str], float]:
    shares = {}
    for tone in TONES:
        sound = ("tone", tone)
        for heard in TONES if sound in tries else ():
            per_student = [
                (count - errors[sound][student].total() if heard == tone else errors[sound][student][heard]) / count
                for student, count in tries[sound].items()
            ]
            shares[tone, heard] = fmean(per_student)
    return shares
