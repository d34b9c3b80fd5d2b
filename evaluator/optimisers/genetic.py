"""A real-coded genetic algorithm whose rates adapt to fitness (Srinivas and Patnaik 1994) and to the generation."""

import numpy as np

from evaluator.optimisers.search import Objective, Search, Seed, Tracker

_WEAK_SHARE = 0.1
_CROSSOVER = (0.9, 0.6)
_MUTATION = (2.0, 0.5)
"""Rates for an average or worse individual, and for the best. Mutation counts genes per individual."""


def genetic(
    objective: Objective,
    low: np.ndarray,
    high: np.ndarray,
    *,
    start: np.ndarray | None = None,
    population: int = 40,
    generations: int = 60,
    seed: Seed = None,
) -> Search:
    """Minimise within the bounds, from a population scattered around `start`, or uniform without it.

    Parents are drawn in proportion to fitness, and a tenth of them at random, which keeps some weak individuals.
    The best always survives. Fit individuals are crossed and mutated less, and so are all as the generations pass.
    """
    rng = np.random.default_rng(seed)
    tracker = Tracker(objective)
    shape, span = (population, len(low)), high - low
    if start is None:
        people = rng.uniform(low, high, shape)
    else:
        people = np.clip(np.vstack([start, rng.normal(start, 0.05 * span, shape)[1:]]), low, high)
    losses = tracker(people)
    for age in np.arange(1, generations) / generations:
        # Measured against the population's own spread, so that selection does not fade as the losses draw together.
        fitness = 1 / (1 + 4 * (losses - losses.min()) / (np.median(losses) - losses.min() + 1e-12))
        chances = (1 - _WEAK_SHARE) * fitness / fitness.sum() + _WEAK_SHARE / population
        mothers, fathers = rng.choice(population, (2, population), p=chances)
        merit = np.maximum(fitness[mothers], fitness[fathers])[:, None]
        levels = (fitness.mean(), 1 + 1e-12)
        crossed = rng.random((population, 1)) < np.interp(merit, levels, _CROSSOVER) * (1 - age / 4)
        children = people[mothers] + crossed * rng.uniform(-0.3, 1.3, shape) * (people[fathers] - people[mothers])
        mutated = rng.random(shape) < np.interp(merit, levels, _MUTATION) * (1 - age / 2) * max(1 / len(low), 0.03)
        children = np.clip(children + mutated * rng.normal(0, 0.15 * (1 - age) ** 2 * span, shape), low, high)
        new = tracker(children)
        children[new.argmax()], new[new.argmax()] = people[losses.argmin()], losses.min()
        people, losses = children, new
    return tracker.result()
