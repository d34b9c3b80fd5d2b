"""Models side by side under nested cross-validation by group. Tuning, filling and screening see training rows only."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from evaluator import folds
from evaluator.fitting import Progress
from evaluator.fixed import FixedWeights
from evaluator.grades import DEFAULT_GRADES, Grades
from evaluator.metrics import measure
from evaluator.models import build
from evaluator.names import BASELINES, MODELS
from evaluator.optimisers.evolution import import_cma
from evaluator.ratings import Ratings
from evaluator.screening import screen


@dataclass(frozen=True)
class Figure:
    """A measure's mean over the folds, and its standard deviation."""

    mean: float
    sd: float

    @classmethod
    def of(cls, values: Sequence[float | None]) -> "Figure":
        known = np.array([value for value in values if value is not None])
        return cls(float(known.mean()), float(known.std(ddof=1)) if len(known) > 1 else 0.0)


@dataclass(frozen=True)
class Result:
    r2: Figure
    """Against the whole table's variance, which keeps it steady in small folds."""
    mae: Figure
    accuracy: Figure
    """1 - MAPE"""
    agreement: Figure
    agreement_by_grade: dict[str, float]
    fit_s: Figure
    predict_s: Figure
    """Processor time to fit one fold, and to predict one row of it."""
    curve: tuple[float, ...]
    """The optimiser's convergence in the first fold."""
    predictions: np.ndarray
    """Each row's, from the fold that held it out."""


@dataclass(frozen=True)
class Comparison:
    results: dict[str, Result]
    """The baselines, then the models from the simplest up."""
    ratings: Ratings
    folds: int

    @property
    def best(self) -> str:
        """The simplest within a standard error of the least squared error.

        Among many models one is ahead by luck, so any but the baselines must also beat ridge.
        """
        names = [name for name in self.results if name in (*BASELINES, "ridge") or self.beats(name, "ridge")]
        return names[folds.simplest_tied(np.array([self._errors(name) for name in names]), self.ratings.codes)]

    def beats(self, name: str, other: str) -> bool:
        """Whether one model's squared error is less than another's by more than chance, at 5% across groups."""
        return folds.clearly_less(self._errors(name), self._errors(other), self.ratings.codes)

    def _errors(self, name: str) -> np.ndarray:
        return (self.results[name].predictions - self.ratings.y) ** 2


def compare(
    ratings: Ratings,
    models: Sequence[str] = tuple(MODELS),
    *,
    weights: Mapping[str, float] | None = None,
    fold_count: int = 5,
    grades: Grades = DEFAULT_GRADES,
    share: float | None = None,
    published: bool = False,
    seed: int = 0,
    progress: Progress | None = None,
) -> Comparison:
    """Compare the named models with `ridge`, `mean` and `weighted-mean`, which are always there.

    `weights` are the weighted mean's, equal by default. With `share`, each fold screens its indicators by PCA first.
    """
    ratings.check()
    estimators = {name: build(name, seed, published=published) for name in ("ridge", *models) if name not in BASELINES}
    names = [*BASELINES, *(name for name in MODELS if name in estimators)]
    masks = folds.test_masks(ratings.codes, fold_count, np.random.default_rng(seed))
    fixed = FixedWeights({name: 1.0 if weights is None else weights.get(name, 0.0) for name in ratings.indicators})

    def learn(name: str, train: Ratings) -> Callable[[np.ndarray], np.ndarray]:
        if name == "mean":
            return lambda x: np.full(len(x), train.y.mean())
        if name == "weighted-mean":
            return lambda x: np.nan_to_num(_by_weights(fixed, train, x), nan=train.y.mean())
        kept = screen(train.indicators, train.x, share).kept if share else train.indicators
        predict = train.only(kept).learn(estimators[name])
        return lambda x: predict(x[:, [train.indicators.index(indicator) for indicator in kept]])

    if "cma-svr" in estimators or "auto" in estimators:
        import_cma()  # Or the first fold's time would include it.
    results = {}
    for number, name in enumerate(names):
        predictions, times, curves = np.zeros(len(ratings.y)), [], []
        for fold, tested in enumerate(masks):
            started = time.process_time()
            predict = learn(name, ratings.rows(~tested))
            fitted = time.process_time()
            predictions[tested] = predict(ratings.x[tested])
            times.append((fitted - started, (time.process_time() - fitted) / tested.sum()))
            curves.append(getattr(estimators.get(name), "curve_", ()))
            if progress:
                progress(number * len(masks) + fold + 1, len(names) * len(masks))
        measured = [measure(ratings.y[m], predictions[m], ratings.scale, grades, ratings.y.var()) for m in masks]
        results[name] = Result(
            r2=Figure.of([fold.r2 for fold in measured]),
            mae=Figure.of([fold.mae for fold in measured]),
            accuracy=Figure.of([fold.accuracy for fold in measured]),
            agreement=Figure.of([fold.agreement for fold in measured]),
            agreement_by_grade=measure(ratings.y, predictions, ratings.scale, grades).agreement_by_grade,
            fit_s=Figure.of([fit_s for fit_s, _ in times]),
            predict_s=Figure.of([predict_s for _, predict_s in times]),
            curve=tuple(map(float, curves[0])),
            predictions=predictions,
        )
    return Comparison(results, ratings, len(masks))


def _by_weights(fixed: FixedWeights, ratings: Ratings, x: np.ndarray) -> np.ndarray:
    zeros, tops = np.array([(scale.zero, scale.high) for scale in ratings.scales]).T
    return ratings.scale.zero + fixed.values((x - zeros) / (tops - zeros)) * (ratings.scale.high - ratings.scale.zero)
