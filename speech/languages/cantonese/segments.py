"""Judges a syllable's initial and final."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from speech.languages.cantonese import mergers
from speech.languages.cantonese.sounds import indices
from speech.languages.cantonese.syllables import Syllable
from speech.languages.cantonese.text.jyutping import FINALS, INITIALS
from speech.languages.cantonese.verdicts import grade
from speech.result import Unit

_KINDS: tuple[Literal["initial", "final"], ...] = ("initial", "final")
_NAMES = (INITIALS, FINALS)
_OPINIONS = np.array([0.3, 1.0])
_PRIOR_WEIGHT = 0.5
_WRONG_BELOW = (-2.7, -3.2)


def likelihoods(syllable: Syllable, part: int) -> NDArray[np.float64]:
    """How well each initial (part 0) or final (part 1) fits, from the sound alone, as log-probabilities."""
    fit = _OPINIONS @ (syllable.initials, syllable.finals)[part]
    return fit - np.logaddexp.reduce(fit)


def judge(
    syllable: Syllable, reading: str, prior: NDArray[np.float64], *, tolerate_mergers: bool, caution: float
) -> list[Unit]:
    """`prior` says how common each initial is with each final. It helps to name what was heard, and no more."""
    expected = indices(reading)
    accepted = np.array([expected, *map(indices, mergers.variants(reading) if tolerate_mergers else ())])
    units = []
    for part, (kind, names) in enumerate(zip(_KINDS, _NAMES, strict=True)):
        fit = likelihoods(syllable, part)
        log_prob = float(np.logaddexp.reduce(fit[np.unique(accepted[:, part])]))
        plausible = fit + _PRIOR_WEIGHT * (prior[:, expected[1]], prior[expected[0]])[part]
        # A rare syllable that was asked for and plainly said is not renamed as a common one.
        heard = int(fit.argmax() if fit.argmax() in accepted[:, part] else plausible.argmax())
        right = heard in accepted[:, part]
        score, verdict = grade(
            max(log_prob, -2.0) if right else log_prob, likeliest=right, wrong_below=caution * _WRONG_BELOW[part]
        )
        remark = "merger" if right and heard != expected[part] else None
        units.append(Unit(kind, names[expected[part]], names[heard], score, verdict, remark))
    return units
