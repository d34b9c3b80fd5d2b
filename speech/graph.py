"""Viterbi search for the likeliest path through a graph of words, over CTC posteriors (Graves et al. 2006).

A prompt is a chain of words with a choice of readings; a scene's grammar is any graph. Symbol 0 is the blank.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

LogProbs = NDArray[np.float32]
"""Shape (frames, symbols)."""

_IMPOSSIBLE = -1e30
_BLOCK_FRAMES = 100
_BAND_STATES = 3_000


@dataclass(frozen=True)
class Arc:
    """One way from node to node, by saying `sounds` (at least one). Costs are in nats."""

    source: int
    target: int
    sounds: tuple[int, ...]
    cost: float = 0.0


@dataclass(frozen=True)
class Step:
    """An arc on the path, by its index, with the frames `[start, end)` in which each of its sounds peaks."""

    arc: int
    spans: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Path:
    steps: tuple[Step, ...]
    deficit: float
    """How many nats less likely the path is, with its costs, than the best symbol of every frame. 0 is a perfect fit."""


class Graph:
    """Paths run from node 0 to one of `finals`.

    Between arcs, any sound that belongs to no word costs `filler_cost` a frame, so that an "um" or a repeated word
    does not derail the rest. With `skip_costs`, the nodes are a chain, node `n` leads to `n + 1` in silence for
    `skip_costs[n]`, and a long chain is searched in a moving band.
    """

    def __init__(
        self,
        arcs: Sequence[Arc],
        finals: Sequence[int],
        *,
        filler_cost: float = 4.0,
        skip_costs: Sequence[float] | None = None,
    ) -> None:
        self.finals = np.array(finals)
        self.filler_cost = filler_cost
        self._skipped = None if skip_costs is None else np.concatenate([[0.0], np.cumsum(skip_costs)])
        nodes = max([*finals, *(max(arc.source, arc.target) for arc in arcs)]) + 1
        arriving: list[list[int]] = [[] for _ in range(nodes)]
        for index, arc in enumerate(arcs):
            arriving[arc.target].append(index)
        # Each node owns a run of states: the sounds and blanks of the arcs that end there, then its own rest state.
        # A row is (symbol, arc, position of the sound, may step here, may jump a blank to here, entered from, ends).
        rows: list[tuple[int, int, int, bool, bool, int, bool]] = []
        starts = []
        for node in range(nodes):
            starts.append(len(rows))
            for index in arriving[node]:
                sounds = arcs[index].sounds
                for at, sound in enumerate(sounds):
                    if at:
                        rows.append((0, index, -1, True, False, -1, False))
                    source = -1 if at else arcs[index].source
                    rows.append(
                        (sound, index, at, at > 0, at > 0 and sound != sounds[at - 1], source, at == len(sounds) - 1)
                    )
            rows.append((-1, -1, -1, False, False, node, True))
        self._symbol, self._arc, self._position, step, jump, self._source, ends = np.array(rows).T
        self._step, self._jump, self._exit = (np.where(mask, 0.0, _IMPOSSIBLE) for mask in (step, jump, ends))
        costs = np.array([*(arc.cost for arc in arcs), 0.0])
        self._entry = np.where(self._source >= 0, -costs[self._arc], _IMPOSSIBLE)
        self._starts = np.array([*starts, len(rows)])

    def best_path(self, log_probs: LogProbs) -> Path | None:
        """The likeliest path, or None where the recording is too short for any."""
        relative = log_probs - log_probs.max(axis=1, keepdims=True)
        emissions = np.column_stack([relative, np.maximum(relative[:, 0], -self.filler_cost)])
        states = np.full(self._starts[-1], _IMPOSSIBLE)
        states[self._starts[1] - 1] = 0.0
        history: list[tuple[int, NDArray[np.float64]]] = [(0, states.copy())]
        low, high = 0, len(self._starts) - 1
        for start in range(0, len(emissions), _BLOCK_FRAMES):
            if self._skipped is not None and len(states) > _BAND_STATES:
                low, high = self._band(states)
            self._advance(states, emissions[start : start + _BLOCK_FRAMES], low, high, history)
        endings = self._node_scores(states, 0, len(self._starts) - 1)[self.finals]
        if endings.max() < _IMPOSSIBLE / 2:
            return None
        visited = self._trace(history, emissions, int(self.finals[endings.argmax()]))
        return Path(self._steps(visited), float(-endings.max()))

    def _band(self, states: NDArray[np.float64]) -> tuple[int, int]:
        """The nodes around the best state, reaching further ahead than back."""
        best = int(states.argmax())
        low, high = np.searchsorted(self._starts, [best - _BAND_STATES // 3, best + 2 * _BAND_STATES // 3])
        return max(0, int(low) - 1), min(int(high), len(self._starts) - 1)

    def _node_scores(self, states: NDArray[np.float64], low: int, high: int) -> NDArray[np.float64]:
        """The best score of standing at each node in `low:high`, given those nodes' states."""
        first = self._starts[low]
        scores = np.maximum.reduceat(states + self._exit[first : self._starts[high]], self._starts[low:high] - first)
        if self._skipped is None:
            return scores
        skipped = self._skipped[low:high]
        return np.maximum.accumulate(scores + skipped) - skipped

    def _advance(
        self,
        states: NDArray[np.float64],
        emissions: LogProbs,
        low: int,
        high: int,
        history: list[tuple[int, NDArray[np.float64]]],
    ) -> None:
        band = slice(self._starts[low], self._starts[high])
        source = self._source[band] - low
        entry = np.where(source >= 0, self._entry[band], _IMPOSSIBLE)
        source, step, jump = source.clip(min=0), self._step[band][1:], self._jump[band][2:]
        current = states[band]
        for emitted in emissions[:, self._symbol[band]]:
            best = np.maximum(current, self._node_scores(current, low, high)[source] + entry)
            np.maximum(best[1:], current[:-1] + step, out=best[1:])
            np.maximum(best[2:], current[:-2] + jump, out=best[2:])
            current = best + emitted
            history.append((band.start, current))
        states[:] = _IMPOSSIBLE
        states[band] = current

    def _trace(
        self, history: list[tuple[int, NDArray[np.float64]]], emissions: LogProbs, final: int
    ) -> list[tuple[int, bool]]:
        """Each frame's state, and whether its arc was entered in that frame."""

        def score(frame: int, state: int) -> float:
            first, scores = history[frame]
            return scores[state - first] if 0 <= state - first < len(scores) else _IMPOSSIBLE

        def best_exit(frame: int, node: int) -> tuple[float, int]:
            first, scores = history[frame]
            low = max(first, self._starts[node] if self._skipped is None else 0)
            high = min(first + len(scores), self._starts[node + 1])
            if low >= high:
                return _IMPOSSIBLE, 0
            leaving = scores[low - first : high - first] + self._exit[low:high]
            if self._skipped is not None:
                leaving = leaving + self._skipped[owner[low:high]] - self._skipped[node]
            return leaving.max(), low + int(leaving.argmax())

        owner = np.repeat(np.arange(len(self._starts) - 1), np.diff(self._starts))
        state = best_exit(len(history) - 1, final)[1]
        visited = []
        for frame in range(len(history) - 2, -1, -1):
            # Most frames stay in their state. The sum is the forward pass's own, so it is then exactly equal.
            if score(frame, state) + emissions[frame, self._symbol[state]] == score(frame + 1, state):
                visited.append((state, False))
                continue
            options = [
                (score(frame, state), state, False),
                (score(frame, state - 1) + self._step[state], state - 1, False),
                (score(frame, state - 2) + self._jump[state], state - 2, False),
            ]
            if self._source[state] >= 0:
                leaving, previous = best_exit(frame, self._source[state])
                options.append((leaving + self._entry[state], previous, True))
            _, previous, entered = max(options, key=lambda option: option[0])
            visited.append((state, entered))
            state = previous
        return visited[::-1]

    def _steps(self, visited: list[tuple[int, bool]]) -> tuple[Step, ...]:
        steps: list[tuple[int, dict[int, tuple[int, int]]]] = []
        for frame, (state, entered) in enumerate(visited):
            position = int(self._position[state])
            if position < 0:
                continue
            if entered:
                steps.append((int(self._arc[state]), {}))
            spans = steps[-1][1]
            spans[position] = (spans.get(position, (frame,))[0], frame + 1)
        return tuple(Step(arc, tuple(spans.values())) for arc, spans in steps)
