"""A grader as bytes: one JSON document of names and arrays, with a version and a checksum. Loading runs no code."""

import hashlib
import json
import math
from dataclasses import replace
from functools import cache

import numpy as np
from pydantic import TypeAdapter

from evaluator.errors import ModelFileError
from evaluator.grader import Grader

FORMAT = "voice-classroom-grader"
VERSION = 1
MAX_BYTES = 64 * 2**20
# The largest model, with 500 indicators, has about a third as many. Parsing costs some tens of bytes for each.
_MAX_VALUES = 5_000_000


@cache
def _adapter() -> TypeAdapter[Grader]:
    return TypeAdapter(Grader)


def _checksum(model: object) -> str:
    return hashlib.sha256(json.dumps(model, sort_keys=True, allow_nan=False).encode()).hexdigest()


def to_bytes(grader: Grader) -> bytes:
    model = _adapter().dump_python(grader, mode="json")
    document = {"format": FORMAT, "version": VERSION, "sha256": _checksum(model), "model": model}
    return json.dumps(document, separators=(",", ":")).encode()


def from_bytes(data: bytes) -> Grader:
    if len(data) > MAX_BYTES or sum(map(data.count, (b",", b"[", b"{"))) > _MAX_VALUES:
        raise ModelFileError("This file is larger than any model file.")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ModelFileError("This is not a model file, or it is damaged. Fit the model again.")
    if document.get("version") != VERSION:
        raise ModelFileError(
            "This model file has format version {version}, and this release reads version {known}.",
            version=str(document.get("version"))[:20],
            known=VERSION,
        )
    try:
        if document.get("sha256") != _checksum(document.get("model")):
            raise ValueError("wrong checksum")
        return _checked(_adapter().validate_python(document["model"]))
    except (ValueError, KeyError, OverflowError, RecursionError) as error:
        raise ModelFileError("This is not a model file, or it is damaged. Fit the model again.") from error


def _checked(grader: Grader) -> Grader:
    """The grader, if its parts fit together."""
    spread, surface, units = grader.spread, grader.ensemble, grader.ensemble.units
    width, members, count = len(grader.indicators), surface.bias.size, units.shapes.size
    if not count:  # JSON cannot tell the shape of an empty array.
        units = units.none(width, members)
    vectors = (spread.mean, spread.deviation, spread.lowest, spread.highest, surface.centre, surface.spread)
    shapes = [
        *((vector, (width,)) for vector in vectors),
        (spread.precision, (width, width)),
        (grader.calibration.steepness, (width, width)),
        (surface.bias, (members,)),
        (surface.slopes, (width, members)),
        (units.nodes, (count, width)),
        (units.shapes, (count,)),
        (units.weights, (count, members)),
    ]
    sizes = (grader.calibration.variance, grader.calibration.quantile, spread.far, *grader.margins)
    if not (
        0 < width == len(set(grader.indicators)) == len(grader.scales)
        and members > 2
        and all(array.shape == shape for array, shape in shapes)
        and all(0 <= size < math.inf for size in sizes)
        and min(spread.deviation.min(), surface.spread.min()) > 1e-30
        and (units.kind == "logistic" or (units.shapes >= 0).all())
        and np.allclose(spread.precision, spread.precision.T, atol=1e-6)
    ):
        raise ValueError("the parts do not fit together")
    np.linalg.cholesky(spread.precision)
    return replace(grader, ensemble=replace(surface, units=units))
