"""One thing to say, wherever it comes from: the bank, an assignment or the review queue."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

KIND_LABELS = {
    "repeat": "Listen and repeat",
    "pair": "Minimal pairs",
    "question": "Question and answer",
    "passage": "Read a passage",
    "open": "In your own words",
}
LEVEL_LABELS = {1: "Beginner", 2: "Elementary", 3: "Intermediate", 4: "Advanced"}
DETAILS_VERSION = 1


@dataclass(frozen=True)
class Line:
    text: str
    reading: str | None = None
    """None leaves it to the dictionary."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """Its translation, by interface language."""


@dataclass(frozen=True)
class Drill:
    lang: str
    kind: str
    line: Line
    """What to say. In an open drill, the question."""
    others: tuple[Line, ...] = ()
    """The rest of a minimal pair, or the other accepted answers to a question."""
    question: Line | None = None
    level: int | None = None
    ref: str = ""
    """By which a browser names the drill. `practice.uploads` resolves it."""

    @property
    def text(self) -> str:
        return self.line.text

    @property
    def reading(self) -> str | None:
        return self.line.reading

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.line, *self.others)

    @property
    def meaning(self) -> str:
        return next(iter(self.line.meanings.values()), "")

    @property
    def key(self) -> str:
        """Answering a question is another task than reading its answer aloud."""
        return key_of(self.lang, f"{self.question.text} {self.text}" if self.question else self.text)

    @property
    def details(self) -> dict[str, Any]:
        """What an assignment's item keeps besides the text and reading, as JSON."""
        return {
            "version": DETAILS_VERSION,
            "meanings": dict(self.line.meanings),
            "others": [asdict(line) for line in self.others],
            "question": asdict(self.question) if self.question else None,
        }

    @classmethod
    def restore(cls, lang: str, kind: str, line: Line, details: Mapping[str, Any], ref: str = "") -> Self:
        """The inverse of `details`, which a teacher's own sentence lacks."""
        return cls(
            lang,
            kind if kind in KIND_LABELS else "repeat",
            Line(line.text, line.reading, details.get("meanings") or line.meanings),
            tuple(Line(**other) for other in details.get("others", ())),
            Line(**details["question"]) if details.get("question") else None,
            ref=ref,
        )


def key_of(lang: str, text: str) -> str:
    """The same for the same words, whatever their case, spacing and punctuation."""
    words = "".join(filter(str.isalnum, text.casefold()))
    return f"{lang}:{hashlib.sha256(words.encode()).hexdigest()[:16]}"
