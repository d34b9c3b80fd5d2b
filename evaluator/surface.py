"""What every fitted model comes down to: a line plus a sum of Gaussian or logistic units, in NumPy alone."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from evaluator.arrays import Array

Kind = Literal["gaussian", "logistic"]
_CHUNK_CELLS = 2**21


def squared_distances(x: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Shape (..., rows, centres), from x (rows, inputs) and centres (..., centres, inputs)."""
    distances = x @ (-2 * centres.swapaxes(-1, -2))
    distances += (x**2).sum(axis=-1)[:, None]
    distances += (centres**2).sum(axis=-1)[..., None, :]
    return np.maximum(distances, 0, out=distances)


def logistic(values: np.ndarray) -> np.ndarray:
    # By way of tanh, which cannot overflow and is several times faster than SciPy's expit.
    return 0.5 + 0.5 * np.tanh(0.5 * values)


@dataclass(frozen=True)
class Units:
    """A layer that several members of an ensemble share, each with output weights of its own."""

    kind: Kind
    nodes: Array
    """(units, inputs): centres of Gaussian units, or input weights of logistic ones."""
    shapes: Array
    """(units,): a Gaussian's gamma in exp(-gamma·distance²), or a logistic unit's bias."""
    weights: Array
    """(units, members)"""

    @classmethod
    def none(cls, inputs: int, members: int) -> "Units":
        return cls("gaussian", np.zeros((0, inputs)), np.zeros(0), np.zeros((0, members)))

    def activations(self, x: np.ndarray) -> np.ndarray:
        if self.kind == "logistic":
            return logistic(x @ self.nodes.T + self.shapes)
        distances = squared_distances(x, self.nodes)
        distances *= -self.shapes
        return np.exp(distances, out=distances)


@dataclass(frozen=True)
class Surface:
    """An ensemble of fitted functions of the same inputs: the folds of a validation, or a model and its bootstrap."""

    centre: Array
    spread: Array
    """Inputs are standardised by these first."""
    bias: Array
    """(members,)"""
    slopes: Array
    """(inputs, members)"""
    units: Units

    def __call__(self, x: np.ndarray) -> np.ndarray:
        """Shape (rows, members)."""
        x = (x - self.centre) / self.spread
        values = x @ self.slopes + self.bias
        step = max(1, _CHUNK_CELLS // max(1, len(self.units.nodes)))
        for start in range(0, len(x), step):
            values[start : start + step] += self.units.activations(x[start : start + step]) @ self.units.weights
        return values

    def member(self, index: int) -> "Surface":
        """One member, without the units that only others use."""
        used, only = self.units.weights[:, index] != 0, slice(index, index + 1)
        units = Units(self.units.kind, self.units.nodes[used], self.units.shapes[used], self.units.weights[used, only])
        return replace(self, bias=self.bias[only], slopes=self.slopes[:, only], units=units)
