"""A pattern as a graph of sounds, the sentence of it that best fits a recording, and how well it fits."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from speech.dialogue.patterns import Pattern
from speech.errors import AudioTooLongError
from speech.graph import Arc, Graph, LogProbs, Path
from speech.prompt import Prompt

# The most that a frame can cost, in nats. With these caps a path's cost is a soft edit distance: an accent is a few
# edits, however sure the model is of what it heard instead.
_WRONG_SOUND = 4.5
_DROPPED_SOUND = 7.0
_EXTRA_SOUND = 4.0
_SOUND_BONUS = 1.0
"""Without it, a mumbled long sentence loses to any short one."""
_ACCENT = 2.0
"""What a strong accent costs for each sound."""

_MOST_SOURCES = 6
_MOST_CELLS = 25_000_000
"""Frames times sounds, for about 400 MB."""


@dataclass(frozen=True)
class Decoding:
    pieces: tuple[str, ...]
    """The pattern's pieces of literal text that make up the sentence."""
    misfit: float
    """The sentence's cost, as a share of that of getting none of it: 0 is perfect, and chance is about 0.4."""
    worst_stretch: float
    """The most nats that any stretch inside the sentence costs beyond a strong accent."""
    worst_slot: float
    """The share of wrong sounds in the slot that fits worst."""


class Grammar:
    """`read` gives a piece of text its readings, and `sounds` gives a reading its symbols."""

    def __init__(
        self, pattern: Pattern, read: Callable[[str], Prompt], sounds: Callable[[str], tuple[int, ...]]
    ) -> None:
        self._read, self._sounds = read, sounds
        self._arcs: list[Arc] = []
        self._labels: list[tuple[str, str]] = []
        """For each arc, the piece of text that it completes and the slot that it is in, or ""."""
        self._nodes = 1
        finals = self._add(pattern, {0}, self._new_node(), "")
        self._graph = Graph(self._arcs, sorted(finals), filler_cost=_EXTRA_SOUND)
        self._size = sum(len(arc.sounds) for arc in self._arcs)

    def decode(self, log_probs: LogProbs) -> Decoding | None:
        """None where the recording is too short for any sentence. Raises `AudioTooLongError`."""
        if len(log_probs) * self._size > _MOST_CELLS:
            raise AudioTooLongError("The recording is too long to compare with so many possible answers.")
        scores = log_probs - log_probs.max(axis=1, keepdims=True)
        blank = np.maximum(scores[:, 0], -_EXTRA_SOUND)
        scores = np.maximum(scores, np.maximum(scores[:, 1:].max(axis=1) - _WRONG_SOUND, -_DROPPED_SOUND)[:, None])
        scores[:, 0] = blank
        path = self._graph.best_path(scores)
        return self._measure(path, scores) if path else None

    def _measure(self, path: Path, scores: LogProbs) -> Decoding:
        steps = [step for step in path.steps if self._arcs[step.arc].sounds != (0,)]
        costs, sounds = -scores[:, 0], np.zeros(len(scores))
        for step in steps:
            for sound, (start, end) in zip(self._arcs[step.arc].sounds, step.spans, strict=True):
                costs[start:end], sounds[start:end] = -scores[start:end, sound], 1 / (end - start)
        slots = []
        for slot, group in groupby(steps, lambda step: self._labels[step.arc][1]):
            if slot:
                spans = [span for step in group for span in step.spans]
                slots.append(costs[spans[0][0] : spans[-1][1]].sum() / (_WRONG_SOUND * len(spans)))
        excess = np.cumsum([0, *(costs - _ACCENT * sounds)[steps[0].spans[0][0] : steps[-1].spans[-1][1]]])
        return Decoding(
            pieces=tuple(piece for step in steps if (piece := self._labels[step.arc][0])),
            misfit=float(costs.sum() / (_WRONG_SOUND * sounds.sum() - scores[:, 0].sum())),
            worst_stretch=float((excess - np.minimum.accumulate(excess)).max()),
            worst_slot=float(max(slots, default=0)),
        )

    def _new_node(self) -> int:
        self._nodes += 1
        return self._nodes - 1

    def _add(self, pattern: Pattern, sources: set[int], target: int, slot: str) -> set[int]:
        """Adds the ways to say `pattern` from any of `sources`, and returns the nodes at which they end.

        The search has no silent arcs, so what may be left out keeps its sources among its ends. No arc made here
        leaves `target`, and so all the options of a choice can share it.
        """
        slot = pattern.slot or slot
        if len(sources) > _MOST_SOURCES:
            # Every word would start from each of these nodes. Joining them costs one frame of blank.
            joint = self._new_node()
            self._link(sources, joint, (0,), 0.0, ("", ""))
            sources = {joint}
        if pattern.either:
            return set().union(*(self._add(part, sources, target, slot) for part in pattern.parts))
        for index, part in enumerate(pattern.parts, start=1):
            sources = self._add(part, sources, target if index == len(pattern.parts) else self._new_node(), slot)
        words = [word for word in self._read(pattern.text) if word.readings] if pattern.words else []
        for index, word in enumerate(words, start=1):
            end = target if index == len(words) else self._new_node()
            for sounds in dict.fromkeys(map(self._sounds, word.readings)):
                label = (pattern.text if end == target else "", slot)
                self._link(sources, end, sounds, -_SOUND_BONUS * len(sounds), label)
            sources = {end}
        return sources

    def _link(self, sources: set[int], end: int, sounds: tuple[int, ...], cost: float, label: tuple[str, str]) -> None:
        self._arcs += [Arc(source, end, sounds, cost) for source in sorted(sources)]
        self._labels += [label] * len(sources)
