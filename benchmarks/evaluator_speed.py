"""The evaluator's speed beside its peers, in processor time on one thread: `python -m benchmarks.evaluator_speed`.

mealpy pins an old NumPy, so it needs an environment of its own: give that environment's Python as --mealpy.
"""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median
from typing import Any

import click
import numpy as np
from threadpoolctl import threadpool_limits

import evaluator
from benchmarks import folders
from benchmarks.rating_tables import grid_search, held_out_split, load
from evaluator.models import CmaSvr, GwoBpnn, backprop
from evaluator.models.base import standardiser
from evaluator.ratings import Ratings

PARTS = ("tuning", "wolves", "prediction", "large")
MODELS = ("cma-svr", "gwo-bpnn", "ga-rbf", "auto")


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    started = time.process_time()
    result = function(*arguments)
    return time.process_time() - started, result


def r2(predicted: np.ndarray, test: Ratings) -> float:
    return float(1 - ((np.clip(predicted, test.scale.low, test.scale.high) - test.y) ** 2).mean() / test.y.var())


def tuning(tables: dict[str, Ratings], splits: int) -> None:
    for table, ratings in tables.items():
        for rows in (160, 500):
            runs = []
            for seed in range(splits):
                train, test = held_out_split(ratings, rows, seed)
                peer_s, peer = timed(grid_search().fit, train.x, train.y)
                ours_s, ours = timed(CmaSvr(random_state=seed).fit, train.x, train.y, train.groups)
                runs.append((ours_s, peer_s, r2(ours.predict(test.x), test), r2(peer.predict(test.x), test)))
            ours_s, peer_s, ours_r2, peer_r2 = np.mean(runs, axis=0)
            print(
                f"{table}, {rows} rows: CMA-ES-SVR {ours_s:.2f} s (R² {ours_r2:.3f}), "
                f"grid search {peer_s:.2f} s (R² {peer_r2:.3f}): {peer_s / ours_s:.1f} times faster"
            )


def wolves(ratings: Ratings, python: str, splits: int) -> None:
    """Both search the 10-9-1 network with the published settings. Ours is timed with its back-propagation too."""
    runs = []
    for seed in range(splits):
        train, test = held_out_split(ratings.only(ratings.indicators[:10]), 160, seed)
        (centre, spread), (level, unit) = standardiser(train.x), standardiser(train.y)
        x, y = (train.x - centre) / spread, (train.y - level) / unit
        task = json.dumps({"x": x.tolist(), "y": y.tolist(), "seed": seed})
        script = Path(__file__).with_name("evaluator_mealpy.py")
        peer = json.loads(
            subprocess.run([python, "-I", script], input=task, text=True, capture_output=True, check=True).stdout
        )
        ours_s, ours = timed(GwoBpnn.published(random_state=seed).fit, train.x, train.y)
        loss = backprop.loss_function(backprop.with_ones(x), y[None], np.ones((1, len(y))), np.zeros(1))
        refined, _ = backprop.train(np.array([peer["weights"]]), loss, ours.trainer, ours.epochs)
        outputs = level + unit * backprop.forward(refined, backprop.with_ones((test.x - centre) / spread))[0][0]
        runs.append(
            (
                ours_s,
                peer["seconds"],
                ours.search_curve_[-1] / unit**2,
                peer["loss"],
                r2(ours.predict(test.x), test),
                r2(outputs, test),
            )
        )
    ours_s, peer_s, ours_loss, peer_loss, ours_r2, peer_r2 = np.mean(runs, axis=0)
    print(
        f"GWO-BPNN {ours_s:.2f} s (search loss {ours_loss:.3f}, R² {ours_r2:.3f}), mealpy {peer_s:.2f} s "
        f"(search loss {peer_loss:.3f}, R² after the same training {peer_r2:.3f}): {peer_s / ours_s:.1f} times faster"
    )


def prediction(ratings: Ratings) -> None:
    for rows in (160, 500):
        train, test = held_out_split(ratings, rows, 0)
        classes = [dict(zip(test.indicators, row, strict=True)) for row in test.x[:200].tolist()]
        for name in MODELS:
            grader = evaluator.fit(train, name)
            times = [timed(grader.predict, row)[0] + timed(evaluator.sensitivity, grader, [row])[0] for row in classes]
            print(f"{name}, {rows} rows: a prediction with its sensitivity takes {1000 * median(times):.2f} ms")


def large(name: str, rows: int = 50_000) -> str:
    """Simulated rows, with a bend that keeps the models from settling early, and gaps."""
    rng = np.random.default_rng(0)
    x = np.clip(70 + 8 * rng.normal(size=(rows, 1)) + 8 * rng.normal(size=(rows, 14)), 0, 100)
    y = 0.5 * np.minimum(x[:, 0], x[:, 1]) + 0.5 * x[:, 2:].mean(axis=1) + rng.normal(0, 2, rows)
    x[rng.random(x.shape) < 0.02] = np.nan
    ratings = Ratings.from_rows(x, y, [f"item {number}" for number in range(14)], rng.integers(2000, size=rows))
    fit = evaluator.fit
    with threadpool_limits(1):
        seconds, grader = timed(fit, ratings, name)
    one = mean(
        timed(grader.predict_many, x[[i]])[0] + timed(evaluator.sensitivity, grader, x[[i]])[0] for i in range(50)
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return (
        f"{name}, {rows} rows: fitted in {seconds:.1f} s and {peak:.0f} MB (R² {grader.held_out.r2:.3f}); "
        f"a prediction with its sensitivity takes {1000 * one:.2f} ms"
    )


@click.command(help=__doc__)
@folders.DATA
@click.option("--mealpy", metavar="PYTHON")
@click.option("--splits", default=3)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(data: Path, mealpy: str | None, splits: int, parts: tuple[str, ...]) -> None:
    tables, parts = load(data), parts or PARTS
    CmaSvr().fit(tables["gazi"].x[::200], tables["gazi"].y[::200])  # Imports are not timed, on either side.
    with threadpool_limits(1):
        if "tuning" in parts:
            tuning(tables, splits)
        if "wolves" in parts and mealpy:
            wolves(tables["gazi"], mealpy, splits)
        if "prediction" in parts:
            prediction(tables["gazi"])
    if "large" in parts:
        # A process for each, so that each has a peak of memory of its own.
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            for line in pool.map(large, MODELS):
                print(line)


if __name__ == "__main__":
    main()
