"""The peer of `evaluator_speed`, run in mealpy's own environment: a task comes on stdin and its result goes to stdout."""

import json
import sys
import time

import numpy as np
from mealpy import GWO, FloatVar

HIDDEN = 9


def main() -> None:
    task = json.load(sys.stdin)
    x, y = np.column_stack([task["x"], np.ones(len(task["y"]))]), np.array(task["y"])
    first = HIDDEN * x.shape[1]

    def loss(weights: np.ndarray) -> float:
        hidden = 1 / (1 + np.exp(-x @ weights[:first].reshape(HIDDEN, -1).T))
        errors = hidden @ weights[first:-1] + weights[-1] - y
        return float(errors @ errors / len(y))

    limit = np.full(first + HIDDEN + 1, 3.0)
    problem = {"obj_func": loss, "bounds": FloatVar(lb=-limit, ub=limit), "minmax": "min", "log_to": None}
    started = time.process_time()
    best = GWO.OriginalGWO(epoch=150, pop_size=200).solve(problem, seed=task["seed"])
    seconds = time.process_time() - started
    json.dump({"seconds": seconds, "loss": best.target.fitness, "weights": best.solution.tolist()}, sys.stdout)


if __name__ == "__main__":
    main()
