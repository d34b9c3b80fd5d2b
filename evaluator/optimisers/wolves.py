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
    centred: bool = True,
    seed: Seed = None,
) -> Search:
    """Each wolf moves to the mean of three points, one scattered around each of the three best wolves so far.

    The published scatter, |C·leader - wolf|, shrinks only where the leader is near zero, so the pack drifts to the
    origin. With `centred`, positions are measured from the pack's centre, and a wolf keeps only a move that helps;
    the search then works alike wherever the optimum lies. Positions are float32, which halves the time.
    """
    rng = np.random.default_rng(seed)
    tracker = Tracker(objective)
    low, high = low.astype(np.float32), high.astype(np.float32)
    pack = rng.uniform(low, high, (population, len(low))).astype(np.float32)
    losses = tracker(pack)
    leaders, leading = pack[:0], losses[:0]
    for reach in np.linspace(2, 0, generations + 1, dtype=np.float32)[1:-1]:
        everyone, all_losses = np.vstack([leaders, pack]), np.concatenate([leading, losses])
        leading, best = (found[:3] for found in np.unique(all_losses, return_index=True))
        leaders = everyone[best]
        origin = pack.mean(axis=0) if centred else np.float32(0)
        step, pull = rng.random((2, len(leaders), *pack.shape), dtype=np.float32)
        pull *= 2 * (leaders - origin)[:, None]
        pull -= pack - origin
        step -= 0.5
        step *= np.abs(pull, out=pull)
        moved = np.clip(leaders.mean(axis=0) - 2 * reach * step.mean(axis=0), low, high)
        new = tracker(moved)
        taken = (new < losses) | (not centred)
        pack[taken], losses[taken] = moved[taken], new[taken]
    return tracker.result()
