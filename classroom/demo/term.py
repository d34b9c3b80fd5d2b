"""One simulated class living through its rounds. It acts through the same services as real people do."""

import random
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.assignments import service as assignments
from classroom.assignments.tables import Assignment
from classroom.attempts.tables import Attempt
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.demo import speaking
from classroom.demo.speaking import Speaker
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import POINTS_PER_STEP, Source
from classroom.observations import read_aloud
from classroom.observations import service as observations
from classroom.plans import stages
from classroom.practice import bank
from classroom.practice.ratings import CRITERIA
from classroom.practice.tables import Rating
from classroom.rounds import closing
from classroom.rounds import service as rounds
from classroom.rounds.tables import Round
from classroom.scenes.simulation import simulate_play
from classroom.surveys import service as surveys

SENTENCES = 4
PLAYERS = 6
"""Playing scenes is the slowest part to simulate, so only this many students of a class do."""


@dataclass
class Term:
    db: Session
    school_class: SchoolClass
    observer: User
    rng: random.Random
    quality: float
    """The true level of every rated indicator, before its gain."""
    gains: dict[str, float] = field(default_factory=dict)
    """By indicator, how far its true value lies above that."""
    speakers: list[Speaker] = field(default_factory=list)
    done: set[int] = field(default_factory=set)
    """The assignments that the class has been through."""

    @property
    def teacher(self) -> User:
        return self.school_class.teacher

    @property
    def round(self) -> Round:
        return rounds.open_round(self.db, self.school_class)

    def begin(self, at: datetime, names: Sequence[str], secret_hash: str | None = None) -> None:
        """Move the start of a new class back in time, and enrol its students."""
        db, rng, school_class = self.db, self.rng, self.school_class
        school_class.created_at = at
        db.execute(delete(Round).where(Round.class_id == school_class.id))
        rounds.open_round(db, school_class)
        for number, name in enumerate(names, 1):
            user = User(role=Role.STUDENT, name=name, number=f"S{school_class.id}{number:02}", secret_hash=secret_hash)
            habits = speaking.HABITS[school_class.lang].items()
            own = {sound: heard for sound, (heard, share) in habits if rng.random() < share}
            self.speakers.append(Speaker(user, rng.gauss(self.quality, 6), rng.betavariate(7, 1), own))
            db.add(Enrolment(class_id=school_class.id, student=user, created_at=at))
        db.flush()

    def set_drills(self, title: str, at: datetime, due_at: datetime) -> None:
        sentences = [each for each in bank.load(self.school_class.lang).drills.values() if each.kind == "repeat"]
        items = [assignments.NewItem.of(each) for each in self.rng.sample(sentences, SENTENCES)]
        terms = assignments.Terms(title, opens_at=at, due_at=due_at)
        assignments.create(self.db, self.teacher, self.school_class.id, terms, items=items)

    def spend(self, start: datetime, end: datetime, *, visits: int, absent: int = 0) -> None:
        """Every source has its say between two times. The first `absent` students do nothing."""
        present = self.speakers[absent:]
        self.do_assignments(start, end, present)
        self.answer_questionnaire(end, present)
        self.rate_each_other(end, present)
        for visit in range(1, visits + 1):
            at = start + (end - start) * visit / visits
            self.observe(at)
            self.read_aloud(at)
        self.reflect(end, "Pair work went well. The last activity was rushed.")

    def finish_round(self, start: datetime, *, visits: int) -> None:
        """Live from `start` to the round's end, with the checks that fall due, and close it."""
        round_ = self.round
        check_opens_at = stages.check_opens_at(round_)
        self.spend(start, check_opens_at - timedelta(hours=6), visits=visits)
        stages.begin_due_checks(self.db, check_opens_at)
        self.do_assignments(check_opens_at, round_.ends_at - timedelta(hours=6), self.speakers)
        closing.close(self.db, round_, round_.ends_at)

    def do_assignments(self, start: datetime, end: datetime, speakers: Sequence[Speaker]) -> None:
        """Students do each new assignment between two times."""
        query = select(Assignment).where(Assignment.class_id == self.school_class.id, Assignment.id.not_in(self.done))
        rows: list[dict[str, Any]] = []
        for assignment in self.db.scalars(query.order_by(Assignment.id)).all():
            self.done.add(assignment.id)
            for speaker in speakers[:PLAYERS] if assignment.scene_id else speakers:
                if self.rng.random() < speaker.diligence:
                    rows += self._do(assignment, speaker, start, end)
        self._store(rows)

    def observe(self, at: datetime) -> None:
        framework, size = frameworks.of_class(self.db, self.school_class), len(self.speakers)
        heads = [round(size * speaking.clip(self.rng.gauss(self._truth("head_up"), 10)) / 100) for _ in range(3)]
        steps = self._steps(each.id for each in framework.fed_by(Source.OBSERVER))
        heads = heads if framework.fed_by(Source.HEAD_UP) else []
        observations.observe(
            self.db, self.observer, self.school_class.id, uuid.uuid4().hex, steps, heads_up=heads, present=size, at=at
        )

    def reflect(self, at: datetime, notes: str) -> None:
        asked = frameworks.of_class(self.db, self.school_class).fed_by(Source.REFLECTION)
        steps = self._steps(each.id for each in asked)
        observations.reflect(self.db, self.teacher, self.school_class.id, uuid.uuid4().hex, steps, notes=notes, at=at)

    def read_aloud(self, at: datetime) -> None:
        drill, _ = read_aloud.passage(self.db, self.teacher, self.school_class.id, 1)
        speaker = Speaker(self.teacher, self._truth("teacher_pronunciation"), 1)
        row = speaking.attempt(speaker, drill.lang, drill.text, drill.reading, at, self.rng)
        self._store([row | {"kind": read_aloud.KIND}])

    def answer_questionnaire(self, at: datetime, speakers: Iterable[Speaker]) -> None:
        survey = surveys.open_questionnaire(self.db, self.teacher, self.school_class.id, at=at)
        for speaker in speakers:
            if self.rng.random() < speaker.diligence and surveys.can_answer(self.db, speaker.user, survey):
                surveys.answer(self.db, speaker.user, survey.id, self._steps(survey.statements, spread=16))

    def rate_each_other(self, at: datetime, speakers: Sequence[Speaker]) -> None:
        for speaker, partner in zip(speakers, [*speakers[1:], speakers[0]], strict=True):
            for rater in (speaker, partner):
                marks = {key: self._step(speaker.level, 12) for key in CRITERIA}
                value = POINTS_PER_STEP * sum(marks.values()) / len(marks)
                who = {"class_id": self.school_class.id, "student_id": speaker.user.id, "rater_id": rater.user.id}
                self.db.add(Rating(**who, day=at.date(), created_at=at, value=value, marks=marks))

    def _do(self, assignment: Assignment, speaker: Speaker, start: datetime, end: datetime) -> list[dict[str, Any]]:
        rng, lang = self.rng, self.school_class.lang
        if assignment.scene_id:
            ability = speaking.clip(rng.gauss(speaker.level - 25 + 2 * self.gains.get("language_expression", 0), 8))
            at = start + (end - start) * rng.random()
            simulate_play(
                self.db, speaker.user, assignment.class_id, assignment.scene_id, at, ability / 100, rng,
                assignment_id=assignment.id,
            )  # fmt: skip
        # How a student is on the day moves all their sentences alike.
        day = rng.gauss(0, 2)
        gain, fluency_gain = (self.gains.get(key, 0) + day for key in ("student_pronunciation", "language_expression"))
        times = sorted(start + (end - start - timedelta(minutes=5)) * rng.random() for _ in assignment.items)
        return [
            speaking.attempt(speaker, lang, item.text, item.reading, at, rng, gain=gain, fluency_gain=fluency_gain)
            | {"assignment_id": assignment.id, "item_id": item.id}
            for at, item in zip(times, assignment.items, strict=True)
        ]

    def _store(self, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            ordered = sorted(rows, key=lambda row: row["created_at"])
            self.db.execute(insert(Attempt), [{**row, "class_id": self.school_class.id} for row in ordered])

    def _truth(self, indicator_id: str) -> float:
        return self.quality + self.gains.get(indicator_id, 0)

    def _steps(self, indicator_ids: Iterable[str], spread: float = 11) -> dict[str, int]:
        return {key: self._step(self._truth(key), spread) for key in indicator_ids}

    def _step(self, truth: float, spread: float) -> int:
        return min(max(round(self.rng.gauss(truth, spread) / POINTS_PER_STEP), 1), 5)
