"""RBF support vector regression: untuned, or with C, width and epsilon tuned by CMA-ES or an ant colony."""

import warnings
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from sklearn import config_context, svm
from sklearn.exceptions import ConvergenceWarning

from evaluator.models.base import Problem, Regressor
from evaluator.optimisers import Objective, Search, ant_colony, cma_es
from evaluator.surface import Units, squared_distances

Bounds = tuple[tuple[float, float], tuple[float, float], tuple[float, float]]
WIDE: Bounds = ((1e-2, 1e3), (0.3, 100.0), (1e-3, 1.5))
"""The ranges of C, width and epsilon. They hold the study's best (129.92, 11.63, 0.003), which its own range did not."""
_LEAST_TRUST = 0.2


def solve(kernel: np.ndarray, problem: Problem, C: float, epsilon: float, steps: int) -> tuple[np.ndarray, np.ndarray]:
    """Each member's offset, and its dual coefficients as (rows, members), after at most `steps` steps a row."""
    offsets, coefficients = np.zeros(len(problem.weights)), np.zeros(problem.weights.shape[::-1])
    machine = svm.SVR(kernel="precomputed", C=C, epsilon=epsilon, max_iter=steps * len(kernel))
    machine.random_state = 0  # Without one, each fit draws from NumPy's global generator.
    # On small tables scikit-learn's checks take longer than the solver, and the inputs have passed them once already.
    with (
        config_context(assume_finite=True, skip_parameter_validation=True),
        warnings.catch_warnings(action="ignore", category=ConvergenceWarning),
    ):
        for member, (target, weights) in enumerate(zip(problem.targets, problem.weights, strict=True)):
            rows = np.flatnonzero(weights)
            part = kernel if len(rows) == len(kernel) else kernel[rows].take(rows, axis=1)
            machine.fit(part, target[rows], sample_weight=weights[rows])
            offsets[member], coefficients[rows[machine.support_], member] = machine.intercept_[0], machine.dual_coef_[0]
    return offsets, coefficients


class _Svr(Regressor):
    _FITTING_ROWS = 1500

    C_: float
    width_: float
    epsilon_: float

    def _fit_units(self, problem: Problem) -> tuple[np.ndarray, Units]:
        gamma = 0.5 / self.width_**2
        kernel = np.exp(-gamma * squared_distances(problem.x, problem.x))
        offsets, coefficients = solve(kernel, problem, self.C_, self.epsilon_, steps=100)
        used = coefficients.any(axis=1)
        trust = getattr(self, "trust_", 1.0) if self.trend else 1.0
        return trust * offsets, Units(
            "gaussian", problem.x[used], np.full(used.sum(), gamma), trust * coefficients[used]
        )


class PlainSvr(_Svr):
    """Untuned SVR, with scikit-learn's defaults. The kernel is exp(-distance² / (2·width²)) on standardised inputs."""

    def __init__(
        self,
        C: float = 1.0,
        width: float | None = None,
        epsilon: float = 0.1,
        trend: bool = False,
        random_state: int | None = 0,
    ) -> None:
        self.C, self.width, self.epsilon, self.trend, self.random_state = C, width, epsilon, trend, random_state

    def _tune(self, validation: Problem, rng: np.random.Generator) -> None:
        self.C_, self.epsilon_ = self.C, self.epsilon
        self.width_ = self.width or float(np.sqrt(validation.x.shape[1] / 2))


class _TunedSvr(_Svr):
    PUBLISHED: ClassVar[Mapping[str, Any]] = {"generations": 100, "patience": None, "caution": 0.0, "trend": False}

    def __init__(
        self,
        generations: int = 30,
        population: int = 6,
        patience: int | None = 3,
        bounds: Bounds = WIDE,
        caution: float = 2.0,
        trend: bool = True,
        random_state: int | None = 0,
    ) -> None:
        self.generations, self.population, self.patience, self.bounds = generations, population, patience, bounds
        self.caution, self.trend, self.random_state = caution, trend, random_state

    def _tune(self, validation: Problem, rng: np.random.Generator) -> None:
        distances = squared_distances(validation.x, validation.x)
        gentle = np.log([1.0, np.sqrt(2 * validation.x.shape[1]), 0.4])

        def errors(logs: np.ndarray) -> np.ndarray:
            C, width, epsilon = np.exp(logs)
            kernel = np.exp(distances * (-0.5 / width**2))
            offsets, coefficients = solve(kernel, validation, C, epsilon, steps=5 if self.trend else 100)
            return validation.held_out_errors((kernel @ coefficients + offsets).T)

        def loss(logs: np.ndarray) -> float:
            # A prior for gentle settings, which counts for less as rows grow: small tables are easily over-tuned.
            return errors(logs).mean() * (1 + self.caution * ((logs - gentle) ** 2).sum() / len(distances))

        low, high = np.log(self.bounds).T
        search = self._search(lambda points: np.array([loss(point) for point in points]), low, high, gentle, rng)
        self.C_, self.width_, self.epsilon_ = np.exp(search.best).tolist()
        if self.trend:
            # The gain over the line is flattered by the search, so it takes several standard errors to count in full.
            gains = validation.held_out_errors(np.zeros(())) - errors(search.best)
            evidence = gains.mean() * np.sqrt(len(gains)) / max(gains.std(), 1e-12)
            self.trust_ = float(np.clip(evidence / 4, _LEAST_TRUST, 1))
        self.curve_, self.evaluations_ = self._on_target_scale(search.curve), search.evaluations

    def _search(self, loss: Objective, low: np.ndarray, high: np.ndarray, start: np.ndarray, rng: Any) -> Search:
        raise NotImplementedError

    def _budget(self) -> dict[str, Any]:
        return {
            "population": self.population,
            "generations": self.generations,
            "patience": self.patience,
            "tolerance": 0.01,
        }


class CmaSvr(_TunedSvr):
    """SVR whose `C_`, `width_` and `epsilon_` CMA-ES tunes, in logs, on cross-validated mean squared error.

    The search ends after `patience` generations that gain under 1%. `caution` weighs a prior for gentle settings.
    With `trend`, the SVR is scaled by `trust_`, from 0.2 to 1, by how clearly it beat the line in validation.
    `curve_` is the best loss after each generation.
    """

    def _search(self, loss: Objective, low: np.ndarray, high: np.ndarray, start: np.ndarray, rng: Any) -> Search:
        return cma_es(loss, low, high, start=start, seed=rng, **self._budget())


class AcoSvr(_TunedSvr):
    """As `CmaSvr`, with the continuous ant colony ACO-R in place of CMA-ES."""

    def _search(self, loss: Objective, low: np.ndarray, high: np.ndarray, start: np.ndarray, rng: Any) -> Search:
        return ant_colony(loss, low, high, archive=2 * self.population, seed=rng, **self._budget())
