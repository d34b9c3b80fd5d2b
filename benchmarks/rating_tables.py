"""The public rating tables, their splits by teacher, and the scikit-learn peers, for the evaluator's benchmarks."""

from pathlib import Path

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.datasets import make_friedman1
from sklearn.impute import SimpleImputer
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from evaluator import Ratings, read_table

_COLORADO = ["prior_interest", "effectiveness", "availability", "challenge", "amount_learned", "respect"]
_COLUMNS = {
    "colorado": ("instructor_overall", _COLORADO, "instructor_id"),
    "gazi": ("Q10", [f"Q{number}" for number in range(13, 29)], "class"),
    "waterloo": ("overall_effectiveness", None, "section"),
}
_GRID = {"C": [0.1, 1, 10, 100], "gamma": [0.001, 0.01, 0.1, 1], "epsilon": [0.01, 0.1, 0.3]}


def load(data: str | Path, names: str = "colorado,gazi") -> dict[str, Ratings]:
    """The named tables. `bent` and `friedman` are simulated, so that a line is not always the right answer."""
    return {
        name: _simulated(name) if name in ("bent", "friedman") else _public(data, name) for name in names.split(",")
    }


def _public(data: str | Path, name: str) -> Ratings:
    return Ratings.from_table(read_table(Path(data, "tables", f"{name}.csv")), *_COLUMNS[name])


def _simulated(name: str, rows: int = 2000) -> Ratings:
    rng = np.random.default_rng(0)
    if name == "friedman":
        x, y = make_friedman1(rows, 8, noise=1, random_state=0)
        x, y = 100 * x, 10 + 3 * y
    else:  # The weaker of two indicators counts, and a third helps only up to a point.
        x = np.clip(70 + 7 * rng.normal(size=(rows, 1)) + 9 * rng.normal(size=(rows, 8)), 0, 100)
        y = 0.6 * x[:, :2].min(axis=1) + 0.4 * np.minimum(x[:, 2], 72) + 8 + rng.normal(0, 2.5, rows)
    return Ratings.from_rows(x, y, [f"item {number}" for number in range(8)], np.arange(rows) // 4)


def held_out_split(ratings: Ratings, rows: int, seed: int) -> tuple[Ratings, Ratings]:
    """Every row of 30% of the groups for testing, and so many random rows of the others for training."""
    rng = np.random.default_rng(seed)
    groups = rng.permutation(ratings.codes.max() + 1)
    tested = np.isin(ratings.codes, groups[: round(0.3 * len(groups))])
    return ratings.rows(rng.choice(np.flatnonzero(~tested), rows, replace=False)), ratings.rows(tested)


def ridge_peer() -> Pipeline:
    return make_pipeline(SimpleImputer(), StandardScaler(), RidgeCV(np.logspace(-3, 4, 29)))


def grid_search() -> TransformedTargetRegressor:
    """48 points and 5 folds. Standardising stays outside the search, which is the quickest way to run it."""
    search = GridSearchCV(SVR(), _GRID, cv=5, scoring="neg_mean_squared_error")
    return TransformedTargetRegressor(
        make_pipeline(SimpleImputer(), StandardScaler(), search), transformer=StandardScaler()
    )
