"""The trained parts of the Cantonese scorer, loaded from one folder when first needed."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from speech import encoder, runtime
from speech.errors import SpeechError
from speech.graph import LogProbs
from speech.hearing import Hearing
from speech.languages.cantonese.sounds import LAYERS
from speech.languages.cantonese.syllables import outputs

SOUNDS, TONES, TABLES = "cantonese-sounds.onnx", "cantonese-tones.onnx", "cantonese-tables.npz"
FORMAT = 1


@dataclass(frozen=True)
class Heads:
    folder: Path

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(self._path(name).read_bytes() for name in (SOUNDS, TONES, TABLES))).hexdigest()

    @cached_property
    def tables(self) -> dict[str, np.ndarray]:
        """`syllables`: the log prior of each initial with each final. `speakers`: those that the heads learnt from.

        `tone_weights` and `tone_scatter` are the model of running speech.
        """
        with np.load(self._path(TABLES)) as file:
            if file["format"] != FORMAT:
                raise SpeechError(f"The Cantonese heads in {self.folder} are for another version. Train them again.")
            return dict(file)

    def sounds(self, hearing: Hearing) -> tuple[LogProbs, LogProbs]:
        """The CTC output and the frame output."""
        windows = (
            encoder.side_by_side(hearing.features[LAYERS, start:end]) for start, end in encoder.windows(hearing.samples)
        )
        return outputs(np.vstack([self._sounds.run(None, {"features": window[None]})[0][0] for window in windows]))

    def tones(
        self, features: NDArray[np.float32], expected: NDArray[np.float32]
    ) -> tuple[LogProbs, NDArray[np.float32]]:
        """For each syllable: log-probabilities of the six tones and of none; and the five-level scale."""
        log_probs, scale = self._tones.run(None, {"features": features[None], "expected": expected[None]})
        return log_probs[0], scale[0]

    @cached_property
    def _sounds(self) -> onnxruntime.InferenceSession:
        return runtime.session(self._path(SOUNDS))

    @cached_property
    def _tones(self) -> onnxruntime.InferenceSession:
        return runtime.session(self._path(TONES))

    def _path(self, name: str) -> Path:
        if not (self.folder / name).is_file():
            raise SpeechError(f"The folder of Cantonese heads, {self.folder}, has no {name}.")
        return self.folder / name
