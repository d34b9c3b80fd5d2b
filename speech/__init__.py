"""Audio in, typed results out. `speech.score` is the entrance; the submodules load when first used."""

import os
from typing import TYPE_CHECKING, Any

# ONNX Runtime reports telemetry unless this is set before its first import, which may be by a dependency.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

if TYPE_CHECKING:
    from speech.scoring import score

__all__ = ["score"]


def __getattr__(name: str) -> Any:
    if name == "score":
        from speech.scoring import score

        return score
    raise AttributeError(f"module 'speech' has no attribute {name!r}")
