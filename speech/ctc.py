"""How well each sound of a sequence fits a recording, against every sound that could stand in its place."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from speech.graph import LogProbs

_TINY = 1e-300


def normalised(log_weights: NDArray[Any]) -> NDArray[Any]:
    """As log-probabilities along the last axis. SciPy's own would add 0.1 s to a cold start."""
    shifted = log_weights - log_weights.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def substitutions(log_probs: LogProbs, sounds: Sequence[int]) -> NDArray[np.float64]:
    """Shape (sounds, symbols): the CTC log-likelihood of the sequence with sound `i` replaced by each symbol.

    Column 0 is the sequence without that sound. Values are relative to the sequence as given. This is
    segmentation-free goodness of pronunciation (Cao et al. 2024), from one forward and one backward pass. Two equal
    neighbours need no blank between them here. Cost is frames × sounds × symbols: call it a sentence at a time.
    """
    # The floor keeps a long run of unlikely frames within the range of a double.
    probs = np.exp(np.maximum(log_probs - log_probs.max(axis=1, keepdims=True), -25).astype(np.float64))
    before, before_scale = _prefixes(probs, sounds)
    after, after_scale = _prefixes(probs[::-1], sounds[::-1])
    with np.errstate(divide="ignore"):
        # enter[t, i]: the sounds before i fill the frames before t. leave[t, i]: those after i fill the rest.
        enter = np.log(before.sum(axis=0)[:, :-1]) + before_scale[:, None]
        leave = (np.log(after.sum(axis=0)[:, :-1]) + after_scale[:, None])[::-1, ::-1]
        # Without sound i, cut where the sound before it ends, so that no path is counted twice.
        just_ended = np.log(before[0, :, :-1]) + before_scale[:, None]
    total = np.zeros((len(sounds), probs.shape[1]))
    inside = np.zeros_like(total)
    enter_peak, leave_peak = enter.max(axis=0), leave.max(axis=0)
    entering, leaving = np.exp(enter - enter_peak)[:, :, None], np.exp(leave - leave_peak)[:, :, None]
    for frame, emitted in enumerate(probs):
        inside += entering[frame]
        inside *= emitted
        total += inside * leaving[frame + 1]
    total[:, 0] = np.exp(just_ended - enter_peak + leave - leave_peak).sum(axis=0)
    likelihoods = np.log(total + _TINY)
    return likelihoods - likelihoods[np.arange(len(sounds)), list(sounds)][:, None]


def _prefixes(probs: NDArray[np.float64], sounds: Sequence[int]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """`[kind, t, i]`: the first t frames say the first i sounds and end in a sound (0) or blank (1); and log scales."""
    forward = np.zeros((2, len(probs) + 1, len(sounds) + 1))
    sound, blank = forward
    sound[0, 0] = 1.0
    scales = np.ones(len(probs) + 1)
    for frame, (silence, emitted) in enumerate(zip(probs[:, 0], probs[:, list(sounds)], strict=True)):
        either = sound[frame] + blank[frame]
        scales[frame + 1] = scale = either.max()
        blank[frame + 1] = either * (silence / scale)
        sound[frame + 1, 1:] = (sound[frame, 1:] + either[:-1]) * (emitted / scale)
    return forward, np.cumsum(np.log(scales))
