"""What one training run found, as the model page shows it."""

from typing import Literal

from pydantic import BaseModel


class Performance(BaseModel, frozen=True):
    """One method on held-out teachers or rounds."""

    method: str
    mae: float
    mae_sd: float
    r2: float
    accuracy: float
    """1 - MAPE."""
    agreement: float
    """The share of rows that got the experts' grade."""
    beats_weights: bool
    curve: tuple[float, ...] = ()
    """The optimiser's best error after each generation."""


class Screened(BaseModel, frozen=True):
    indicator: str
    kept: bool
    entropy_weight: float


class Influence(BaseModel, frozen=True):
    """How an ability goes with a dimension, with the other dimensions held still."""

    dimension: str
    ability: str
    coefficient: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        return self.low > 0 or self.high < 0


class Report(BaseModel, frozen=True):
    format: Literal[1] = 1
    by_teacher: bool = True
    groups: int = 0
    methods: tuple[Performance, ...] = ()
    """The smallest error first. Empty if the ratings had become too few."""
    explained: tuple[float, ...] = ()
    """Each principal component's share of the variance."""
    components_kept: int = 0
    screened: tuple[Screened, ...] = ()
    influences: tuple[Influence, ...] = ()
