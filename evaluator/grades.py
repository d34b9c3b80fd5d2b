"""Four grades, and the cuts between them."""

from dataclasses import dataclass

from evaluator.errors import EvaluatorError

GRADES = ("excellent", "good", "passing", "failing")


@dataclass(frozen=True)
class Grades:
    """The least score, out of 100, that earns each grade."""

    excellent: float = 90.0
    good: float = 75.0
    passing: float = 60.0

    def __post_init__(self) -> None:
        if not 100 >= self.excellent > self.good > self.passing > 0:
            raise EvaluatorError("The three grade cuts must fall from at most 100 to above 0, such as 90, 75, 60.")

    @classmethod
    def parse(cls, text: str) -> "Grades":
        """`90,75,60` as grades."""
        try:
            excellent, good, passing = map(float, text.split(","))
        except ValueError:
            excellent = good = passing = 0
        return cls(excellent, good, passing)

    @property
    def cuts(self) -> tuple[float, float, float]:
        return self.excellent, self.good, self.passing

    def of(self, score: float) -> str:
        return GRADES[self._rank(score)]

    def between(self, low: float, high: float) -> tuple[str, ...]:
        """Every grade that a score in this interval could have, best first."""
        return GRADES[self._rank(high) : self._rank(low) + 1]

    def next_up(self, score: float) -> tuple[str, float] | None:
        """The next better grade and its cut; None for a score that is already excellent."""
        rank = self._rank(score)
        return (GRADES[rank - 1], self.cuts[rank - 1]) if rank else None

    def _rank(self, score: float) -> int:
        # A mean of values that all sit on a cut can come out a rounding error below it.
        return sum(score < cut - 1e-9 for cut in self.cuts)


DEFAULT_GRADES = Grades()
