"""Trains the CTC head that hears English phones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from speech.languages.english import lexicon
from speech.languages.english.acoustics import Frames
from speech.languages.english.phones import COLUMNS, SYMBOLS, bare
from speech.training import ctc_head
from speech.training.ctc_head import ANY_SOUND, CtcHead, Example
from speech.training.english.corpus import RatedSentence, RatedWord

_RIGHT_ENOUGH = 1.3


@dataclass(frozen=True, eq=False)
class Recording:
    sentence: RatedSentence
    copies: Sequence[Frames]


def train(recordings: Sequence[Recording], *, epochs: int = 10) -> CtcHead:
    torch.manual_seed(0)
    targets = [tuple(sound for word in each.sentence.words for sound in _spoken(word)) for each in recordings]

    def draw(rng: np.random.Generator) -> list[Example]:
        return [
            Example(each.copies[int(rng.integers(len(each.copies)))].encoded, sounds)
            for each, sounds in zip(recordings, targets, strict=True)
        ]

    head = CtcHead(np.concatenate([each.copies[0].encoded for each in recordings[::15]]), len(SYMBOLS))
    ctc_head.train(head, draw, epochs=epochs)
    return head


def _spoken(word: RatedWord) -> list[int]:
    """What the learner said, as far as the ratings tell."""
    phones = [bare(phone) for phone in word.phones]
    usual = [bare(phone) for phone in lexicon.readings(word.text.lower())[0].split()]
    if len(usual) == len(phones):
        # The corpus writes the British vowel of "not" as AH, and that of "do" as UH.
        mislabelled = {("AH", "AA"), ("AH", "AO"), ("UH", "UW")}
        phones = [other if (phone, other) in mislabelled else phone for phone, other in zip(phones, usual, strict=True)]
    return [
        COLUMNS[p] if rating >= _RIGHT_ENOUGH else ANY_SOUND
        for p, rating in zip(phones, word.phone_ratings, strict=True)
    ]
