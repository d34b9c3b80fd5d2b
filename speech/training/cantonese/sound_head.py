"""Trains the head that hears initials and finals."""

from collections.abc import Callable, Sequence
from copy import deepcopy

import numpy as np
import torch
from torch import nn

from speech.languages.cantonese.sounds import SEGMENTS, SYMBOLS
from speech.training import ctc_head
from speech.training.cantonese import english
from speech.training.cantonese.examples import UNLABELLED, Labelled
from speech.training.ctc_head import CtcHead, Example

_ENGLISH_WEIGHT = 0.5
_TO_ENGLISH = nn.functional.one_hot(torch.tensor(english.COLUMNS), len(english.COLUMNS)).float()

Share = tuple[Sequence[Example], int]
"""Examples of one kind, and how many of them an epoch takes."""


def train(shares: Sequence[Share], *, epochs: int, start: CtcHead | None = None, rate: float = 2e-3) -> CtcHead:
    """`Labelled` examples are Cantonese; plain ones are English. With `start`, a copy of that head learns on."""
    torch.manual_seed(0)
    sample = np.concatenate([example.features[::4] for examples, _ in shares for example in examples[:150]])
    head = deepcopy(start) or CtcHead(sample, len(SYMBOLS) + SEGMENTS + len(english.OWN), blocks=3)
    ctc_head.train(head, _drawing(shares), epochs=epochs, rate=rate, loss=_loss)
    return head


def _drawing(shares: Sequence[Share]) -> Callable[[np.random.Generator], list[Example]]:
    return lambda rng: [
        examples[index % len(examples)]
        for examples, count in shares
        if examples
        for index in rng.permutation(max(count, len(examples)))[:count]
    ]


def _loss(head: CtcHead, batch: Sequence[Example]) -> torch.Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        symbols, segments, own = head(ctc_head.padded(head, batch)).split(
            [len(SYMBOLS), SEGMENTS, len(english.OWN)], -1
        )
    cantonese = {row: example for row, example in enumerate(batch) if isinstance(example, Labelled)}
    others = [row for row in range(len(batch)) if row not in cantonese]
    loss = torch.zeros(())
    if cantonese:
        rows = list(cantonese)
        labels = torch.full((len(rows), segments.shape[1]), UNLABELLED)
        for label, example in zip(labels, cantonese.values(), strict=True):
            label[: len(example.frames)] = torch.tensor(example.frames)
        frames = nn.functional.cross_entropy(
            segments[rows].flatten(0, 1),
            labels.flatten(),
            ignore_index=UNLABELLED,
            reduction="sum",
            label_smoothing=0.03,
        ) / (labels != UNLABELLED).sum().clamp(min=1)
        loss = loss + len(rows) * (ctc_head.ctc(symbols[rows].log_softmax(-1), list(cantonese.values())) + 0.5 * frames)
    if others:
        merged = (torch.cat([symbols[others], own[others]], -1).softmax(-1) @ _TO_ENGLISH + 1e-12).log()
        loss = loss + _ENGLISH_WEIGHT * len(others) * ctc_head.ctc(merged, [batch[row] for row in others])
    return loss / len(batch)
