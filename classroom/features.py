"""A feature is a subpackage of `classroom`, whose `tables`, `routes`, `kinds` and `schedule` are found by name."""

import importlib
from functools import cache
from pathlib import Path
from types import ModuleType


@cache
def modules(name: str) -> tuple[ModuleType, ...]:
    """Import the module of this name from every feature that has one."""
    paths = sorted(Path(__file__).parent.glob(f"*/{name}.py"))
    return tuple(importlib.import_module(f"classroom.{path.parent.name}.{name}") for path in paths)
