"""The background job: compare the models on held-out teachers, fit each to all ratings, and name a winner."""

from collections.abc import Iterator, Sequence

from sqlalchemy.orm import Session

import evaluator
from classroom.db import transaction
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Framework
from classroom.grading import examples
from classroom.grading.examples import Supply
from classroom.grading.methods import LEARNED, WEIGHTS
from classroom.grading.report import Influence, Performance, Report, Screened
from classroom.grading.tables import GradingModel, Training
from classroom.observations.experts import ABILITIES

_BASELINE = "weighted-mean"
"""The evaluator's name for the framework's fixed weights."""


def run(framework_id: str) -> None:
    with transaction() as db:
        train(db, frameworks.entry(db, framework_id).framework)


def train(db: Session, framework: Framework, methods: Sequence[str] = tuple(LEARNED)) -> None:
    """It writes only at its end, so that the database is not locked while it computes."""
    supply = examples.supply(db, framework)
    report, winner, graders = Report(), None, {}
    if not supply.lacking:
        ratings = _ratings(supply, [each.overall for each in supply.examples])
        grades = evaluator.Grades(**framework.cuts.model_dump())
        comparison = evaluator.compare(ratings, methods, weights=framework.weights, grades=grades)
        graders = {method: evaluator.fit(ratings, method) for method in methods}
        report, winner = _report(framework, supply, comparison), _winner(framework, comparison, methods)
    training = Training(
        framework_id=framework.id,
        examples=len(supply.examples),
        weights=framework.weights,
        winner=winner,
        report=report.model_dump(mode="json"),
    )
    db.add(training)
    db.flush()
    db.add_all(
        GradingModel(training_id=training.id, method=method, file=evaluator.to_bytes(grader))
        for method, grader in graders.items()
    )
    db.flush()


def _ratings(supply: Supply, target: Sequence[float | None]) -> "evaluator.Ratings":
    rows = [each.indicators for each in supply.examples]
    return evaluator.Ratings.from_rows(rows, target, supply.indicators, supply.groups)


def _winner(framework: Framework, comparison: "evaluator.Comparison", methods: Sequence[str]) -> str | None:
    """One candidate is put to the test: of seven, some would beat the weights by luck.

    It must also beat the plain mean. Where experts are stricter than the weights, a model could win by giving every
    class the same mark.
    """
    candidate = comparison.best
    if framework.method in methods and not comparison.beats(candidate, framework.method):
        candidate = framework.method
    wins = candidate in methods and comparison.beats(candidate, _BASELINE) and comparison.beats(candidate, "mean")
    return candidate if wins else None


def _report(framework: Framework, supply: Supply, comparison: "evaluator.Comparison") -> Report:
    screening = evaluator.screen(supply.indicators, comparison.ratings.x)
    methods = (
        Performance(
            method=WEIGHTS if name == _BASELINE else name,
            mae=result.mae.mean,
            mae_sd=result.mae.sd,
            r2=result.r2.mean,
            accuracy=result.accuracy.mean,
            agreement=result.agreement.mean,
            beats_weights=name != _BASELINE and comparison.beats(name, _BASELINE),
            curve=result.curve,
        )
        for name, result in comparison.results.items()
    )
    return Report(
        by_teacher=supply.by_teacher,
        groups=len(set(supply.groups)),
        methods=tuple(sorted(methods, key=lambda each: each.mae)),
        explained=tuple(component.share for component in screening.components),
        components_kept=len(screening.kept),
        screened=tuple(
            Screened(indicator=key, kept=key in screening.kept, entropy_weight=weight)
            for key, weight in sorted(screening.entropy_weights.items(), key=lambda entry: -entry[1])
        ),
        influences=tuple(_influences(framework, supply)),
    )


def _influences(framework: Framework, supply: Supply) -> Iterator[Influence]:
    dimensions = {dimension.id: [each.id for each in dimension.indicators] for dimension in framework.dimensions}
    for ability in ABILITIES:
        target = [each.abilities.get(ability) for each in supply.examples]
        if all(value is None for value in target):
            continue
        try:
            found = evaluator.influence(_ratings(supply, target), dimensions)
        except evaluator.EvaluatorError:
            # Too few experts rated this ability, or all alike. The page names it as missing.
            continue
        for key, each in found.items():
            yield Influence(dimension=key, ability=ability, coefficient=each.coefficient, low=each.low, high=each.high)
