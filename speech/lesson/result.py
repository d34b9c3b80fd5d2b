"""What the analysis of a lesson returns."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from speech.result import Seconds

Span = tuple[Seconds, Seconds]


@dataclass(frozen=True)
class Lesson:
    """The fields that speak of the teacher are None without a sample of her voice, or where there is too little to tell."""

    duration_s: Seconds
    speech: tuple[Span, ...]
    silence_share: float
    teacher: tuple[Span, ...] | None = None
    others: tuple[Span, ...] | None = None
    teacher_share: float | None = None
    """Of the whole recording, as `other_share` and `silence_share` are."""
    other_share: float | None = None
    turns: int | None = None
    """How often the talk passed from the teacher to someone else."""
    wait_s: Seconds | None = None
    """The median silence before those turns."""
    syllables_per_minute: float | None = None
    """The teacher's pace while she speaks."""
    pitch_spread_semitones: float | None = None
    """Between the 10th and the 90th percentile of the teacher's pitch."""
    indicators: Mapping[str, float] = field(default_factory=dict)
    """`interaction` and `intonation`, 0-100, where the recording holds enough to rest them on."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
