"""The models' names. They stand apart from the models so that `--help` need not import scikit-learn."""

MODELS = {
    "ridge": "Ridge",
    "svr": "PlainSvr",
    "rbf": "Rbf",
    "bpnn": "Bpnn",
    "ga-rbf": "GaRbf",
    "gwo-bpnn": "GwoBpnn",
    "aco-svr": "AcoSvr",
    "cma-svr": "CmaSvr",
    "auto": "Auto",
}
"""Each name's class in `evaluator.models`, from the simplest up. A tie in a comparison goes to the earlier."""

BASELINES = ("mean", "weighted-mean")
"""In every comparison: the training rows' mean rating, and the indicators' mean under fixed weights."""
