"""The starter bank of drills in assets/drills, and the choice of drills for one weak sound."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import yaml

import assets
from classroom.errors import NotFoundError
from classroom.practice.drill import Drill, Line

Sound = tuple[str, str]
"""A unit's kind and name, as in a score result: `("tone", "5")` or `("phone", "TH")`."""


@dataclass(frozen=True)
class Unit:
    """A few drills of one kind on one topic."""

    id: str
    level: int
    kind: str
    titles: Mapping[str, str]
    drills: tuple[Drill, ...]

    def name(self, locale: str) -> str:
        return self.titles[locale]


@dataclass(frozen=True)
class Bank:
    units: tuple[Unit, ...]

    @cached_property
    def drills(self) -> dict[str, Drill]:
        """By `ref`, in the bank's order."""
        return {drill.ref: drill for unit in self.units for drill in unit.drills}

    def unit(self, unit_id: str) -> Unit:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        raise NotFoundError("There is no such drill.")


@cache
def load(lang: str) -> Bank:
    document = yaml.load((assets.ROOT / "drills" / f"{lang}.yaml").read_bytes(), yaml.CSafeLoader)
    return Bank(
        tuple(
            Unit(unit["id"], unit["level"], unit["kind"], unit["titles"], tuple(_drills(lang, unit)))
            for unit in document["units"]
        )
    )


def targeted(lang: str, unit_kind: str, expected: str, heard: str | None = None, count: int = 8) -> list[Drill]:
    """Up to `count` drills for a sound: minimal pairs that turn on it, then the sentences richest in it.

    Pairs against `heard`, the sound said in its place, come first and are said both ways round.
    """
    target, rival = (unit_kind, expected), (unit_kind, heard)
    drills = load(lang).drills.values()
    against_rival, against_any = [], []
    for drill in (drill for drill in drills if drill.kind == "pair"):
        own = sounds_in(lang, drill.line)
        for other in (sounds_in(lang, line) for line in drill.others):
            differences = (own - other) + (other - own)
            if target in differences and (rival in differences or (heard == "" and differences.total() == 1)):
                against_rival.append(drill)
            elif target in own - other:
                against_any.append(drill)
    pairs = list({drill.key: drill for drill in against_rival + against_any}.values())

    def richness(drill: Drill) -> float:
        sounds = sounds_in(lang, drill.line)
        return sounds[target] / sounds.total() ** 0.5

    sentences = sorted(
        (each for each in drills if each.kind == "repeat" and richness(each)), key=richness, reverse=True
    )
    return (pairs[: max(count // 2, count - len(sentences))] + sentences)[:count]


def sounds_in(lang: str, line: Line) -> Counter[Sound]:
    return _sounds(lang, line.text, line.reading)


@cache
def _sounds(lang: str, text: str, reading: str | None) -> Counter[Sound]:
    from speech import languages, scoring

    readings = [word.readings[0] for word in scoring.read(lang, text, reading) if word.readings]
    return Counter(unit for each in readings for unit in languages.get(lang).units(each))


def _drills(lang: str, unit: Mapping) -> Iterator[Drill]:
    kind, level = unit["kind"], unit["level"]
    for number, entry in enumerate(unit["entries"]):
        lines = [Line(**line) for line in entry]
        question = lines.pop(0) if kind == "question" else None
        for turn in range(len(lines) if kind == "pair" else 1):
            others = (*lines[:turn], *lines[turn + 1 :])
            yield Drill(lang, kind, lines[turn], others, question, level, f"bank:{unit['id']}.{number}.{turn}")
