"""Cantonese, as the engine sees it."""

import os
from pathlib import Path
from weakref import WeakKeyDictionary

import assets
from speech.alignment import Leniency
from speech.graph import LogProbs
from speech.hearing import Hearing
from speech.languages import Evidence, Judgement, Language
from speech.languages.cantonese import advice, judging, refusal, sounds, text
from speech.languages.cantonese.heads import Heads
from speech.languages.cantonese.syllables import Syllable, examine
from speech.result import Status

# Raise this with any change to the code that moves a score. New heads change the version by themselves.
_METHOD = 1


class Cantonese:
    sample_text = "早晨"
    leniency = Leniency()
    read = staticmethod(text.read)
    sounds = staticmethod(sounds.sounds)
    advise = staticmethod(advice.advise)

    def __init__(self, folder: Path) -> None:
        self.heads = Heads(folder)
        # The engine asks in steps, and each step needs what the one before has worked out.
        self._outputs: WeakKeyDictionary[Hearing, tuple[LogProbs, LogProbs]] = WeakKeyDictionary()
        self._examined: WeakKeyDictionary[Evidence, dict[int, Syllable]] = WeakKeyDictionary()

    @property
    def version(self) -> str:
        return f"yue-{_METHOD}-{self.heads.digest[:8]}"

    def log_probs(self, hearing: Hearing) -> LogProbs:
        return self._heard(hearing)[0]

    def refusal(self, evidence: Evidence) -> Status | None:
        return refusal.refusal(evidence, list(self._syllables(evidence).values()))

    def judge(self, evidence: Evidence) -> Judgement:
        return judging.judge(self.heads, evidence, self._syllables(evidence))

    def _heard(self, hearing: Hearing) -> tuple[LogProbs, LogProbs]:
        if hearing not in self._outputs:
            self._outputs[hearing] = self.heads.sounds(hearing)
        return self._outputs[hearing]

    def _syllables(self, evidence: Evidence) -> dict[int, Syllable]:
        if evidence not in self._examined:
            said = {index: word for index, word in enumerate(evidence.alignment.words) if word}
            found = examine(*self._heard(evidence.hearing), list(said.values())) if said else []
            self._examined[evidence] = dict(zip(said, found, strict=True))
        return self._examined[evidence]


LANGUAGE: Language = Cantonese(Path(os.environ.get("CLASSROOM_CANTONESE_HEADS") or assets.ROOT / "heads"))
