"""The public rating tables, their splits by teacher, and the scikit-learn peers, for the evaluator's benchmarks."""

from pathlib import Path

import click
import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from evaluator import Ratings, read_table

DATA = click.option("--data", envvar="CLASSROOM_TEST_DATA", required=True, help="The folder that holds tables/.")
_COLORADO = ["prior_interest", "effectiveness", "availability", "challenge", "amount_learned", "respect"]
_GRID = {"C": [0.1, 1, 10, 100], "gamma": [0.001, 0.01, 0.1, 1], "epsilon": [0.01, 0.1, 0.3]}


def load(data: str | Path) -> dict[str, Ratings]:
    colorado, gazi = (read_table(Path(data, "tables", f"{name}.csv")) for name in ("colorado", "gazi"))
    return {
        "colorado": Ratings.from_table(colorado, "instructor_overall", _COLORADO, "instructor_id"),
        "gazi": Ratings.from_table(gazi, "Q10", [f"Q{number}" for number in range(13, 29)], "class"),
    }


def held_out_split(ratings: Ratings, rows: int, seed: int) -> tuple[Ratings, Ratings]:
    """Every row of 30% of the groups for testing, and so many random rows of the others for training."""
    rng = np.random.default_rng(seed)
    groups = rng.permutation(ratings.codes.max() + 1)
    tested = np.isin(ratings.codes, groups[: round(0.3 * len(groups))])
    return ratings.rows(rng.choice(np.flatnonzero(~tested), rows, replace=False)), ratings.rows(tested)


def ridge_peer() -> Pipeline:
    return make_pipeline(StandardScaler(), RidgeCV(np.logspace(-3, 4, 29)))


def grid_search() -> TransformedTargetRegressor:
    """48 points and 5 folds. Standardising stays outside the search, which is the quickest way to run it."""
    search = GridSearchCV(SVR(), _GRID, cv=5, scoring="neg_mean_squared_error")
    return TransformedTargetRegressor(make_pipeline(StandardScaler(), search), transformer=StandardScaler())
