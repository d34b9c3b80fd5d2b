"""A pattern as a graph of sounds, and the sentence of it that best fits a recording."""

from collections.abc import Callable
from dataclasses import dataclass

from speech.dialogue.patterns import Pattern
from speech.graph import Arc, Graph, LogProbs
from speech.prompt import Prompt


@dataclass(frozen=True)
class Decoding:
    pieces: tuple[str, ...]
    """The pattern's pieces of literal text that make up the sentence."""
    sounds: tuple[int, ...]
    deficit: float
    """How many nats worse the sentence fits than the best symbol of every frame."""


class Grammar:
    """`read` gives a piece of text its readings, and `sounds` gives a reading its symbols."""

    def __init__(
        self, pattern: Pattern, read: Callable[[str], Prompt], sounds: Callable[[str], tuple[int, ...]]
    ) -> None:
        self._read, self._sounds = read, sounds
        self._arcs: list[Arc] = []
        self._pieces: list[str] = []
        """For each arc, the piece of text that it completes, or ""."""
        self._nodes = 1
        finals = self._add(pattern, {0}, self._new_node())
        self._graph = Graph(self._arcs, sorted(finals))

    def decode(self, log_probs: LogProbs) -> Decoding | None:
        """None where the recording is too short for any sentence."""
        path = self._graph.best_path(log_probs)
        if path is None:
            return None
        pieces = tuple(self._pieces[step.arc] for step in path.steps if self._pieces[step.arc])
        return Decoding(
            pieces, tuple(sound for step in path.steps for sound in self._arcs[step.arc].sounds), path.deficit
        )

    def _new_node(self) -> int:
        self._nodes += 1
        return self._nodes - 1

    def _add(self, pattern: Pattern, sources: set[int], target: int) -> set[int]:
        """Adds the ways to say `pattern` from any of `sources`, and returns the nodes at which they end.

        The search has no silent arcs, so what may be left out keeps its sources among its ends. No arc made here
        leaves `target`, and so all the options of a choice can share it.
        """
        if pattern.either:
            return set().union(*(self._add(part, sources, target) for part in pattern.parts))
        for index, part in enumerate(pattern.parts, start=1):
            sources = self._add(part, sources, target if index == len(pattern.parts) else self._new_node())
        words = [word for word in self._read(pattern.text) if word.readings] if pattern.words else []
        for index, word in enumerate(words, start=1):
            end = target if index == len(words) else self._new_node()
            for sounds in dict.fromkeys(map(self._sounds, word.readings)):
                self._arcs += [Arc(source, end, sounds) for source in sorted(sources)]
                self._pieces += [pattern.text if end == target else ""] * len(sources)
            sources = {end}
        return sources
