"""Tables in, grades out. Names are imported when they are first used, so that `import evaluator` costs nothing."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evaluator.comparison import Comparison, compare
    from evaluator.dimensions import Influence, influence
    from evaluator.effects import STEPS, Effect, Route, next_grade, sensitivity
    from evaluator.errors import EvaluatorError, ModelFileError, TableError, TooFewRowsError
    from evaluator.fitting import fit
    from evaluator.fixed import FixedWeights
    from evaluator.grader import Grader, Prediction
    from evaluator.grades import GRADES, Grades
    from evaluator.model_file import from_bytes, to_bytes
    from evaluator.names import MODELS
    from evaluator.ratings import LEAST_GROUPS, Ratings, least_rows
    from evaluator.reliability import Agreement, combine_experts, cronbach_alpha, rater_agreement
    from evaluator.scale import Scale
    from evaluator.screening import Screening, entropy_weights, screen
    from evaluator.tables import read_table

__all__ = [
    "GRADES", "LEAST_GROUPS", "MODELS", "STEPS", "Agreement", "Comparison", "Effect", "EvaluatorError", "FixedWeights",
    "Grader", "Grades", "Influence", "ModelFileError", "Prediction", "Ratings", "Route", "Scale", "Screening",
    "TableError", "TooFewRowsError", "combine_experts", "compare", "cronbach_alpha", "entropy_weights", "fit",
    "from_bytes", "influence", "least_rows", "next_grade", "rater_agreement", "read_table", "screen", "sensitivity",
    "to_bytes",
]  # fmt: skip

# The cheapest to import first: a name is looked for in each in turn, so none brings in more than it needs.
_MODULES = (
    "errors", "grades", "names", "scale", "tables", "ratings", "fixed", "grader", "effects", "reliability", "screening",
    "model_file", "fitting", "dimensions", "comparison",
)  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            if name in (found := vars(import_module(f"{__name__}.{module}"))):
                globals()[name] = found[name]
                return found[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
