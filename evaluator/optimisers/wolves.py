"""The grey wolf optimiser (Mirjalili, Mirjalili and Lewis 2014)."""

import numpy as np

from evaluator.optimisers.search import Objective, Search, Seed, Tracker


def grey_wolf(
    objective: Objective,
    low: np.ndarray,
    high: np.ndarray,
    *,
    population: int = 200,
    generations: int = 150,
    drift: bool = False,
    seed: Seed = None,
) -> Search:
    """Each wolf moves to the mean of three points, one scattered around each of the three best wolves so far.

    The published scatter, |C·leader - wolf| with C from 0 to 2, shrinks only where the leader is near zero, so the pack
    drifts to the origin. Without `drift`, the leader is jittered by a shrinking share of the range instead, and the
    search works alike wherever the optimum lies. Positions are float32, which halves the time.
    """
    rng = np.random.default_rng(seed)
    tracker = Tracker(objective)
    low, high = low.astype(np.float32), high.astype(np.float32)
    pack = rng.uniform(low, high, (population, len(low))).astype(np.float32)
    losses = tracker(pack)
    leaders, leading = pack[:0], losses[:0]
    for reach in np.linspace(2, 0, generations + 1, dtype=np.float32)[1:-1]:
        leading, best = (found[:3] for found in np.unique(np.concatenate([leading, losses]), return_index=True))
        leaders = np.vstack([leaders, pack])[best]
        step, distance = rng.random((2, len(leaders), *pack.shape), dtype=np.float32) - np.float32(0.5)
        distance *= 2 * (leaders[:, None] if drift else 0.025 * reach**2 * (high - low))
        distance += leaders[:, None]
        distance -= pack
        step *= np.abs(distance, out=distance)
        pack = np.clip(leaders.mean(axis=0) - 2 * reach * step.mean(axis=0), low, high)
        losses = tracker(pack)
    return tracker.result()
