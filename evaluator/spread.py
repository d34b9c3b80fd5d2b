"""Where the training rows lie: what a missing indicator is likely to be, and whether a new row is unlike them all."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from evaluator.arrays import Array

_ESTIMATE_ROWS = 5000
_USUAL_SHARE = 0.995


@dataclass(frozen=True)
class Spread:
    """A normal distribution fitted to the indicators."""

    mean: Array
    deviation: Array
    precision: Array
    """The inverse of the correlation matrix."""
    lowest: Array
    highest: Array
    far: float
    """The squared Mahalanobis distance past which a row is unusual."""

    @classmethod
    def of(cls, x: np.ndarray) -> "Spread":
        """Fitted by expectation-maximisation, so that rows with gaps count too."""
        from scipy.special import fdtri

        # An indicator can be missing throughout a fold. It is then constant, and no model will use it.
        x = np.where(np.isnan(x).all(axis=0), 0, x)
        deviation, width = np.nanstd(x, axis=0), x.shape[1]
        deviation = np.where(deviation > 1e-9, deviation, 1.0)
        spread = cls(np.nanmean(x, axis=0), deviation, np.eye(width), np.nanmin(x, axis=0), np.nanmax(x, axis=0), 0.0)
        x = x[:: len(x) // _ESTIMATE_ROWS + 1]
        rows = len(x)
        for _ in range(8 if np.isnan(x).any() else 1):
            filled = spread.fill(x)
            z = (filled - filled.mean(axis=0)) / deviation
            scatter = z.T @ z
            for found, gaps, covariance in spread._patterns(x):
                scatter[np.ix_(gaps, gaps)] += len(found) * covariance
            # As if two more rows showed no correlation, which keeps the matrix invertible.
            precision = np.linalg.inv((scatter + 2 * np.eye(width)) / (rows + 2))
            spread = replace(spread, mean=filled.mean(axis=0), precision=precision)
        # The bound for a new row under normal theory, or the rows' own where their tails are heavier.
        free = max(rows - width, width + 1)
        normal = width * (rows + 1) / free * fdtri(width, free, _USUAL_SHARE)
        return replace(spread, far=float(max(normal, np.quantile(spread._distances(spread.fill(x)), _USUAL_SHARE))))

    def fill(self, x: np.ndarray) -> np.ndarray:
        """The rows, with each gap at its expected value given the row's other indicators."""
        missing = np.isnan(x)
        if not missing.any():
            return x
        z = np.where(missing, 0, (x - self.mean) / self.deviation)
        for found, gaps, covariance in self._patterns(x):
            z[np.ix_(found, gaps)] = -z[found] @ self.precision[:, gaps] @ covariance
        return np.where(missing, np.clip(self.mean + z * self.deviation, self.lowest, self.highest), x)

    def variance_from_gaps(self, x: np.ndarray, steepness: np.ndarray) -> np.ndarray:
        """What each row's gaps add to the variance of a model whose gradient has this mean outer product."""
        variances = np.zeros(len(x))
        for found, gaps, covariance in self._patterns(x):
            variances[found] = (covariance * steepness[np.ix_(gaps, gaps)]).sum()
        return np.maximum(variances, 0)

    def unusual(self, filled: np.ndarray) -> np.ndarray:
        """Whether each row has an unlikely mix of values, or one well outside the range that was seen."""
        outside = (filled < self.lowest - self.deviation) | (filled > self.highest + self.deviation)
        return outside.any(axis=1) | (self._distances(filled) > self.far)

    def _distances(self, filled: np.ndarray) -> np.ndarray:
        z = (filled - self.mean) / self.deviation
        return (z @ self.precision * z).sum(axis=1)

    def _patterns(self, x: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each set of gaps: the rows that have it, its columns, and their covariance given the other columns."""
        missing = np.isnan(x)
        rows: dict[bytes, list[int]] = {}
        for row in np.flatnonzero(missing.any(axis=1)).tolist():
            rows.setdefault(missing[row].tobytes(), []).append(row)
        for found in rows.values():
            gaps = np.flatnonzero(missing[found[0]])
            yield np.array(found), gaps, np.linalg.inv(self.precision[np.ix_(gaps, gaps)])
