"""The three studies' claims, tried on the public tables at their settings: `python -m benchmarks.evaluator_claims`."""

from pathlib import Path
from typing import Any

import click
import numpy as np

from benchmarks import folders
from benchmarks.rating_tables import held_out_split, load
from evaluator.experiments import mean_interval
from evaluator.metrics import measure
from evaluator.models import AcoSvr, Bpnn, CmaSvr, GaRbf, GwoBpnn, PlainSvr, Rbf
from evaluator.ratings import Ratings


def scores(model: Any, train: Ratings, test: Ratings) -> np.ndarray:
    found = measure(test.y, train.learn(model)(test.x), test.scale)
    return np.array([found.r2, 100 * (found.accuracy or np.nan)])


def report(label: str, differences: list[np.ndarray]) -> None:
    r2, accuracy = map(mean_interval, np.transpose(differences))
    print(
        f"  {label}: R² {r2.value:+.3f} ({r2.low:+.3f} to {r2.high:+.3f}), "
        f"1 - MAPE {accuracy.value:+.2f} points ({accuracy.low:+.2f} to {accuracy.high:+.2f})"
    )


def steps_to(curve: np.ndarray, goal: float) -> int:
    return int(np.argmax(curve <= goal))


@click.command(help=__doc__)
@folders.DATA
@click.option("--splits", default=10)
def main(data: Path, splits: int) -> None:
    for table, ratings in load(data).items():
        print(f"{table}, 160 rows, {splits} splits; differences have 95% intervals over splits")
        gaps: dict[str, list[np.ndarray]] = {}
        counts: dict[str, list[tuple[float, ...]]] = {}
        for seed in range(splits):
            train, test = held_out_split(ratings, 160, seed)
            models = {
                "CMA-ES": CmaSvr,
                "ACO": AcoSvr,
                "plain SVR": PlainSvr,
                "GWO": GwoBpnn,
                "BP": Bpnn,
                "GA": GaRbf,
                "RBF": Rbf,
            }
            fitted: dict[str, Any] = {name: kind.published(random_state=seed) for name, kind in models.items()}  # type: ignore[attr-defined]
            found = {name: scores(model, train, test) for name, model in fitted.items()}
            for ours, theirs in (("CMA-ES", "ACO"), ("CMA-ES", "plain SVR"), ("GWO", "BP"), ("GA", "RBF")):
                gaps.setdefault(f"{ours} less {theirs}", []).append(found[ours] - found[theirs])
            cma, aco, ga = (fitted[name].curve_ for name in ("CMA-ES", "ACO", "GA"))
            goal = 1.01 * max(cma[-1], aco[-1])
            counts.setdefault("generations to the same loss: CMA-ES, ACO", []).append(
                (steps_to(cma, goal), steps_to(aco, goal))
            )
            counts.setdefault("generations to within 5% of GA's last loss", []).append((steps_to(ga, 1.05 * ga[-1]),))
            for trainer in ("momentum", "adaptive", "rprop"):
                wolf, plain = (
                    kind.published(trainer=trainer, random_state=seed).fit(train.x, train.y).loss_curve_
                    for kind in (GwoBpnn, Bpnn)
                )
                goal = 1.05 * max(wolf[-1], plain[-1])
                label = f"{trainer} epochs to the same loss: after GWO, from random"
                counts.setdefault(label, []).append((steps_to(wolf, goal), steps_to(plain, goal)))
        for label, differences in gaps.items():
            report(label, differences)
        for label, values in counts.items():
            print(f"  median {label}: {', '.join(f'{value:g}' for value in np.median(values, axis=0))}")


if __name__ == "__main__":
    main()
