"""The models, as scikit-learn regressors. `fit` also takes `groups`, and `published()` gives a study's settings."""

from evaluator.models.auto import Auto
from evaluator.models.bpnn import Bpnn, GwoBpnn
from evaluator.models.linear import Ridge, WeightedMean
from evaluator.models.rbf import GaRbf, Rbf
from evaluator.models.registry import build
from evaluator.models.svr import AcoSvr, CmaSvr, PlainSvr

__all__ = ["AcoSvr", "Auto", "Bpnn", "CmaSvr", "GaRbf", "GwoBpnn", "PlainSvr", "Rbf", "Ridge", "WeightedMean", "build"]
