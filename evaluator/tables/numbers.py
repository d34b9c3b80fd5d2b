"""Numbers as people write them: `3,5`, `1 234.5`, `85%`, `4/5`, `4 - Often`, `Often (4)`, `4分`, `★★★★☆`."""

import re
from typing import NamedTuple

from evaluator.tables.words import known_words

_NUMBER = r"[+-]?(?:\d[\d.,' ]*\d|\d[.,]?|[.,]\d+)(?:e[+-]?\d{1,3})?"
_PLAIN = re.compile(rf"(?P<number>{_NUMBER}) ?(?:(?P<percent>%)|/ ?(?P<top>5|6|7|10|20|100)|分|星|stars?|points?|pts)?")
_LABELLED = (
    re.compile(r"\(?(?P<number>-?\d{1,2})分? ?[-–—=:.、)(] ?(?P<label>[^\W\d][^\d()]*)\)?"),
    re.compile(r"(?P<label>[^\W\d][^\d()=]*?) ?(?:\(|= ?)(?P<number>-?\d{1,2})分?\)?"),
)
# With nothing between them, only a rating word is a label: “3 maybe” is not a 3.
_BARELY_LABELLED = re.compile(r"(?P<number>\d{1,2})分? ?(?P<label>\D+)")
_STARS = re.compile("(?:[★⭐]\ufe0f?)+☆*")
_GROUPED = {mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}(?:[{mark}' ]\d{{3}})+") for mark in ".,"}
_LARGEST = 1e15


class Number(NamedTuple):
    with_point: float | None
    """The value if the decimal mark is a point; None if it cannot be."""
    with_comma: float | None
    top: float | None = None
    """The top of the scale, where the cell says it: 100 for a percentage."""
    label: str = ""


def parse(folded: str) -> Number | None:
    """Both readings of a cell that has been through `words.fold`; None if it is no number."""
    if len(folded) > 60:
        return None
    if _STARS.fullmatch(folded):
        stars = float(folded.count("★") + folded.count("⭐"))
        return Number(stars, stars)
    if match := _PLAIN.fullmatch(folded):
        point, comma = _value(match["number"], ".", ","), _value(match["number"], ",", ".")
        top = 100.0 if match["percent"] else float(match["top"]) if match["top"] else None
        return None if point is None and comma is None else Number(point, comma, top)
    match = _LABELLED[0].fullmatch(folded) or _LABELLED[1].fullmatch(folded)
    if not match and (bare := _BARELY_LABELLED.fullmatch(folded)) and bare["label"] in known_words():
        match = bare
    return Number(float(match["number"]), float(match["number"]), label=match["label"].strip()) if match else None


def _value(text: str, decimal: str, thousands: str) -> float | None:
    whole, _, fraction = text.partition(decimal)
    if _GROUPED[thousands].fullmatch(whole):
        whole = re.sub(r"[.,' ]", "", whole)
    if thousands in whole:
        return None
    try:
        value = float(f"{whole}.{fraction}" if fraction else whole)
    except ValueError:
        return None
    return value if abs(value) < _LARGEST else None
