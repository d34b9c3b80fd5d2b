"""What would help most: the effect of raising each indicator, and suggestions with their evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

import evaluator
from classroom.accounts.tables import User
from classroom.classes.permissions import require_teacher
from classroom.evaluation import service
from classroom.evaluation.records import Evaluation
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Indicator, wording
from classroom.frameworks.sources import POINTS_PER_STEP, Source
from classroom.i18n import translate
from classroom.indicators.records import IndicatorValue, Part
from classroom.listening import sounds
from classroom.rounds.service import numbered
from classroom.surveys import service as surveys

REACHABLE = 0.25
"""A change in teaching is taken to close this share of the way to 100, so a high indicator has little left to give."""
LEAST_RISE = 1.0
AGREES = 4

_FINDINGS = {
    Source.PRONUNCIATION: "Students who practised: {count}. Their average score is {value}.",
    Source.FLUENCY: "Students who practised: {count}. Their average fluency is {value}.",
    Source.SCENES: "Students who played a scene: {count}. Their average score is {value}.",
    Source.PARTICIPATION: "The class practised on {value}% of the expected days.",
    Source.OBSERVER: "Observers gave {step} out of 5. Observations: {count}.",
    Source.HEAD_UP: "{value}% of students were looking up. Observations: {count}.",
    Source.REFLECTION: "In your reflection you gave {step} out of 5.",
}


class Lever(NamedTuple):
    indicator_id: str
    rise: float
    """A reachable rise of the indicator."""
    gain: float
    """What the score would gain by it."""
    learned: bool
    """The gain comes from a trained model that sees a clear link. Otherwise it comes from the framework's weights."""


@dataclass(frozen=True)
class Suggestion:
    indicator: IndicatorValue
    rise: float
    gain: float
    learned: bool
    evidence: tuple[str, ...]
    action: str
    sound: sounds.WeakSound | None
    """For pronunciation, the sound that troubles most students."""


def best_informed(evaluations: Sequence[Evaluation]) -> Evaluation:
    """The latest round, unless it has only begun and the one before it measured more."""
    return max(
        reversed(evaluations[-2:]), key=lambda each: 1 if each is evaluations[-1] and each.closed else each.coverage
    )


def effects(db: Session, evaluation: Evaluation) -> list["evaluator.Effect"]:
    """The change in the score when each measured indicator rises by 5, 10 and 15%, the largest first."""
    row = evaluation.row
    return evaluator.sensitivity(service.method_of(db, evaluation), [row]) if row else []


def route(db: Session, evaluation: Evaluation) -> "evaluator.Route | None":
    """The smallest realistic change that reaches the next grade, if there is one."""
    return evaluator.next_grade(service.method_of(db, evaluation), evaluation.row, evaluation.grades)


def suggestions(db: Session, actor: User, class_id: int, evaluation: Evaluation, locale: str) -> list[Suggestion]:
    """Best first. Indicators with no room to rise, and those that the class's framework no longer has, are left out."""
    school_class = require_teacher(db, actor, class_id)
    defined = frameworks.of_class(db, school_class).indicators
    round_ = numbered(db, school_class, evaluation.round)
    survey = surveys.find(db, round_)
    tallies = surveys.tallies(db, survey) if survey else {}
    found = []
    for key, rise, gain, learned in ranking(db, evaluation):
        if key not in defined:
            continue
        indicator, sound = evaluation.indicator(key), None
        evidence = [_finding(part, defined[key], tallies.get(key), locale) for part in indicator.parts]
        if any(part.source == Source.PRONUNCIATION for part in indicator.parts):
            weak = sounds.for_class(db, actor, class_id, round_.starts_at, round_.ends_at).weak
            sound = next(iter(weak), None)
            evidence[:0] = [each.describe(locale) for each in weak[:2]]
        action = wording(defined[key].action, locale)
        found.append(Suggestion(indicator, rise, gain, learned, tuple(evidence), action, sound))
    return found


def ranking(db: Session, evaluation: Evaluation) -> list[Lever]:
    """The indicators whose rise would help most, first."""
    return sorted(_levers(db, evaluation), key=lambda each: (not each.learned, -each.gain))


def _levers(db: Session, evaluation: Evaluation) -> Iterator[Lever]:
    row = evaluation.row
    weights, own = evaluator.FixedWeights(evaluation.weights), service.method_of(db, evaluation)
    linked = set()
    if evaluation.model_id is not None:
        linked = {effect.indicator for effect in effects(db, evaluation) if effect.clear and effect.change > 0}
    for key, value in row.items():
        if (rise := REACHABLE * (100 - value)) >= LEAST_RISE:
            method = own if key in linked else weights
            gain = service.score_with(method, row | {key: value + rise}) - service.score_with(method, row)
            yield Lever(key, rise, gain, key in linked)


def _finding(part: Part, indicator: Indicator, tally: dict[int, int] | None, locale: str) -> str:
    if part.source == Source.QUESTIONNAIRE and tally and indicator.statement:
        agreed = sum(chosen for step, chosen in tally.items() if step >= AGREES)
        values = {"count": agreed, "total": sum(tally.values()), "statement": wording(indicator.statement, locale)}
        return translate("{count} of {total} students agree: “{statement}”", locale, **values)
    if part.source in _FINDINGS:
        values = {"count": part.answers, "value": round(part.value), "step": round(part.value / POINTS_PER_STEP, 1)}
        return translate(_FINDINGS[part.source], locale, **values)
    return translate("{origin}: {value} out of 100.", locale, origin=part.origin(locale), value=round(part.value))
