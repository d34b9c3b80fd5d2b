"""How often a plan is called improved, with and without a true change, from choosing its indicator to the verdict.

Simulated classes live through their rounds in a real database, by the services that the dashboard calls.
"""

import argparse
import os
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import fmean

from scipy.stats import beta

from classroom import features
from classroom.accounts.tables import Role, User
from classroom.classes import service as classes
from classroom.db import Base, Session, get_engine, now
from classroom.demo.term import Term
from classroom.evaluation import service as evaluations
from classroom.evaluation.records import Evaluation
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import ABOUT, Source
from classroom.indicators.answers import Span, feed
from classroom.indicators.gathering import gather
from classroom.plans import change
from classroom.plans import service as plans
from classroom.plans.change import Verdict
from classroom.plans.tables import Stage

FRAMEWORKS = ("cantonese", "engineering-english", "trade-english")
QUALITY = 74
MOST_ROUNDS = 6


@dataclass(frozen=True)
class Scenario:
    students: int = 24
    visits: int = 3
    """By an observer, in each round."""
    swing: float = 0
    """The standard deviation of the whole class's good and bad rounds, for each indicator."""
    early: bool = False
    """The plan is made halfway through the first round, and not after it."""
    weak: Mapping[str, float] = field(default_factory=dict)
    """How far some indicators truly lie below the others."""
    gain: float = 0
    """What the plan truly adds to its indicator."""


@dataclass(frozen=True)
class Outcome:
    source: Source
    verdict: Verdict | None
    naive: Verdict | None
    """By the same test, had the answers that chose the plan been its starting point."""
    first: Evaluation


SCENARIOS = {
    "no change": Scenario(),
    "no change, 8 students, 2 visits": Scenario(students=8, visits=2),
    "no change, good and bad rounds": Scenario(swing=2),
    "no change, the same, planned in mid-round": Scenario(swing=2, early=True),
    "no change, pronunciation truly weak": Scenario(swing=1, weak={"student_pronunciation": 30}),
    "pronunciation +5": Scenario(weak={"student_pronunciation": 30}, gain=5),
    "questionnaire +15": Scenario(weak={"satisfaction": 30}, gain=15),
    "observer +20": Scenario(weak={"interaction": 40}, gain=20),
    "observer +20, 8 visits": Scenario(weak={"interaction": 40}, gain=20, visits=8),
}


def follow(db: Session, scenario: Scenario, seed: int) -> Outcome:
    """One class. Its teacher plans for the lowest indicator, checked by any of the sources that measured it."""
    rng = random.Random(f"{scenario} {seed}")
    term = _new_term(db, scenario, "cantonese" if scenario.weak else FRAMEWORKS[seed % len(FRAMEWORKS)], rng)
    teacher, class_id = term.teacher, term.school_class.id
    framework = frameworks.of_class(db, term.school_class)
    truth = {key: -scenario.weak.get(key, 0) for key in framework.indicators}

    def open_round() -> datetime:
        term.gains = {key: level + rng.gauss(0, scenario.swing) for key, level in truth.items()}
        start = term.round.starts_at + timedelta(hours=10)
        term.set_drills("Sentences", start, term.round.ends_at)
        return start

    began, start = term.round.starts_at, open_round()
    if scenario.early:
        term.spend(start, start + timedelta(days=4), visits=scenario.visits)
        start += timedelta(days=5)
    else:
        term.finish_round(start, visits=scenario.visits)
        start = open_round()
    first = evaluations.of_round(db, teacher, class_id, 1)
    weakest = min(first.row, key=first.row.__getitem__)
    source = rng.choice(first.indicator(weakest).parts).source
    plan = plans.create(db, teacher, class_id, plans.Proposal(weakest, source=source), at=start)
    while True:
        last = term.round
        term.finish_round(start, visits=scenario.visits)
        if plan.stage == Stage.ACT or last.number == MOST_ROUNDS:
            break
        if plan.stage != Stage.PLAN:
            truth[weakest] = scenario.gain - scenario.weak.get(weakest, 0)
        start = open_round()

    spans = Span(class_id, began, plan.created_at), Span(class_id, last.starts_at, last.ends_at)
    seen, final = (gather(db, span, {source}).answers.get(feed(source, weakest), []) for span in spans)
    naive, result = change.compare(seen, final, spread=ABOUT[source].spread), plans.result_of(plan)
    db.rollback()
    verdict = result.change.verdict if result and result.change else None
    return Outcome(source, verdict, naive.verdict if naive else None, first)


def _new_term(db: Session, scenario: Scenario, framework_id: str, rng: random.Random) -> Term:
    teacher = User(role=Role.TEACHER, name="Teacher", username="teacher")
    observer = User(role=Role.OBSERVER, name="Observer", username="observer")
    db.add_all([teacher, observer])
    db.flush()
    lang = frameworks.entry(db, framework_id).framework.language
    school_class = classes.create_class(db, teacher, "Simulated", lang, framework_id=framework_id)
    classes.add_staff(db, teacher, school_class.id, observer.id, Role.OBSERVER)
    term = Term(db, school_class, observer, rng, QUALITY)
    term.begin(now() - timedelta(weeks=2 * MOST_ROUNDS + 2), [f"Student {n}" for n in range(scenario.students)])
    return term


def _row(name: str, outcomes: Sequence[Outcome]) -> None:
    count, verdicts = len(outcomes), Counter(each.verdict for each in outcomes)
    improved = verdicts[Verdict.IMPROVED]
    ceiling = beta.ppf(0.95, improved + 1, count - improved) if improved < count else 1
    naive = fmean(each.naive == Verdict.IMPROVED for each in outcomes)
    shares = (improved / count, ceiling, verdicts[Verdict.WORSE] / count, verdicts[None] / count, naive)
    print(f"{name:44}{count:8}" + "".join(f"{share:12.1%}" for share in shares), flush=True)


def _coverage(outcomes: Sequence[Outcome]) -> float:
    """How often the first round's interval holds the mean score of all classes of its framework."""
    scores, intervals = defaultdict(list), []
    for first in (each.first for each in outcomes):
        if first.score is not None and first.low is not None and first.high is not None:
            scores[first.framework_id].append(first.score)
            intervals.append((first.framework_id, first.low, first.high))
    return fmean(low <= fmean(scores[framework]) <= high for framework, low, high in intervals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--classes", type=int, default=200, help="for each scenario with no change; a quarter for a gain"
    )
    count = parser.parse_args().classes
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(CLASSROOM_HOME=home, CLASSROOM_DATABASE_URL="")
        features.modules("tables")
        Base.metadata.create_all(get_engine())
        headings = ("improved", "at most", "worse", "no verdict", "naive")
        print(f"{'':44}{'classes':>8}" + "".join(f"{heading:>12}" for heading in headings))
        found = {}
        for name, scenario in SCENARIOS.items():
            with Session(get_engine()) as db:
                found[name] = [follow(db, scenario, seed) for seed in range(count // 4 if scenario.gain else count)]
            _row(name, found[name])
    unchanged = [each for name, outcomes in found.items() if not SCENARIOS[name].gain for each in outcomes]
    _row("no change, all", unchanged)
    for source in sorted({each.source for each in unchanged}):
        _row(f"  checked by {source}", [each for each in unchanged if each.source == source])
    print(f"The 90% interval of a score by fixed weights holds the true score in {_coverage(found['no change']):.0%}.")
    print("'At most' is the 95% upper bound of 'improved'.")


if __name__ == "__main__":
    main()
