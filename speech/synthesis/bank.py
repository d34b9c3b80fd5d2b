"""A Cantonese voice made of recorded syllables, which the user adds from a folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

import av
import av.filter
import numpy as np

from speech import audio
from speech.audio import SAMPLE_RATE, Samples
from speech.downloads import models_home
from speech.errors import SpeechError
from speech.languages.cantonese.text.jyutping import is_syllable
from speech.spectrum import FRAME_SAMPLES, levels_db

MODEL = "cantonese-syllables"

_SUFFIXES = (".wav", ".mp3", ".ogg", ".opus", ".flac", ".m4a", ".aac", ".webm", ".aiff")
_NORMAL_S = 0.34
_SLOW_GAP_S = 0.18
_FADE_SAMPLES = 80


def find(folder: Path) -> dict[str, Path]:
    """The recordings in a folder, at any depth, that are named after a Jyutping syllable, such as `nei5.mp3`."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)
    return {path.stem.lower(): path for path in paths if is_syllable(path.stem.lower())}


def gather(source: Path, folder: Path, progress: Callable[[int, int], None]) -> None:
    """Copy the syllables in `source` to `folder`, trimmed and at one level. Progress is in bytes."""
    recordings = find(source)
    if not recordings:
        raise SpeechError("There are no recordings named after Jyutping syllables there, such as nei5.mp3.")
    done, total = 0, sum(path.stat().st_size for path in recordings.values())
    for syllable, path in recordings.items():
        try:
            (folder / f"{syllable}.wav").write_bytes(audio.to_wav(_tidy(audio.decode(path, max_s=6))))
        except SpeechError as error:
            raise SpeechError(f"{path.name}: {error}") from error
        done += path.stat().st_size
        progress(done, total)


def has(syllables: Sequence[str]) -> bool:
    return all(_path(syllable).is_file() for syllable in syllables)


def speak(syllables: Sequence[str], *, slow: bool) -> Samples:
    """The recordings keep their own pitch. At normal speed, they are shortened to the pace of careful speech."""
    gap = np.zeros(round(_SLOW_GAP_S * SAMPLE_RATE), np.float32)
    recordings = [audio.decode(_path(syllable)) for syllable in syllables]
    pieces = [np.append(samples, gap) if slow else _shorten(samples) for samples in recordings[:-1]]
    return np.concatenate([*pieces, recordings[-1], gap])


def _path(syllable: str) -> Path:
    return models_home() / MODEL / f"{syllable}.wav"


def _tidy(samples: Samples) -> Samples:
    levels = levels_db(samples)
    if not len(levels) or levels.max() < -60:
        raise SpeechError("The recording is silent.")
    audible = np.flatnonzero(levels > levels.max() - 35)
    kept = samples[max(0, audible[0] - 1) * FRAME_SAMPLES : (audible[-1] + 1) * FRAME_SAMPLES]
    return _fade(kept * min(10 ** ((-16 - levels.max()) / 20), 0.95 / np.abs(kept).max()))


def _shorten(samples: Samples) -> Samples:
    tempo = min(2.0, len(samples) / SAMPLE_RATE / _NORMAL_S)
    if tempo <= 1:
        return samples
    frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
    frame.sample_rate = SAMPLE_RATE
    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=SAMPLE_RATE, format="flt", layout="mono")
    graph.link_nodes(source, graph.add("atempo", f"{tempo:.3f}"), graph.add("abuffersink")).configure()
    graph.push(frame)
    graph.push(None)
    blocks = []
    try:
        while True:
            blocks.append(graph.pull().to_ndarray()[0])
    except av.EOFError:
        return _fade(np.concatenate(blocks))


def _fade(samples: Samples) -> Samples:
    edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return (samples * np.minimum(edge / _FADE_SAMPLES, 1)).astype(np.float32)
