"""Whisper's encoder, run on just a clip's own frames. Every score and every scene turn rests on this one pass."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from speech import runtime
from speech.audio import Samples
from speech.downloads import model_folder
from speech.spectrum import FRAME_SAMPLES, levels_db, log_mel

MODEL = "whisper-base"
LAYERS = 6
WIDTH = 512

Features = NDArray[np.float32]

# The heads learn from sentences, and attention costs the square of the length: a passage goes in sentence-sized windows.
_LONGEST_FRAMES = 700
_SHORTEST_FRAMES = 250
_CONTEXT_FRAMES = 15


def prepare(model: str = MODEL, layers: int | None = None) -> Path:
    """The ONNX file of a downloaded Whisper model's encoder, or of its first `layers`, built on first use."""
    path = model_folder(model) / (f"encoder-1-first-{layers}.onnx" if layers else "encoder-1.onnx")
    if not path.exists():
        import tempfile

        from speech.encoder_graph import build

        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.write_bytes(build(path.parent, layers).SerializeToString())
            draft.replace(path)
    return path


@cache
def load() -> onnxruntime.InferenceSession:
    return runtime.session(prepare())


def encode(samples: Samples) -> Features:
    """The output of each layer, shape (LAYERS, len(samples) // 320, WIDTH): one frame every 20 ms."""
    frames = len(samples) // FRAME_SAMPLES
    features = np.empty((LAYERS, frames, WIDTH), np.float32)
    names = [f"layer{number + 1}" for number in range(LAYERS)]
    for start, end in windows(samples):
        left, right = max(0, start - _CONTEXT_FRAMES), min(frames, end + _CONTEXT_FRAMES)
        mel = log_mel(samples[left * FRAME_SAMPLES : right * FRAME_SAMPLES])
        for layer, output in zip(features, load().run(names, {"mel": mel[None]}), strict=True):
            layer[start:end] = output[0, start - left : end - left]
    return features


def side_by_side(layers: Features) -> NDArray[np.float32]:
    """Some layers as one row a frame, which is how the heads read them."""
    return np.concatenate(layers, axis=1)


def windows(samples: Samples) -> Iterator[tuple[int, int]]:
    """Frame ranges that cover the recording, cut at its quietest moments."""
    levels = levels_db(samples)
    start = 0
    while len(levels) - start > _LONGEST_FRAMES:
        low, high = start + _SHORTEST_FRAMES, min(start + 2 * _SHORTEST_FRAMES, len(levels) - _SHORTEST_FRAMES)
        span = 15
        end = low + span // 2 + int(np.convolve(levels[low:high], np.ones(span), "valid").argmin())
        yield start, end
        start = end
    if start < len(levels):
        yield start, len(levels)
