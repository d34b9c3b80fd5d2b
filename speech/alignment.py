"""Finds where each word of a prompt was said, in which of its readings, or that it was left out."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from speech.graph import Arc, Graph, LogProbs
from speech.prompt import Prompt


@dataclass(frozen=True)
class Leniency:
    """What a departure from the prompt costs, in nats."""

    filler: float = 4.0
    """A frame of a sound that belongs to no word."""
    wrong_sound: float = 4.5
    """A frame of another sound in an expected one's place. Near `filler`, so a garbled word is not a skipped one."""
    dropped_sound: float = 9.0
    """The most that an expected sound costs where nothing was said."""
    skipped_word: float = 4.0
    skipped_sound: float = 2.5
    """For each sound of a skipped word."""
    other_reading: float = 0.5


@dataclass(frozen=True)
class AlignedWord:
    """`spans` holds the frames `[start, end)` in which each sound peaks: CTC marks a sound's core, not its edges."""

    reading: str
    sounds: tuple[int, ...]
    spans: tuple[tuple[int, int], ...]

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]


@dataclass(frozen=True)
class Alignment:
    words: tuple[AlignedWord | None, ...]
    """One for each word of the prompt: None where it was omitted, or has no reading."""
    skipped: int
    """How many sounds the omitted words have."""

    @property
    def asked(self) -> int:
        """How many sounds the whole prompt has."""
        return self.skipped + sum(len(word.sounds) for word in self.words if word)


def align(
    log_probs: LogProbs, prompt: Prompt, sounds: Callable[[str], tuple[int, ...]], leniency: Leniency
) -> Alignment:
    """Time and memory grow in step with the recording's length."""
    arcs, labels, skip_costs = [], [], []
    for index, word in enumerate(prompt):
        choices = [sounds(reading) for reading in word.readings]
        for rank, choice in enumerate(choices):
            arcs.append(Arc(index, index + 1, choice, leniency.other_reading if rank else 0.0))
            labels.append((index, word.readings[rank]))
        skip_costs.append(leniency.skipped_word + leniency.skipped_sound * min(map(len, choices)) if choices else 0.0)
    floor = np.maximum(
        log_probs[:, 1:].max(axis=1) - leniency.wrong_sound, log_probs.max(axis=1) - leniency.dropped_sound
    )[:, None]
    graph = Graph(arcs, [len(prompt)], filler_cost=leniency.filler, skip_costs=skip_costs)
    path = graph.best_path(np.maximum(log_probs, floor))
    assert path is not None, "skipping every word is always possible"
    words: list[AlignedWord | None] = [None] * len(prompt)
    for step in path.steps:
        index, reading = labels[step.arc]
        words[index] = AlignedWord(reading, arcs[step.arc].sounds, step.spans)
    omitted = (word for word, found in zip(prompt, words, strict=True) if word.readings and not found)
    return Alignment(tuple(words), sum(len(sounds(word.readings[0])) for word in omitted))
