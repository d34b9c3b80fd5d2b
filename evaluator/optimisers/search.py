"""What every optimiser takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Objective = Callable[[np.ndarray], np.ndarray]
Seed = int | np.random.Generator | None


@dataclass(frozen=True)
class Search:
    best: np.ndarray
    curve: np.ndarray
    """The least loss so far, after each generation."""
    evaluations: int

    @property
    def loss(self) -> float:
        return float(self.curve[-1])


class Tracker:
    """An objective that remembers the best point it has been shown. Each call counts as a generation."""

    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        self._best = np.empty(0)
        self._curve: list[float] = []
        self._evaluations = 0

    def __call__(self, population: np.ndarray) -> np.ndarray:
        losses = np.asarray(self._objective(population), dtype=float)
        self._evaluations += len(population)
        if not self._curve or losses.min() < self._curve[-1]:
            self._best = population[losses.argmin()].astype(float)
        self._curve.append(min([float(losses.min()), *self._curve[-1:]]))
        return losses

    def stalled(self, patience: int | None, tolerance: float) -> bool:
        """Whether the last `patience` generations cut the loss by less than the share `tolerance`."""
        if patience is None or len(self._curve) <= patience:
            return False
        return self._curve[-1 - patience] - self._curve[-1] <= tolerance * abs(self._curve[-1])

    def result(self) -> Search:
        return Search(self._best, np.array(self._curve), self._evaluations)
