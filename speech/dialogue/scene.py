"""A scene, as its file describes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from speech.dialogue.formulas import Formula, Kind, Values
from speech.dialogue.patterns import Pattern

Template = tuple[str | Formula, ...]


@dataclass(frozen=True)
class Line:
    """Something said or shown. `versions` has "text" (in the scene's language), "en" and "zh", as far as written."""

    line: int
    versions: Mapping[str, Template]


@dataclass(frozen=True)
class Option:
    """One value of a slot, such as a dish."""

    name: Line
    details: Mapping[str, float | str]


@dataclass(frozen=True)
class Outcome:
    line: int
    condition: Formula | None
    actions: tuple[Callable[[Values], None], ...]
    goal: str | None
    reply: Line | None
    next: str | None
    """The turn that follows; None stays on this one."""


@dataclass(frozen=True, eq=False)
class Answer:
    """One thing that the student may mean, the ways to say it, and what then happens."""

    line: int
    ways: tuple[Pattern, ...]
    condition: Formula | None
    hint: Line | None
    examples: tuple[Line, ...]
    assumed: Mapping[str, str]
    outcomes: tuple[Outcome, ...]
    """The first whose condition holds is taken. The last has none."""
    repeats: bool
    """The student asks to hear the last lines again."""


@dataclass(frozen=True)
class Turn:
    line: int
    partner: Line
    again: Line | None
    answers: tuple[Answer, ...]
    ends: bool


@dataclass(frozen=True)
class Note:
    """A fact that the student sees beside the conversation, while its condition holds."""

    text: Line
    condition: Formula | None


@dataclass(frozen=True, eq=False)
class Scene:
    id: str
    lang: str
    title: Line
    about: Line
    partner: Line
    author: str | None
    picture: str | None
    goals: Mapping[str, Line]
    vocabulary: tuple[Line, ...]
    notes: tuple[Note, ...]
    readings: Mapping[str, tuple[str, int]]
    """Readings that replace the dictionary's, each with its line."""
    slots: Mapping[str, Mapping[str, Option]]
    """The slots that hold options. The other slots hold numbers."""
    kinds: Mapping[str, Kind]
    initial: Values
    openers: Pattern
    closers: Pattern
    anytime: tuple[Answer, ...]
    turns: Mapping[str, Turn]
    """The scene starts at the first."""
