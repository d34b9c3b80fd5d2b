"""A student's level in the bank, and the few drills that make up their day."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean

from classroom.practice import bank, review
from classroom.practice.drill import LEVEL_LABELS, Drill
from classroom.practice.history import Mark
from classroom.practice.learner import Learner
from classroom.web.verdicts import GOOD_SCORE

GOAL = 8
"""Recordings a day: about three minutes."""

_MOST_REVIEWS = 4
_MIX = ("repeat", "repeat", "pair", "pair", "repeat", "question", "repeat", "repeat")
_EVIDENCE = 12
_STRUGGLING = 50


def level_from(lang: str, marks: Sequence[Mark]) -> int:
    """Up after a dozen different drills of the level that went well, and down after a dozen that went badly."""
    levels = {drill.key: drill.level or 1 for drill in bank.load(lang).drills.values()}
    level, latest = min(LEVEL_LABELS), dict[str, float]()
    for mark in marks:
        if levels.get(mark.key, 0) < level:
            continue
        latest.pop(mark.key, None)
        latest[mark.key] = mark.score
        if len(latest) >= _EVIDENCE:
            mean = fmean(list(latest.values())[-_EVIDENCE:])
            moved = level + (mean >= GOOD_SCORE) - (mean < _STRUGGLING)
            if moved != level and moved in LEVEL_LABELS:
                level, latest = moved, {}
    return level


def level_of(learner: Learner, marks: Sequence[Mark]) -> int:
    return learner.preferences.level or level_from(learner.lang, marks)


def best_scores(marks: Sequence[Mark]) -> dict[str, float]:
    """By item key."""
    return {mark.key: mark.score for mark in sorted(marks, key=lambda mark: mark.score)}


def choose(lang: str, level: int, marks: Sequence[Mark], cards: Sequence[review.Card], today: date) -> list[Drill]:
    """What is due for review, then what has not been mastered yet, as near to the level as possible."""
    chosen = review.drills_for(lang, [card for card in cards if card.due <= today], _MOST_REVIEWS)
    best, last_day = best_scores(marks), {mark.key: mark.day for mark in marks}

    def rank(drill: Drill) -> tuple[bool, bool, float, date]:
        last = last_day.get(drill.key, date.min)
        # Of two levels equally near, the harder one teaches more.
        distance = abs((drill.level or level) - level - 0.1)
        return last == today, best.get(drill.key, 0) >= GOOD_SCORE, distance, last

    waiting = sorted(bank.load(lang).drills.values(), key=rank)
    for kind in _MIX[: GOAL - len(chosen)]:
        taken = {drill.key for drill in chosen}
        chosen.append(next(drill for drill in waiting if drill.kind == kind and drill.key not in taken))
    return chosen
