"""Decides whether a Cantonese recording can be judged against its prompt at all."""

from collections.abc import Sequence

import numpy as np

from speech.languages import Evidence
from speech.languages.cantonese.segments import likelihoods
from speech.languages.cantonese.sounds import indices
from speech.languages.cantonese.syllables import Syllable
from speech.result import Status


def refusal(evidence: Evidence, syllables: Sequence[Syllable]) -> Status | None:
    if (evidence.log_probs.argmax(axis=1) == 0).all():
        return "no_speech"
    if evidence.hearing.contrast_db < 10:
        return "too_noisy"
    fits = np.array(
        [[likelihoods(each, part)[at] for part, at in enumerate(indices(each.reading))] for each in syllables]
    )
    return "off_script" if not syllables or (len(syllables) > 1 and (fits < -4).mean() > 0.55) else None
