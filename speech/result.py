"""The score result: what scoring one recording returns. Scores run from 0 to 100."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

Seconds = float
Status = Literal["scored", "no_speech", "off_script", "too_noisy", "too_long", "unreadable"]
Kind = Literal["phone", "initial", "final", "tone"]
Verdict = Literal["good", "fair", "wrong", "omitted", "unscored"]


@dataclass(frozen=True)
class Unit:
    """One expected phone, initial, final or tone, and what was heard in its place ("" for nothing)."""

    kind: Kind
    expected: str
    heard: str | None
    score: float | None
    verdict: Verdict
    remark: str | None = None
    """A key to something worth saying that is no error, such as a tolerated merger."""


@dataclass(frozen=True)
class Word:
    """An English word or a Cantonese syllable. An omitted or unscored word has no score."""

    text: str
    reading: str
    start_s: Seconds | None
    end_s: Seconds | None
    score: float | None
    verdict: Verdict
    units: tuple[Unit, ...] = ()
    stress: Verdict | None = None
    """English words of several syllables: whether the stress fell on the right one."""
    pitch: tuple[float, ...] = ()
    """Cantonese: the speaker's pitch at even steps through the syllable, on the five-level scale."""
    target_pitch: tuple[float, ...] = ()


@dataclass(frozen=True)
class Delivery:
    """How the text was delivered, apart from its sounds."""

    words_correct_per_minute: float
    pauses: tuple[tuple[Seconds, Seconds], ...]
    pitch_spread_semitones: float | None
    monotone: bool


@dataclass(frozen=True)
class Result:
    """A recording's scores, or the reason why it has none."""

    status: Status
    message: str | None = None
    scores: Mapping[str, float] = field(default_factory=dict)
    """overall, accuracy, fluency, prosody and completeness; for Cantonese also tone."""
    words: tuple[Word, ...] = ()
    delivery: Delivery | None = None
    duration_s: Seconds | None = None
    scorer: str | None = None
    """The scorer's version. Scores from different versions are not comparable."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form. A result that was not scored has no `scores` or `words` key."""
        return {key: value for key, value in asdict(self).items() if value not in (None, (), {})}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_dict`."""
        words = tuple(
            Word(**{**_tuples(word), "units": tuple(Unit(**unit) for unit in word["units"])})
            for word in data.get("words", ())
        )
        delivery = Delivery(**_tuples(data["delivery"])) if "delivery" in data else None
        return cls(**{**data, "words": words, "delivery": delivery})


def _tuples(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _tuples(item) for key, item in value.items()}
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
