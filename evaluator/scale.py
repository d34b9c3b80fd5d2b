"""The range that a rating can take."""

import math
import re
from dataclasses import dataclass

from evaluator.errors import EvaluatorError

_USUAL_TOPS = (1, 5, 6, 7, 10, 100)
_RANGE = re.compile(r"\s*(-?\d+(?:\.\d+)?)\s*(?:-|–|~|:|\.\.|to)\s*(-?\d+(?:\.\d+)?)\s*")


@dataclass(frozen=True)
class Scale:
    low: float = 0.0
    high: float = 100.0

    def __post_init__(self) -> None:
        if not -math.inf < self.low < self.high < math.inf:
            raise EvaluatorError("A scale runs from a lower to a higher number, such as 1-5, not {text}.", text=self)

    def __str__(self) -> str:
        return f"{self.low:g}-{self.high:g}"

    @classmethod
    def parse(cls, text: str) -> "Scale":
        """`1-5` as a scale."""
        if not (match := _RANGE.fullmatch(text)):
            raise EvaluatorError("A scale runs from a lower to a higher number, such as 1-5, not {text}.", text=text)
        return cls(float(match[1]), float(match[2]))

    @classmethod
    def holding(cls, least: float, most: float) -> "Scale":
        """The smallest usual scale (0-1, 1-5, 1-6, 1-7, 0-10, 0-100) that holds these values, else a round range."""
        if least >= 0 and most <= _USUAL_TOPS[-1]:
            top = next(top for top in _USUAL_TOPS if most <= top)
            return cls(1 if least >= 1 and 1 < top < 10 else 0, top)
        step = 10.0 ** math.floor(math.log10(max(abs(least), abs(most))))
        return cls(min(0, math.floor(least / step) * step), (math.floor(most / step) + 1) * step)

    @property
    def zero(self) -> float:
        """The value that counts as 0%. Marks are a share of the top mark, so 3 on 1-5 is 60%."""
        return min(self.low, 0.0)

    def percent(self, value: float) -> float:
        return 100 * (value - self.zero) / (self.high - self.zero)

    def at_percent(self, percent: float) -> float:
        return self.zero + percent * (self.high - self.zero) / 100


PERCENT = Scale()
