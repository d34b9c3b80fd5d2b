"""The review queue: weak words and sounds come back after 1, 2, 4, 8 and 16 days, until they have held each time.

The queue is replayed from the attempts, so that any practice counts towards it, in a drill or in a scene.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import groupby

from classroom.practice import bank
from classroom.practice.drill import Drill, Line
from classroom.practice.history import Spoken

INTERVALS_DAYS = (1, 2, 4, 8, 16)

# The scorer now and then flags a right sound, so one slip, or a few among many, is no weakness.
_LEAST_SLIPS = 2
_WEAK_SHARE = 0.3


@dataclass(frozen=True)
class Card:
    kind: str
    """`word`, or the kind of a unit."""
    name: str
    due: date
    step: int = 0
    """How many reviews it has passed."""
    reading: str = ""
    ref: str = ""
    """A word's place in the attempt where it last went wrong."""
    heard: str | None = None
    """What a sound was most often said as."""


@dataclass
class Tally:
    """How one sound went."""

    said: int = 0
    heard_instead: Counter[str | None] = field(default_factory=Counter)

    @property
    def wrong(self) -> int:
        return self.heard_instead.total()

    @property
    def weak(self) -> bool:
        return self.wrong >= _LEAST_SLIPS and self.wrong >= _WEAK_SHARE * self.said

    @property
    def rival(self) -> str | None:
        return next((heard for heard, _ in self.heard_instead.most_common() if heard is not None), None)


def tallies(attempts: Iterable[Spoken]) -> dict[bank.Sound, Tally]:
    found: dict[bank.Sound, Tally] = defaultdict(Tally)
    for unit in (unit for attempt in attempts for word in attempt.words for unit in word["units"]):
        if unit["verdict"] in ("good", "fair", "wrong"):
            tally = found[unit["kind"], unit["expected"]]
            tally.said += 1
            if unit["verdict"] == "wrong":
                tally.heard_instead[unit["heard"]] += 1
    return found


def queue(attempts: Sequence[Spoken]) -> list[Card]:
    """The cards still to be reviewed, those due soonest first. `attempts` come oldest first."""
    cards: dict[tuple[str, str], Card] = {}

    def passed(key: tuple[str, str], day: date) -> None:
        if key in cards and cards[key].due <= day:
            step = cards[key].step + 1
            if step == len(INTERVALS_DAYS):
                del cards[key]
            else:
                cards[key] = replace(cards[key], step=step, due=day + timedelta(INTERVALS_DAYS[step]))

    for day, grouped in groupby(attempts, key=lambda attempt: attempt.day):
        of_day, again = list(grouped), day + timedelta(INTERVALS_DAYS[0])
        for attempt in of_day:
            for index, word in enumerate(attempt.words):
                key = ("word", word["text"].casefold())
                if word["verdict"] == "wrong" and word["text"]:
                    ref = f"word:{attempt.attempt_id}.{index}"
                    cards[key] = Card("word", word["text"], again, reading=word["reading"], ref=ref)
                elif word["verdict"] in ("good", "fair"):
                    passed(key, day)
        for sound, tally in tallies(of_day).items():
            if tally.weak:
                cards[sound] = Card(*sound, again, heard=tally.rival)
            elif tally.wrong < _WEAK_SHARE * tally.said:
                passed(sound, day)
    return sorted(cards.values(), key=lambda card: (card.due, card.kind == "word"))


def drills_for(lang: str, cards: Sequence[Card], count: int) -> list[Drill]:
    """A word is said alone. A sound gets two drills, other ones at each step."""
    found: dict[str, Drill] = {}
    for card in cards:
        if card.kind == "word":
            drills = [word_drill(lang, card.name, card.reading, card.ref)]
        else:
            choice = bank.targeted(lang, card.kind, card.name, card.heard, count=2 * len(INTERVALS_DAYS))
            drills = choice[2 * card.step :][:2] or choice[:2]
        found = found | {drill.key: drill for drill in drills if drill.key not in found}
        if len(found) >= count:
            break
    return list(found.values())[:count]


def word_drill(lang: str, text: str, reading: str, ref: str) -> Drill:
    # A character alone could be read in several ways, while an English word keeps all of its accepted readings.
    return Drill(lang, "repeat", Line(text, reading if lang == "yue" else None), ref=ref)
