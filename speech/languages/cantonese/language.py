"""Cantonese, as the engine sees it."""

import os
from pathlib import Path
from weakref import WeakKeyDictionary

import assets
from speech.alignment import Leniency
from speech.graph import LogProbs
from speech.hearing import Hearing
from speech.languages import Evidence, Judgement, Language
from speech.languages.cantonese import advice, judging, sounds, text
from speech.languages.cantonese.heads import Heads
from speech.languages.cantonese.syllables import examine
from speech.languages.cantonese.text.jyutping import split
from speech.refusal import Limits
from speech.result import Kind

# Raise this with any change to the code that moves a score. New heads change the version by themselves.
_METHOD = 1
_KINDS: tuple[Kind, ...] = ("initial", "final", "tone")


class Cantonese:
    sample_text = "早晨"
    leniency = Leniency()
    limits = Limits(lead_db=10, agreement=0.53, misfit=0.23)
    read = staticmethod(text.read)
    sounds = staticmethod(sounds.sounds)
    advise = staticmethod(advice.advise)

    def __init__(self, folder: Path) -> None:
        self.heads = Heads(folder)
        # The engine asks for the CTC output first, and judging needs the frame output of the same pass.
        self._outputs: WeakKeyDictionary[Hearing, tuple[LogProbs, LogProbs]] = WeakKeyDictionary()

    @property
    def version(self) -> str:
        return f"yue-{_METHOD}-{self.heads.digest[:8]}"

    def units(self, reading: str) -> list[tuple[Kind, str]]:
        return list(zip(_KINDS, split(reading), strict=True))

    def log_probs(self, hearing: Hearing) -> LogProbs:
        return self._heard(hearing)[0]

    def judge(self, evidence: Evidence) -> Judgement:
        said = {index: word for index, word in enumerate(evidence.alignment.words) if word}
        found = examine(*self._heard(evidence.hearing), list(said.values()))
        return judging.judge(self.heads, evidence, dict(zip(said, found, strict=True)))

    def _heard(self, hearing: Hearing) -> tuple[LogProbs, LogProbs]:
        if hearing not in self._outputs:
            self._outputs[hearing] = self.heads.sounds(hearing)
        return self._outputs[hearing]


LANGUAGE: Language = Cantonese(Path(os.environ.get("CLASSROOM_CANTONESE_HEADS") or assets.ROOT / "heads"))
