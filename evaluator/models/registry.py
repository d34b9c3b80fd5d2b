"""From a model's name in `evaluator.names` to its estimator."""

from importlib import import_module
from typing import Any

from evaluator.errors import EvaluatorError
from evaluator.names import MODELS


def build(name: str, seed: int | None = 0, *, published: bool = False) -> Any:
    """An unfitted estimator. `published` gives the study's settings, for a model that comes from one."""
    if name not in MODELS:
        raise EvaluatorError("There is no model “{name}”. The models are: {names}.", name=name, names=", ".join(MODELS))
    kind = getattr(import_module("evaluator.models"), MODELS[name])
    estimator = kind.published() if published and hasattr(kind, "published") else kind()
    return estimator.set_params(random_state=seed) if "random_state" in estimator.get_params() else estimator
