"""English, as the engine sees it."""

import hashlib
from functools import cached_property

import numpy as np
import onnxruntime

import assets
from speech import encoder, runtime
from speech.graph import LogProbs
from speech.hearing import Hearing
from speech.languages import Language
from speech.languages.english import acoustics, advice, judging, phones, text
from speech.refusal import Limits
from speech.result import Kind

PHONE_HEAD = assets.ROOT / "heads" / "english-phones.onnx"

# Raise this with any change to the code that moves a score. New heads change the version by themselves.
_METHOD = 1


class English:
    sample_text = "Good morning"
    leniency = phones.LENIENCY
    limits = Limits(lead_db=7, agreement=0.47, misfit=0.29)
    read = staticmethod(text.read)
    sounds = staticmethod(phones.sounds)
    judge = staticmethod(judging.judge)
    advise = staticmethod(advice.advise)

    @cached_property
    def version(self) -> str:
        heads = hashlib.sha256(PHONE_HEAD.read_bytes() + judging.RATER.read_bytes())
        return f"en-{_METHOD}-{heads.hexdigest()[:8]}"

    @cached_property
    def _head(self) -> onnxruntime.InferenceSession:
        return runtime.session(PHONE_HEAD)

    def units(self, reading: str) -> list[tuple[Kind, str]]:
        return [("phone", phones.bare(phone)) for phone in reading.split()]

    def log_probs(self, hearing: Hearing) -> LogProbs:
        windows = (acoustics.encoded(hearing, start, end) for start, end in encoder.windows(hearing.samples))
        return np.concatenate([self._head.run(None, {"features": window[None]})[0][0] for window in windows])


LANGUAGE: Language = English()
