"""How a kind of attempt is judged. A feature adds kinds with a `kinds` module that defines `KINDS`, by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from sqlalchemy.orm import Session

import speech
from classroom import features
from classroom.attempts.tables import Attempt
from speech.result import Result

if TYPE_CHECKING:
    from speech.hearing import Hearing
    from speech.voice_range import VoiceRange


@dataclass(frozen=True)
class Task:
    """One attempt, decoded and ready to judge."""

    hearing: "Hearing"
    lang: str
    text: str
    reading: str | None
    context: Mapping[str, Any]
    voice: "VoiceRange | None"
    tolerate_mergers: bool

    def score(self, text: str | None = None, reading: str | None = None) -> Result:
        """Score the recording against its own prompt, or against another text."""
        if text is None:
            text, reading = self.text, self.reading
        return speech.score(
            self.hearing, self.lang, text, reading=reading, voice=self.voice, tolerate_mergers=self.tolerate_mergers
        )


@dataclass(frozen=True)
class Judgement:
    result: Result
    outcome: Mapping[str, Any] = field(default_factory=dict)
    """Anything else that was found, as JSON."""
    text: str | None = None
    """What was said, where that was not known beforehand."""
    voice: "VoiceRange | None" = None
    """Replaces the speaker's pitch range. Without it, a scored recording refines the range."""


@dataclass(frozen=True)
class Kind:
    judge: Callable[[Task], Judgement] = lambda task: Judgement(task.score())
    """Runs in a worker, outside any transaction. After a crash it runs again, so it must change nothing."""
    after: Callable[[Session, Attempt], None] = lambda db, attempt: None
    """Runs in the transaction that stores the result or the failure, and so takes effect exactly once."""


@cache
def _kinds() -> dict[str, Kind]:
    return {name: kind for module in features.modules("kinds") for name, kind in module.KINDS.items()}


def kind_of(attempt: Attempt) -> Kind:
    """A kind that no feature defines is a text read aloud."""
    return _kinds().get(attempt.kind, Kind())
