"""The sentences of a set of courseware, read and checked before any slow work starts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from classroom.assignments import readings
from classroom.errors import ClassroomError
from classroom.web.notation import Notation

MAX_CARDS = 300
MAX_CHARACTERS = 20_000


@dataclass(frozen=True)
class Card:
    text: str
    meaning: str = ""
    reading: str | None = None
    recording: bytes | None = None
    """The teacher's own, which takes the model voice's place at normal speed."""


def parse(lines: Iterable[str]) -> list[Card]:
    """Each line is a sentence, then optionally its meaning and its reading, with a tab or | before each."""
    cards = []
    for line in lines:
        text, meaning, reading = (*re.split("[\t|｜]", line.strip(" "), maxsplit=2), "", "")[:3]
        cards += [Card(each, meaning.strip(), reading.strip() or None) for each in readings.sentences(text)]
    return list(dict.fromkeys(cards))


def check(cards: Sequence[Card], lang: str) -> list[str]:
    """The words whose reading is worth a look. Raises an error for a list that cannot be made."""
    if not cards:
        raise ClassroomError("Write at least one sentence.")
    if len(cards) > MAX_CARDS or sum(len(card.text) for card in cards) > MAX_CHARACTERS:
        raise ClassroomError(
            "Courseware takes at most {cards} sentences and {characters} characters at a time.",
            cards=MAX_CARDS,
            characters=MAX_CHARACTERS,
        )
    checked = [readings.check(lang, card.text, card.reading) for card in cards]
    return list(dict.fromkeys(word for reading in checked for word in reading.doubtful))


def annotate(card: Card, notation: Notation) -> list[tuple[str, str, str]]:
    """Each word with its romanisation or IPA, and the marks after it."""
    from speech import scoring

    return [
        (word.text, notation.reading(word.readings[0]) if word.readings else "", word.punctuation)
        for word in scoring.read(notation.lang, card.text, card.reading)
    ]
