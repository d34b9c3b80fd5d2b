"""CMA-ES (Hansen and Ostermeier 2001), on the `cma` package."""

import warnings
from types import ModuleType

import numpy as np

from evaluator.optimisers.search import Objective, Search, Seed, Tracker


def import_cma() -> ModuleType:
    with warnings.catch_warnings(action="ignore"):  # It warns that it cannot plot without matplotlib.
        import cma
    return cma


def cma_es(
    objective: Objective,
    low: np.ndarray,
    high: np.ndarray,
    *,
    start: np.ndarray | None = None,
    population: int | None = None,
    generations: int = 100,
    patience: int | None = None,
    tolerance: float = 1e-3,
    seed: Seed = None,
) -> Search:
    """Minimise within the bounds, from `start` or their middle, until `generations` pass or progress stalls."""
    rng = np.random.default_rng(seed)
    options = {
        "bounds": [0, 1],
        # cma's own seeding changes NumPy's global state, and its seed 0 means the clock.
        "seed": np.nan,
        "randn": lambda *shape: rng.standard_normal(shape),
        # Mirrored sampling, its default for the smallest populations, would draw on the global state too.
        "CMA_mirrors": 0,
        "verbose": -9,
        "signals_filename": "",
        **({"popsize": population} if population else {}),
    }
    middle = np.full(len(low), 0.5) if start is None else np.clip((start - low) / (high - low), 0.01, 0.99)
    strategy = import_cma().CMAEvolutionStrategy(middle, 0.2, options)
    tracker = Tracker(objective)
    for _ in range(generations):
        points = strategy.ask()
        strategy.tell(points, tracker(low + np.array(points) * (high - low)).tolist())
        if tracker.stalled(patience, tolerance) or strategy.stop():
            break
    return tracker.result()
