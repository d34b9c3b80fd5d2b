"""Accuracy and interval coverage on held-out teachers: `python -m benchmarks.evaluator_accuracy`."""

from pathlib import Path

import click
import numpy as np

import evaluator
from benchmarks import folders
from benchmarks.rating_tables import grid_search, held_out_split, load, ridge_peer
from evaluator.metrics import measure
from evaluator.models import build


@click.command(help=__doc__)
@folders.DATA
@click.option("--tables", default="colorado,gazi", help="Also: waterloo, and the simulated bent and friedman.")
@click.option("--splits", default=10)
@click.option("--first-seed", default=0)
@click.option("--rows", multiple=True, type=int, default=(160, 500))
@click.option("--models", default="cma-svr,gwo-bpnn,ga-rbf,auto")
def main(data: Path, tables: str, splits: int, first_seed: int, rows: tuple[int, ...], models: str) -> None:
    print("table,rows,model,r2,r2_less_best_peer,accuracy,coverage,coverage_with_30%_missing")
    for table, ratings in load(data, tables).items():
        for count in rows:
            found: dict[str, list[tuple[float, ...]]] = {}
            for seed in range(first_seed, first_seed + splits):
                train, test = held_out_split(ratings, count, seed)
                gaps = np.where(np.random.default_rng(seed).random(test.x.shape) < 0.3, np.nan, test.x)
                for name in ("peer ridge", "peer grid SVR", *models.split(",")):
                    covered = [np.nan, np.nan]
                    if name in ("cma-svr", "auto"):
                        grader = evaluator.fit(train, name, seed=seed)
                        predicted = grader.values(test.x)
                        covered = [coverage(grader, x, test.y) for x in (test.x, gaps)]
                    elif name.startswith("peer"):
                        predicted = (
                            (ridge_peer() if "ridge" in name else grid_search()).fit(train.x, train.y).predict(test.x)
                        )
                        predicted = np.clip(predicted, test.scale.low, test.scale.high)  # As ours are.
                    else:
                        predicted = train.learn(build(name, seed))(test.x)
                    metrics = measure(test.y, predicted, test.scale)
                    found.setdefault(name, []).append((metrics.r2, metrics.accuracy or np.nan, *covered))
            means = {name: np.mean(values, axis=0) for name, values in found.items()}
            best = max(means["peer ridge"][0], means["peer grid SVR"][0])
            for name, (r2, *shares) in means.items():
                shown = ",".join("" if np.isnan(share) else f"{share:.2%}" for share in shares)
                print(f"{table},{count},{name},{r2:.4f},{r2 - best:+.4f},{shown}", flush=True)


def coverage(grader: evaluator.Grader, x: np.ndarray, y: np.ndarray) -> float:
    pairs = zip(grader.predict_many(x), y, strict=True)
    return float(np.mean([found.low <= rating <= found.high for found, rating in pairs if found]))


if __name__ == "__main__":
    main()
