"""From a lesson's timeline to its figures and indicators."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from speech.lesson.cells import CELL_S, Cells
from speech.lesson.result import Lesson, Span
from speech.lesson.timeline import Mask

_TURN_S = 1.0
"""Anything shorter is a nod, or a mistake of the analysis."""
_ANSWER_WITHIN_S = 10.0
_TALK_FOR_FIGURES_S = 3.0
_TALK_FOR_INDICATORS_S = 120.0
# Others' share of all talk, and the teacher's pitch spread in semitones, with the points that each earns.
_INTERACTION = ([0.05, 0.2, 0.5], [20, 60, 100])
_INTONATION = ([2.0, 5.0, 9.0], [20, 65, 100])


def describe(cells: Cells, speech: Mask, teacher: Mask | None) -> Lesson:
    lesson = Lesson(round(len(speech) * CELL_S, 1), spans(speech), _share(~speech))
    if teacher is None:
        return lesson
    others = speech & ~teacher
    waits_s = _waits(spans(teacher), spans(others))
    talk_s = teacher.sum() * CELL_S
    pitch = cells.semitones[teacher & ~np.isnan(cells.semitones)]
    enough = len(pitch) * CELL_S >= _TALK_FOR_FIGURES_S
    spread = round(float(np.ptp(np.percentile(pitch, [10, 90]))), 1) if enough else None
    indicators = {}
    if spread is not None and talk_s >= _TALK_FOR_INDICATORS_S:
        indicators["interaction"] = round(float(np.interp(others.sum() / speech.sum(), *_INTERACTION)), 1)
        indicators["intonation"] = round(float(np.interp(spread, *_INTONATION)), 1)
    return replace(
        lesson,
        teacher=spans(teacher),
        others=spans(others),
        teacher_share=_share(teacher),
        other_share=_share(others),
        turns=len(waits_s),
        wait_s=round(float(np.median(waits_s)), 1) if waits_s else None,
        syllables_per_minute=round(float(60 * cells.syllables[teacher].sum() / talk_s)) if enough else None,
        pitch_spread_semitones=spread,
        indicators=indicators,
    )


def spans(mask: Mask) -> tuple[Span, ...]:
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2) * CELL_S
    return tuple((start, end) for start, end in edges.round(1).tolist())


def _share(mask: Mask) -> float:
    return round(float(mask.sum() / max(1, len(mask))), 3)


def _waits(teacher: tuple[Span, ...], others: tuple[Span, ...]) -> list[float]:
    """The silence before each turn that follows one of the teacher's."""
    turns = sorted([(*span, True) for span in teacher] + [(*span, False) for span in others])
    return [
        start - end
        for (_, end, hers), (start, _, next_hers) in pairwise(turn for turn in turns if turn[1] - turn[0] >= _TURN_S)
        if hers and not next_hers and start - end <= _ANSWER_WITHIN_S
    ]
