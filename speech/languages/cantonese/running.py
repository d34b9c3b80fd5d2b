"""Tones in running speech: how well each would explain a syllable's pitch, and that of its neighbours.

A regression gives each syllable's expected pitch from its own tone and the tones round it. What is left is normal, with
a height, a slope and a slow drift that the whole phrase shares. So the other syllables say where this one should be.
"""

import numpy as np
from numpy.typing import NDArray

from speech.ctc import normalised
from speech.languages.cantonese.contours import Array, Contours

Tones = NDArray[np.int64]
"""Counted from 0."""

JOINED_S = 0.15
POINTS = [2, 5, 8]
"""Of a contour's points, those that are modelled."""
SHARES = np.array([[0.23, 0.19, 0.16, 0.17, 0.11, 0.14], [0.33, 0.04, 0.26, 0.01, 0.01, 0.35]])
"""How common each tone is, in open and in checked syllables."""

_SPANS = np.array([0.7, 1.0, 1.4])
"""Flat, usual and lively speakers."""
_TAILS = 20
_SHIFTS = np.array([0.0, 6.0, -6.0])
_ASTRAY = -2.0
"""The log odds of such a shift."""


def design(contours: Contours, tones: Tones) -> Array:
    """The regression's inputs, a row for each syllable. `tones` may hold several sequences, along its last axis."""
    own, count = np.eye(6)[tones], tones.shape[-1]
    joined = (contours.pause_s < JOINED_S)[:, None]
    before, after = np.roll(own * joined, 1, axis=-2), np.roll(own, -1, axis=-2) * joined
    length = np.log(contours.length_s.clip(0.05, 0.3) / 0.15)[:, None]
    voiced, place = contours.voiced_initial[:, None] - 0.5, np.arange(count)[:, None]
    weak = [
        *(own * contours.checked[:, None], own * ~joined, own * (place / count - 0.5)),
        *(before * voiced, before * length, np.roll(before * joined, 1, axis=-2)),
    ]
    general = np.hstack([voiced, length, place == 0, place == count - 1, np.log1p(place), place / count])
    # The ridge penalty is the same for every column, so a column's size says how far it is trusted.
    parts = [
        3 * own,
        own * length,
        before,
        0.7 * after,
        *(each / 2 for each in weak),
        2 * np.broadcast_to(general, own.shape),
    ]
    return np.concatenate(parts, axis=-1)


def log_probs(weights: Array, scatter: Array, contours: Contours, tones: Tones) -> Array:
    """For each syllable: of the six tones, and last of a pitch that is far off any of them.

    Each is judged with the others at their `tones`. Its own plays no part.
    """
    count, at = len(tones), np.arange(len(tones))
    pitch = np.nan_to_num(contours.semitones[:, POINTS] - np.nanmedian(contours.semitones))
    tried = np.where(np.eye(count, dtype=bool)[:, None], np.arange(6)[:, None], tones)
    left = pitch - _SPANS[:, None, None, None, None] * (design(contours, tried) @ weights)
    precision = np.linalg.inv(_covariance(scatter, contours))
    pulls = (left.reshape(-1, len(precision)) @ precision).reshape(left.shape)
    own_precision = precision.reshape(count, len(POINTS), count, -1)[at, :, at]
    # How far each syllable is from where the others would put it, as it is and had it been said higher or lower.
    off = (
        np.einsum("kstp,kpq->sktq", pulls[:, at, :, at], np.linalg.inv(own_precision))
        - _SHIFTS[:, None, None, None, None]
    )
    own = ((off @ own_precision) * off).sum(axis=-1)
    # Its own share of the misfit has heavy tails: one odd syllable is no strong evidence for any tone.
    fit = (own[0] - (pulls * left).sum(axis=(-2, -1)) - (_TAILS + len(POINTS)) * np.log1p(own / _TAILS)) / 2
    in_tune, high, low = np.logaddexp.reduce(fit, axis=1) + np.log(SHARES[contours.checked * 1])
    # Tone 1 said higher, or tone 4 lower, is still that tone.
    astray = np.logaddexp.reduce(np.hstack([high[:, 1:], np.delete(low, 3, axis=1)]), axis=1) + _ASTRAY
    return normalised(np.column_stack([in_tune, astray]))


def _covariance(scatter: Array, contours: Contours) -> Array:
    """In semitones squared, over every point of the phrase."""
    count, size = len(contours.checked), len(POINTS)
    place = np.linspace(-0.5, 0.5, count)
    # After a pause, the drift starts almost afresh.
    clock = np.arange(count) + 3 * np.append(0, np.cumsum(contours.pause_s[:-1] > JOINED_S))
    levels = 400 + 9 * np.outer(place, place) + 3 * 0.85 ** abs(clock[:, None] - clock) + 0.4 * np.eye(count)
    # Where the tracker is unsure the pitch counts for less, and with no voice for nothing.
    doubt = 0.05 + 15 * (1 - contours.confidence[:, POINTS]) ** 2 + 1e3 * np.isnan(contours.semitones[:, POINTS])
    covariance = np.kron(levels, np.ones((size, size))) + np.kron(np.eye(count), scatter) + np.diag(doubt.ravel())
    # The last syllable carries the sentence's intonation too.
    rise = np.linspace(0, 2.4, size)
    covariance[-size:, -size:] += np.outer(rise, rise)
    return covariance
