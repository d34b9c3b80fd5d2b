"""Ant colony optimisation for continuous domains, ACO-R (Socha and Dorigo 2008)."""

import numpy as np

from evaluator.optimisers.search import Objective, Search, Seed, Tracker


def ant_colony(
    objective: Objective,
    low: np.ndarray,
    high: np.ndarray,
    *,
    population: int = 10,
    archive: int = 20,
    generations: int = 100,
    locality: float = 0.2,
    evaporation: float = 0.85,
    patience: int | None = None,
    tolerance: float = 1e-3,
    seed: Seed = None,
) -> Search:
    """Each ant picks a solution from an archive of the best, by rank, and samples a Gaussian around it.

    `locality` (the paper's q) is how far down the ranks the ants look. `evaporation` (its xi) scales the Gaussian's
    width, which is the mean distance to the rest of the archive.
    """
    rng = np.random.default_rng(seed)
    tracker = Tracker(objective)
    chances = np.exp(-0.5 * (np.arange(archive) / (locality * archive)) ** 2)
    points = rng.uniform(low, high, (archive, len(low)))
    losses = tracker(points)
    for _ in range(generations - 1):
        best = np.argsort(losses, kind="stable")[:archive]
        points, losses = points[best], losses[best]
        guides = points[rng.choice(archive, population, p=chances / chances.sum())]
        widths = evaporation * np.abs(guides[:, None] - points).sum(axis=1) / (archive - 1)
        ants = np.clip(rng.normal(guides, widths), low, high)
        points, losses = np.vstack([points, ants]), np.concatenate([losses, tracker(ants)])
        if tracker.stalled(patience, tolerance):
            break
    return tracker.result()
