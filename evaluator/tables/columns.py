"""One column's cells as numbers on a scale. What cannot be read without guessing is named with its line."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluator.errors import TableError
from evaluator.scale import Scale
from evaluator.tables import names, numbers, words
from evaluator.tables.names import Role
from evaluator.tables.strays import without_strays


@dataclass(frozen=True)
class Declared:
    """What the user knows about a column."""

    scale: Scale | None = None
    words: tuple[str, ...] = ()
    """The answers from worst to best, which become 1, 2, 3... `|` parts words for the same point."""
    reverse: bool = False
    """The item is worded so that a high answer is bad. It is turned round."""


@dataclass(frozen=True)
class Column:
    name: str
    values: list[float | None]
    scale: Scale
    reading: Declared
    """How to read this column in another table in just the same way, even from a single row."""


class Cells:
    """A column's cells. Each distinct one is parsed once, which keeps long tables quick."""

    def __init__(self, name: str, cells: Sequence[str], lines: Sequence[int], declared: Declared) -> None:
        self.name, self.cells, self.lines, self.declared = name, cells, lines, declared
        self.counts = Counter(cells)
        self.numbers: dict[str, numbers.Number] = {}
        self.words: dict[str, str] = {}
        self.own_words = words.scale_of(declared.words)
        for cell in self.counts:
            folded = words.fold(cell[:200].removeprefix("'"))
            if self.own_words and words.bare(folded) in self.own_words:
                self.words[cell] = words.bare(folded)
            elif number := numbers.parse(folded):
                if not (number.label and words.is_no_answer(number.label)):
                    self.numbers[cell] = number
            elif not words.is_no_answer(folded):
                self.words[cell] = words.bare(folded)
        known = self.own_words or words.known_words()
        self.rating_words = {word for word in self.words.values() if word in known or word in words.DOUBTS}
        self.marks = {"," for number in self.numbers.values() if number.with_point is None}
        self.marks |= {"." for number in self.numbers.values() if number.with_comma is None}

    def role(self, by_name: Role) -> Role:
        """What the column is for, given what its name suggests."""
        if by_name not in ("rating", "overall") and not self._overrules(by_name):
            return by_name
        # “3 - Elm Road” is text. Among labelled points, each number has a label of its own.
        points = {(number.with_point, number.label) for number in self.numbers.values() if number.label}
        labelled = len({point for point, _ in points}) == len({label for _, label in points}) <= 11
        rated = self._answers(cell for cell, number in self.numbers.items() if labelled or not number.label)
        rated += self._answers(cell for cell, word in self.words.items() if word in self.rating_words)
        answers = self._answers(self.numbers) + self._answers(self.words)
        # A few words that recur are a scale even if most are unknown. Reading it then names them.
        recurring = self.rating_words and len(self.words) <= min(11, answers / 2)
        if not rated or rated < answers * (0.2 if recurring else 0.5):
            return "text"
        return "id" if self._looks_like_ids() else "overall" if by_name == "overall" else "rating"

    def column(self, table_marks: set[str], neighbours: Sequence["Cells"], *, scaled: bool) -> Column:
        """The values. The table's decimal marks and other columns settle what this one leaves open.

        A column that is not `scaled`, such as a sum, is not held to the ratings' scale.
        """
        found = {cell: self._number(cell, self.marks or table_marks) for cell in self.numbers}
        scale, points = self.declared.scale, self.declared.words
        if not scaled and found:
            scale = Scale.holding(min(found.values()), max(found.values()))
        # Among numbers, “not sure” is no answer.
        if set(self.words.values()) - (words.DOUBTS - self.own_words.keys() if found else set()):
            word_scale = self._word_scale(neighbours)
            found |= {cell: float(word_scale[word]) for cell, word in self.words.items() if word in word_scale}
            points = words.points_of(word_scale)
            scale = Scale(1, len(points))
        stated = self._stated_scale(found, scale) if scaled else scale
        scale = stated or without_strays(self._tally(found), (c.whole_numbers for c in neighbours if c is not self))
        if stray := next((c for c in self.counts if c in found and not scale.low <= found[c] <= scale.high), None):
            raise self._error(
                "Line {line}, column “{column}”: {cell} is outside the scale {scale}. "
                "Correct it, or declare the column's scale.",
                stray,
                scale=scale,
            )
        if self.declared.reverse:
            if not stated and not {scale.low, scale.high} <= set(found.values()):
                raise TableError("To reverse column “{column}”, declare its scale.", column=self.name)
            found = {cell: round(scale.low + scale.high - value, 12) for cell, value in found.items()}
        reading = Declared(
            scale if self.declared.reverse or (self.declared.scale and scaled) else None, points, self.declared.reverse
        )
        return Column(self.name, list(map(found.get, self.cells)), scale, reading)

    @cached_property
    def whole_numbers(self) -> Counter[float]:
        """How often each answer was given, if all are whole numbers."""
        found = {cell: number.with_point or number.with_comma or 0.0 for cell, number in self.numbers.items()}
        return Counter() if any(value % 1 for value in found.values()) else self._tally(found)

    def _tally(self, found: dict[str, float]) -> Counter[float]:
        tally: Counter[float] = Counter()
        for cell, value in found.items():
            tally[value] += self.counts[cell]
        return tally

    def _answers(self, cells: Iterable[str]) -> int:
        return sum(self.counts[cell] for cell in cells)

    def _error(self, template: str, cell: str, **values: object) -> TableError:
        return TableError(template, line=self.lines[self.cells.index(cell)], column=self.name, cell=cell[:60], **values)

    def _overrules(self, by_name: Role) -> bool:
        """Whether these are ratings in spite of the name, as under “The teacher knows my name”."""
        in_words = self._answers(cell for cell, word in self.words.items() if word in self.rating_words)
        if in_words > len(self.cells) / 2 and in_words >= 0.9 * self._answers(self.words):
            return True
        values = [number.with_point or number.with_comma or 0.0 for number in self.numbers.values()]
        if not values or self._answers(self.words) > 0.1 * self._answers(self.numbers):
            return False
        if names.is_subject(self.name):
            return any(value % 1 for value in values)
        return by_name == "text" or (by_name != "sum" and len(self.name.split()) > 3 and max(values) <= 7)

    def _looks_like_ids(self) -> bool:
        """Long codes, or a count that goes up by one on every row."""
        if self.declared.scale or self.words or not all(cell.isdecimal() for cell in self.numbers):
            return False
        lengths = set(map(len, self.numbers))
        if len(lengths) == 1 and min(lengths) >= 4:
            return True
        ordered = [int(cell) for cell in self.numbers]
        return len(ordered) == len(self.cells) > 7 and ordered == list(range(ordered[0], ordered[0] + len(ordered)))

    def _number(self, cell: str, marks: set[str]) -> float:
        point, comma, *_ = self.numbers[cell]
        if point is None or (comma is not None and marks == {","}):
            return comma or 0.0
        if comma not in (None, point) and "," in cell and marks != {"."}:
            raise self._error(
                "Line {line}, column “{column}”: the comma in {cell} could mark decimals or thousands. "
                "Declare the decimal mark, or write the number with a point.",
                cell,
            )
        return point

    def _word_scale(self, neighbours: Sequence["Cells"]) -> words.WordScale:
        if unknown := next((cell for cell, word in self.words.items() if word not in self.rating_words), None):
            raise self._error(
                "Line {line}, column “{column}”: “{cell}” is not a number or a known rating. "
                "Correct it, or declare the scale's words.",
                unknown,
            )
        if self.own_words:
            return self.own_words
        others = [cells for cells in neighbours if cells is not self and cells.rating_words]
        alike = [cells for cells in others if cells.rating_words & self.rating_words]
        answers = sum(cells._answers(cells.words) for cells in (self, *alike))
        heard = dict.fromkeys(frozenset(cells.rating_words) for cells in (*alike, *others))
        points = self.declared.scale.high if self.declared.scale else None
        scale = words.choose_scale(self.rating_words, list(heard), answers, points)
        if scale is None:
            raise self._error(
                "Line {line}, column “{column}”: the place of “{cell}” on the scale cannot be told from the answers "
                "({answers}). Declare the scale's words.",
                min(self.words, key=self.counts.__getitem__),
                answers=", ".join(sorted(self.rating_words)),
            )
        return scale

    def _stated_scale(self, found: dict[str, float], known: Scale | None) -> Scale | None:
        """The known scale, or that of cells such as `85%` and `4/5`. Every such cell must agree with it."""
        top = next((number.top for number in self.numbers.values() if number.top), None)
        if top is None:
            return known
        for cell, number in self.numbers.items():
            # A bare 0.85 among percentages may well mean 85%.
            if number.top not in (known.high if known else top, None) or (
                top == 100 and not number.top and 0 < found[cell] <= 1
            ):
                raise self._error("Line {line}, column “{column}”: {cell} is not on the column's scale.", cell)
        return known or Scale(0, top)
