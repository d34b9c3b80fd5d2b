"""How high and low one person speaks. Level tones differ in nothing else, so they are judged against this."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

if TYPE_CHECKING:
    from speech.pitch import PitchTrack

VERSION = 1
ENOUGH_S = 3.0
"""Seconds of voice from which a range is known: about three short sentences."""

_EDGES = np.arange(-12, 36.25, 0.5)
_EMPTY = (0.0,) * (len(_EDGES) - 1)
_SENTENCE_S = 1.5
_MEMORY_S = 300.0
_NARROWEST_SEMITONES = 4.0
_STRAY_SEMITONES = 11.0


@dataclass(frozen=True)
class VoiceRange:
    """Seconds of voice at each pitch, in any language and whatever the prompt was. `VoiceRange()` is empty.

    Lone words are counted apart from sentences: a day's drill on one high tone must not move the range far.
    """

    sentences: tuple[float, ...] = _EMPTY
    words: tuple[float, ...] = _EMPTY

    @classmethod
    def of(cls, track: "PitchTrack") -> Self:
        """What one recording shows."""
        times_s = track.times_s[track.voiced]
        if len(times_s) < 2:
            return cls()
        sentence = bool(np.ptp(times_s) >= _SENTENCE_S)
        return cls.counted(track.semitones[track.voiced], track.times_s[1], sentence=sentence)

    @classmethod
    def counted(cls, semitones: NDArray[np.float64], each_s: float, *, sentence: bool) -> Self:
        """From pitches, in semitones above 100 Hz, that last `each_s` each."""
        seconds = _packed(np.histogram(semitones, _EDGES)[0] * each_s)
        return cls(sentences=seconds) if sentence else cls(words=seconds)

    @classmethod
    def pooled(cls, ranges: Iterable["VoiceRange"]) -> Self:
        """Several recordings of one speaker, in any order."""
        total = sum((np.array([each.sentences, each.words]) for each in ranges), np.array([_EMPTY, _EMPTY]))
        return cls(*map(_packed, total))

    def updated(self, new: "VoiceRange") -> "VoiceRange":
        """With one more recording. Old speech fades, so that the range follows a voice as it changes."""
        old = (np.array(part) * _MEMORY_S / max(sum(part), _MEMORY_S) for part in (self.sentences, self.words))
        return self.pooled([VoiceRange(*map(_packed, old)), new])

    @property
    def seconds(self) -> float:
        return sum(self.sentences) + sum(self.words)

    @cached_property
    def known(self) -> bool:
        """Whether there is enough voice, and more than one tone said over and over."""
        if sum(self.sentences) >= ENOUGH_S:
            return True
        return self.seconds >= ENOUGH_S and bool(np.ptp(self.semitones([0.1, 0.9])) >= _NARROWEST_SEMITONES)

    @property
    def bounds_hz(self) -> tuple[int, int] | None:
        """The low and high end to show to the speaker, once the range is known."""
        if not self.known:
            return None
        low, high = 100 * 2 ** (self.semitones([0.05, 0.95]) / 12)
        return round(low), round(high)

    def semitones(self, shares: ArrayLike) -> NDArray[np.float64]:
        """The pitches, in semitones above 100 Hz, below which these shares of the voice lie."""
        return np.interp(np.asarray(shares, float), self._below, _EDGES)

    def shares(self, semitones: ArrayLike) -> NDArray[np.float64]:
        """The inverse of `semitones`."""
        return np.interp(np.asarray(semitones, float), _EDGES, self._below)

    @cached_property
    def _below(self) -> NDArray[np.float64]:
        sentences, words = np.array(self.sentences), np.array(self.words)
        if sentences.sum() >= ENOUGH_S and words.sum() > sentences.sum():
            words *= sentences.sum() / words.sum()
        seconds = sentences + words
        centres = _EDGES[:-1] + 0.25
        median = centres[np.searchsorted(seconds.cumsum(), seconds.sum() / 2)]
        # Creak and octave errors lie far from the voice's own pitch.
        seconds = seconds * (abs(centres - median) <= _STRAY_SEMITONES) + 1e-9
        return np.append(0, seconds.cumsum()) / seconds.sum()

    def to_dict(self) -> dict[str, Any]:
        return {"version": VERSION, "sentences": list(self.sentences), "words": list(self.words)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any] | None) -> Self:
        """The inverse of `to_dict`. Nothing, or another version's record, gives an empty range to be learnt anew."""
        if not data or data["version"] != VERSION:
            return cls()
        return cls(tuple(data["sentences"]), tuple(data["words"]))


def _packed(seconds: NDArray[np.float64]) -> tuple[float, ...]:
    return tuple(seconds.round(3).tolist())
