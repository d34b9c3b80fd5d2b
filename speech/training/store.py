"""Keeps the costly steps of a training run, so that a second run or another fold starts from them."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def kept(path: Path, make: Callable[[], T]) -> T:
    """What `make` returned the first time. The file is a pickle: never take a work folder from someone else."""
    if path.exists():
        with path.open("rb") as file:
            return pickle.load(file)
    made = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".part").open("wb") as file:
        pickle.dump(made, file, pickle.HIGHEST_PROTOCOL)
    path.with_suffix(".part").replace(path)
    return made
