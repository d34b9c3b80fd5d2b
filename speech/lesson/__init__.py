"""A lesson recording as a timeline of teacher talk, other talk and silence. No words are recognised."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from speech.errors import TextError
from speech.lesson.result import Lesson, Span

if TYPE_CHECKING:
    from speech.audio import Source

MAX_LESSON_S = 3 * 3600.0
MIN_SAMPLE_S = 3.0
"""Of the teacher's speech. With less, her voice cannot be told from others."""

__all__ = ["MAX_LESSON_S", "Lesson", "analyse", "check_span"]


def analyse(
    source: "Source",
    *,
    teacher: "Source | Span | None" = None,
    progress: Callable[[float, float], None] = lambda done_s, total_s: None,
) -> Lesson:
    """`teacher` is a recording of her voice, or the start and end of a stretch of `source` in which only she speaks.

    Without it, talk is not divided among speakers. The recording is read as a stream. Raises `SpeechError`.
    """
    from speech import audio
    from speech.lesson import cells, measures, timeline

    total_s = audio.measure(source, max_s=MAX_LESSON_S)
    sample = None
    if isinstance(teacher, tuple):
        check_span(*teacher)
        if teacher[0] >= total_s:
            raise TextError("The sample of the teacher's voice starts after the end of the recording.")
    elif teacher is not None:
        sample = cells.listen([audio.decode(teacher)])
    heard = cells.listen(
        audio.stream(source, max_s=MAX_LESSON_S), lambda done_s: progress(min(done_s, total_s), total_s)
    )
    if isinstance(teacher, tuple):
        sample = heard.between(*teacher)
    speaking = timeline.speaking(heard)
    if sample is None:
        return measures.describe(heard, speaking, None)
    if (sample.speech > 0.5).sum() * cells.CELL_S < MIN_SAMPLE_S:
        raise TextError(
            "The sample of the teacher's voice holds less than {least:g} seconds of speech.", least=MIN_SAMPLE_S
        )
    return measures.describe(heard, speaking, timeline.teacher(heard, speaking, sample))


def check_span(start_s: float, end_s: float) -> None:
    """Raises `TextError` for a stretch that cannot hold a sample of the teacher's voice."""
    if not (math.isfinite(end_s) and 0 <= start_s <= end_s - MIN_SAMPLE_S):
        raise TextError("The sample of the teacher's voice must last {least:g} seconds or more.", least=MIN_SAMPLE_S)
