"""The ways to turn indicators into a score, in a teacher's words."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from classroom.i18n import translate

AUTO = "auto"
WEIGHTS = "weights"
LEARNED = {
    "ridge": "Ridge regression",
    "cma-svr": "CMA-ES-SVR",
    "gwo-bpnn": "GWO-BPNN",
    "ga-rbf": "GA-RBF",
    "svr": "Plain SVR",
    "aco-svr": "ACO-SVR",
    "bpnn": "Plain BP network",
}
LEAST_COVERAGE = 0.5
"""With less of the framework's weight measured, a model would only repeat the school's average."""
LABELS = {AUTO: "Automatic", WEIGHTS: "Fixed weights", "mean": "Plain mean", **LEARNED}


class Reason(StrEnum):
    """Why a score comes from the method that it does."""

    UNTRAINED = "untrained"
    NO_BETTER = "no_better"
    TOO_FEW_INDICATORS = "too_few_indicators"
    CHOSEN = "chosen"
    BETTER = "better"


EXPLANATIONS = {
    Reason.UNTRAINED: "This is the weighted mean of the indicators. No model has been trained on expert ratings yet.",
    Reason.NO_BETTER: "This is the weighted mean of the indicators. No trained model agreed better with the experts.",
    Reason.TOO_FEW_INDICATORS: "This is the weighted mean of the indicators. Too few are measured for the trained model.",
    Reason.CHOSEN: "This method was chosen for the class.",
    Reason.BETTER: "This model learned from the school's expert ratings, and agreed with them better than fixed weights.",
}


def is_covered(weights: Mapping[str, float], measured: Iterable[str]) -> bool:
    return sum(weights.get(key, 0) for key in measured) >= LEAST_COVERAGE * sum(weights.values())


def method_label(method: str, locale: str) -> str:
    return translate(LABELS[method], locale)
