"""Scores many recordings, in order, with one pitch range for each speaker."""

import multiprocessing
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from speech import languages
from speech.errors import AudioTooLongError, TextError, UnreadableAudioError
from speech.hearing import hear
from speech.result import Result
from speech.scoring import score
from speech.voice_range import VoiceRange


@dataclass(frozen=True)
class Entry:
    path: Path
    lang: str
    text: str
    reading: str | None = None
    speaker: str | None = None


def score_all(entries: Sequence[Entry], *, workers: int = 1) -> Iterator[Result]:
    """One result for each entry. An entry whose text cannot be read is `unreadable`, and does not stop the others."""
    with ExitStack() as stack:
        apply: Callable[..., Iterator[Any]] = map
        if workers > 1:
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
            stack.callback(pool.shutdown, cancel_futures=True)
            apply = pool.map
        tonal = {entry.speaker for entry in entries if entry.speaker and entry.lang in languages.TONAL}
        # A recording that is listed with several prompts counts once towards the range.
        recordings = list(dict.fromkeys((entry.speaker, entry.path) for entry in entries if entry.speaker in tonal))
        ranges: dict[str | None, list[VoiceRange]] = defaultdict(list)
        for (speaker, _), found in zip(recordings, apply(_range, [path for _, path in recordings]), strict=True):
            if found:
                ranges[speaker].append(found)
        voices = {speaker: VoiceRange.pooled(found) for speaker, found in ranges.items()}
        yield from apply(_score, entries, [voices.get(entry.speaker) for entry in entries])


def _range(path: Path) -> VoiceRange | None:
    try:
        return VoiceRange.of(hear(path).pitch)
    except (UnreadableAudioError, AudioTooLongError):
        return None


def _score(entry: Entry, voice: VoiceRange | None) -> Result:
    try:
        return score(entry.path, entry.lang, entry.text, reading=entry.reading, voice=voice)
    except TextError as error:
        return Result("unreadable", str(error))
