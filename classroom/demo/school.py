"""The demo school's story: its classes, what their teacher planned, and what truly changed."""

import random
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice, product

from sqlalchemy.orm import Session

from classroom.accounts import credentials
from classroom.accounts.tables import Role, User
from classroom.assignments import service as assignments
from classroom.classes import service as classes
from classroom.db import now
from classroom.demo import experts, extras, people
from classroom.demo.term import Term
from classroom.evaluation import service as evaluations
from classroom.frameworks import service as frameworks
from classroom.grading import training
from classroom.listening import sounds
from classroom.observations import experts as expert_ratings
from classroom.plans import service as plans
from classroom.plans.tables import Decision, Stage

DAY = timedelta(days=1)
ROUND = 14 * DAY
OPEN_FOR = 8 * DAY
"""How far the open round has got."""


@dataclass(frozen=True)
class Planned:
    """A plan made at the start of a round, and the true gain that it brings in the next."""

    indicator_id: str
    gain: float
    rounds: int = 2
    decision: Decision | None = None


@dataclass(frozen=True)
class Story:
    name: str
    framework_id: str
    students: int
    rounds: int
    quality: float
    scene_id: str | None = None
    gains: Mapping[str, float] = field(default_factory=dict)
    plans: Mapping[int, tuple[Planned, ...]] = field(default_factory=dict)


OWN = (
    Story("Cantonese 1A", "cantonese", 24, 6, 77, "morning-tea", {"interaction": -28, "teacher_pronunciation": 12}, {
        2: (Planned("interaction", 32, decision=Decision.ADOPT),),
        4: (Planned("student_pronunciation", 6),),
        5: (Planned("satisfaction", 8), Planned("head_up", 8, rounds=3)),
        6: (Planned("organisation", 0),),
    }),
    Story("Engineering English 2B", "engineering-english", 16, 4, 76, "product-presentation", {"motivation": -12}, {
        2: (Planned("motivation", 0),),
        3: (Planned("student_pronunciation", 4, rounds=3),),
    }),
    Story("Trade English 3C", "trade-english", 12, 2, 80, "price-negotiation", {"negotiation": -15}),
)  # fmt: skip
COLLEAGUES = {
    "Mr Lam": Story("Cantonese 1B", "cantonese", 7, 3, 72),
    "Ms Yip": Story("Cantonese 2A", "cantonese", 7, 3, 83),
    "Mr Kwok": Story("Cantonese 2B", "cantonese", 7, 3, 77),
}
TRAINED = {"cantonese": (20, ("ridge", "svr", "cma-svr")), "engineering-english": (10, ("ridge", "gwo-bpnn"))}
"""Each framework's past teachers, and its models. The third framework shows a school that is still collecting."""
_GIVEN = ["Mei", "Jun", "Wing", "Hao", "Lina", "Kai", "Yan", "Omar", "Sora", "Nina", "Ravi", "Tao"]
_FAMILY = ["Chen", "Li", "Wang", "Liu", "Tan", "Zhou", "Park", "Singh"]


def build(db: Session) -> None:
    rng = random.Random(4)
    unknown = credentials.hash_secret(secrets.token_urlsafe())
    teacher = User(role=Role.ADMINISTRATOR, name="Ms Chan", username=people.TEACHER, secret_hash=unknown)
    observer = User(role=Role.OBSERVER, name="Dr Lee", username=people.OBSERVER, secret_hash=unknown)
    colleagues = [
        User(role=Role.TEACHER, name=name, username=f"simulated-{name.split()[1].lower()}", secret_hash=unknown)
        for name in COLLEAGUES
    ]
    db.add_all([teacher, observer, *colleagues])
    db.flush()
    for framework_id, (teachers, methods) in TRAINED.items():
        framework = frameworks.entry(db, framework_id).framework
        experts.add_past_terms(db, framework, teachers, rng)
        training.train(db, framework, methods)
    names = _names(rng)
    for owner, story in [*product([teacher], OWN), *zip(colleagues, COLLEAGUES.values(), strict=True)]:
        framework = frameworks.entry(db, story.framework_id).framework
        course = classes.create_course(db, owner, framework.name["en"])
        settings = {"course_id": course.id, "framework_id": framework.id}
        school_class = classes.create_class(db, owner, story.name, framework.language, **settings)  # type: ignore[arg-type]
        classes.add_staff(db, owner, school_class.id, observer.id, Role.OBSERVER)
        term = Term(db, school_class, observer, random.Random(story.name), story.quality, dict(story.gains))
        term.begin(now() - OPEN_FOR - (story.rounds - 1) * ROUND, list(islice(names, story.students)), unknown)
        for number in range(1, story.rounds + 1):
            _live(term, story, number)
        if owner is teacher:
            extras.add(term)


def _names(rng: random.Random) -> Iterator[str]:
    names = [f"{given} {family}" for given, family in product(_GIVEN, _FAMILY)]
    return iter(rng.sample(names, len(names)))


def _live(term: Term, story: Story, number: int) -> None:
    """One round. In the last, which stays open, the first student has left everything for the visitor to do."""
    db, round_, class_id = term.db, term.round, term.school_class.id
    start = round_.starts_at + timedelta(hours=10)
    _plan(term, story, number, start)
    term.set_drills(f"Sentences, round {number}", start, round_.ends_at)
    if story.scene_id:
        # Without a date, so that those who do not play are not overdue.
        terms = assignments.Terms(f"Role play, round {number}", opens_at=start)
        assignments.create(db, term.teacher, class_id, terms, scene_id=story.scene_id)
    if number == story.rounds:
        term.spend(start, now() - DAY, visits=2, absent=1)
        for plan in plans.plans(db, term.teacher, class_id):
            if plan.stage == Stage.DO and plan.due_round == number:
                plans.begin_check(db, term.teacher, plan.id)
        return
    term.finish_round(start, visits=3)
    row = evaluations.of_round(db, term.teacher, class_id, number).row
    overall, abilities = experts.judge(frameworks.of_class(db, term.school_class), row, term.rng)
    expert_ratings.rate(db, term.observer, class_id, number, overall, abilities)


def _plan(term: Term, story: Story, number: int, at: datetime) -> None:
    db, teacher, class_id = term.db, term.teacher, term.school_class.id
    for planned in story.plans.get(number - 1, ()):
        term.gains[planned.indicator_id] = term.gains.get(planned.indicator_id, 0) + planned.gain
    decisions = {each.indicator_id: each.decision for made in story.plans.values() for each in made}
    for plan in plans.plans(db, teacher, class_id):
        if plan.stage == Stage.ACT and (decision := decisions[plan.indicator_id]):
            plans.act(db, teacher, plan.id, decision, None, note="Waiting three seconds was the hard part.", at=at)
    for planned in story.plans.get(number, ()):
        weak = sounds.for_class(db, teacher, class_id).weak if planned.indicator_id == "student_pronunciation" else []
        due_round = number + planned.rounds - 1
        proposal = plans.Proposal(planned.indicator_id, due_round=due_round, sound=next(iter(weak), None))
        plans.create(db, teacher, class_id, proposal, at=at)
