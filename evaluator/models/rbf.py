"""Gaussian RBF networks, with centres from k-means, plain or tuned by the adaptive genetic algorithm."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np
from scipy.cluster.vq import kmeans2

from evaluator.models.base import Problem, Regressor, most_cautious, weighted_ridge
from evaluator.optimisers import genetic
from evaluator.surface import Units, squared_distances

_PENALTIES = np.array([1e3, 10.0, 3.0, 1.0, 0.3, 0.1, 1e-2, 1e-4])
_SEARCH_PENALTY = 0.1
_LARGEST_WEIGHT = 3.0


class Rbf(Regressor):
    """A network of `units` Gaussians at k-means centres, each as wide as twice the distance to its nearest neighbour.

    The output weights are a ridge regression. Without `penalty`, cross-validation chooses it (`output_penalty_`).
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = {"penalty": 1e-4, "trend": False}
    _FITTING_ROWS = 20_000

    def __init__(
        self, units: int = 24, penalty: float | None = None, trend: bool = True, random_state: int | None = 0
    ) -> None:
        self.units, self.penalty, self.trend, self.random_state = units, penalty, trend, random_state

    def _tune(self, validation: Problem, rng: np.random.Generator) -> None:
        self._layer = self._place(validation.x, rng)
        self.output_penalty_ = self._choose_penalty(validation, [self._layer] * len(validation.weights))

    def _place(self, x: np.ndarray, rng: np.random.Generator) -> Units:
        count = min(self.units, len(np.unique(x.round(6), axis=0)), max(2, len(x) // 4))
        with warnings.catch_warnings(action="ignore"):  # A centre that loses its rows stays where it was.
            centres = kmeans2(x, count, minit="++", seed=rng)[0]
        gaps = np.sqrt(squared_distances(centres, centres) + np.diag(np.full(count, np.inf))).min(axis=1)
        widths = np.clip(2 * gaps, 0.3, 2 * np.sqrt(x.shape[1]))
        return Units("gaussian", centres, 0.5 / widths**2, np.zeros((count, 1)))

    def _choose_penalty(self, validation: Problem, layers: list[Units]) -> float:
        if self.penalty is not None:
            return self.penalty
        predictions = np.zeros((len(_PENALTIES), *validation.targets.shape))
        for fold, layer in enumerate(layers):
            for index, penalty in enumerate(_PENALTIES):
                offset, units = _fit_output(layer, validation.members(slice(fold, fold + 1)), penalty)
                predictions[index, fold] = (units.activations(validation.x) @ units.weights + offset)[:, 0]
        return float(_PENALTIES[most_cautious(validation.held_out_errors(predictions))])

    def _fit_units(self, problem: Problem) -> tuple[np.ndarray, Units]:
        return _fit_output(self._layer, problem, self.output_penalty_)


class GaRbf(Rbf):
    """As `Rbf`, with centres and widths tuned by the genetic algorithm. `curve_` is its best loss by generation.

    With `evolve_weights`, as published, the genes also hold starting output weights, which least squares then refines.
    Without, each individual is judged with its best output weights, which converges much sooner.
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = {
        **Rbf.PUBLISHED,
        "population": 40,
        "generations": 60,
        "evolve_weights": True,
    }

    def __init__(
        self,
        units: int = 24,
        population: int = 20,
        generations: int = 30,
        evolve_weights: bool = False,
        penalty: float | None = None,
        trend: bool = True,
        random_state: int | None = 0,
    ) -> None:
        super().__init__(units, penalty, trend, random_state)
        self.population, self.generations, self.evolve_weights = population, generations, evolve_weights

    def _tune(self, validation: Problem, rng: np.random.Generator) -> None:
        # Each fold evolves a layer of its own: one evolved on all rows has seen the rows that the fold tests.
        count = len(validation.weights) if self.penalty is None else 0
        parts = [validation.members(slice(fold, fold + 1)).rows(validation.weights[fold] > 0) for fold in range(count)]
        self.output_penalty_ = self._choose_penalty(validation, [self._evolve(part, rng)[0] for part in parts])
        self._layer, curve = self._evolve(validation.pooled(), rng)
        self.curve_ = self._on_target_scale(curve)

    def _evolve(self, problem: Problem, rng: np.random.Generator) -> tuple[Units, np.ndarray]:
        first = self._place(problem.x, rng)
        x, target = problem.x.astype(np.float32), (problem.targets[0] - problem.targets[0].mean()).astype(np.float32)
        inputs, count = x.shape[1], len(first.nodes)
        # A unit's genes are its centre, the log of its gamma and, as published, its output weight.
        start = np.column_stack([first.nodes, np.log(first.shapes), first.weights])[
            :, : inputs + 1 + self.evolve_weights
        ]
        reach = np.r_[np.full(inputs, 2.0), 2.5, _LARGEST_WEIGHT][: start.shape[1]]

        def loss(population: np.ndarray) -> np.ndarray:
            genes = population.reshape(-1, *start.shape).astype(np.float32)
            hidden = np.exp(squared_distances(x, genes[..., :inputs]) * -np.exp(genes[:, None, :, inputs]))
            hidden -= hidden.mean(axis=1, keepdims=True)
            if self.evolve_weights:
                return (((hidden @ genes[..., -1:])[..., 0] - target) ** 2).mean(axis=1)
            moments = (target @ hidden)[..., None]
            weights = np.linalg.solve(hidden.swapaxes(1, 2) @ hidden + _SEARCH_PENALTY * np.eye(count), moments)
            return (target @ target - (weights * moments).sum(axis=(1, 2))) / len(x)

        search = genetic(
            loss,
            (start - reach).ravel(),
            (start + reach).ravel(),
            start=start.ravel(),
            population=self.population,
            generations=self.generations,
            seed=rng,
        )
        genes = search.best.reshape(start.shape)
        weights = genes[:, -1:] if self.evolve_weights else first.weights
        return Units("gaussian", genes[:, :inputs], np.exp(genes[:, inputs]), weights), search.curve


def _fit_output(layer: Units, problem: Problem, penalty: float) -> tuple[np.ndarray, Units]:
    """Least squares, drawn towards the layer's starting weights."""
    hidden = layer.activations(problem.x)
    offsets, changes = weighted_ridge(hidden, problem.targets - (hidden @ layer.weights).T, problem.weights, penalty)
    return offsets, replace(layer, weights=layer.weights + changes)
