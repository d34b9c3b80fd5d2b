"""Four population optimisers with one shape of call: `optimiser(objective, low, high, *, seed, ...) -> Search`.

The objective takes a whole population, shape (members, dimensions), and gives each member's loss. No optimiser touches
NumPy's global random state.
"""

from evaluator.optimisers.ants import ant_colony
from evaluator.optimisers.evolution import cma_es
from evaluator.optimisers.genetic import genetic
from evaluator.optimisers.search import Objective, Search
from evaluator.optimisers.wolves import grey_wolf

__all__ = ["Objective", "Search", "ant_colony", "cma_es", "genetic", "grey_wolf"]
