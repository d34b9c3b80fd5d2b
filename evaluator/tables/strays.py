"""The scale of a column that declares none, so that a slip such as 55 among answers of 1 to 5 stands out."""

from collections import Counter
from collections.abc import Iterable

from evaluator.scale import PERCENT, Scale

_LIKELY = (Scale(1, 5), Scale(1, 6), Scale(1, 7), Scale(0, 10), PERCENT)
_NO_ANSWER_CODES = (-99, -9, -3, -2, -1, 99, 999)


def without_strays(tally: Counter[float], neighbours: Iterable[Counter[float]]) -> Scale:
    """The usual scale that all but a few far-off values are on. Failing that, one that holds them all.

    `neighbours` are the answers of the table's other columns of whole numbers. Items of a questionnaire share a scale.
    """
    if not tally:
        return PERCENT
    others = [other for other in neighbours if other] if all(value.is_integer() for value in tally) else []
    for scale in _LIKELY:
        # Zero is no stray on a scale from 1: it is as likely that the scale starts there.
        inside = Counter({value: count for value, count in tally.items() if 0 <= value <= scale.high})
        outside = tally - inside
        if not outside:
            break
        alike = [other for other in others if min(other) >= 0 and max(other) <= scale.high]
        # Only if no other column reaches the next points: then this one's are not a longer scale's rare top.
        shared = len(alike) > 1 and not any(scale.high < max(other) <= 2 * scale.high for other in others)
        pooled = sum(alike, inside) if shared and _fills(inside, scale, least=3) else inside
        if _fills(pooled, scale, least=7) and _are_strays(outside, inside, pooled, scale):
            return Scale(0 if min(inside) < scale.low else scale.low, scale.high)
    return Scale.holding(min(tally), max(tally))


def _fills(inside: Counter[float], scale: Scale, *, least: int) -> bool:
    """Whether these look like ratings on the scale, and not like counts, which crowd its bottom."""
    upper = sum(count for value, count in inside.items() if value > scale.high / 2)
    return inside.total() >= least and 3 * upper >= inside.total()


def _are_strays(outside: Counter[float], inside: Counter[float], pooled: Counter[float], scale: Scale) -> bool:
    whole = scale is PERCENT or all(value.is_integer() for value in inside)
    # Survey tools write codes for no answer, and there can be many of those.
    codes = [value for value in outside if value in _NO_ANSWER_CODES] if whole and min(inside) >= 1 else []
    rest = {value: count for value, count in outside.items() if value not in codes}
    if sum(rest.values()) > max(1, inside.total() // 100) or outside.total() > inside.total():
        return False
    # A value next to the scale is a stray only where answers pile up at the end of it, and then stop.
    piled = whole and pooled[scale.high] >= max(20 if pooled is inside else 10, pooled[scale.high - 1] / 2)
    return all(
        value > 2 * scale.high or (whole and value >= 1.4 * scale.high) or piled or (value < 0 and whole)
        for value in rest
    )
