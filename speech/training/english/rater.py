"""The rater head: from each phone's description to the experts' phone, word and sentence ratings, learned together."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from speech.languages.english.phones import SYMBOLS
from speech.training.ctc_head import batches
from speech.training.english.examples import Example

Ratings = tuple[Tensor, Tensor, Tensor]
"""Phones (batch, phones, 3), words (batch, words, 2) and sentences (batch, 4), from 0 to 1."""

_WIDTH = 96
_KEPT = 0.7
"""The share of the encoder's channels that a training example shows."""


class Rater(nn.Module):
    def __init__(self, sample: Sequence[Example], *, recurrent: bool) -> None:
        super().__init__()
        width = _WIDTH
        pooled = torch.tensor(np.concatenate([each.description.pooled for each in sample])).float()
        self.register_buffer("mean", pooled.mean(0))
        self.register_buffer("scale", 1 / pooled.std(0))
        self.voice = nn.Linear(pooled.shape[1], width)
        self.measures = nn.Linear(sample[0].description.measures.shape[1], width)
        self.expected = nn.Embedding(len(SYMBOLS), 2 * width)
        nn.init.normal_(self.expected.weight, std=0.2)
        self.mix = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * width, width), nn.GELU(), nn.LayerNorm(width))
        self.neighbours = nn.Conv1d(width, width, 3, padding=1)
        self.context = nn.GRU(width, width // 2, batch_first=True, bidirectional=True) if recurrent else None
        self.phone = _output(3 * width, 1)
        self.stress_and_match = _output(2 * width, 2)
        self.word = _output(3 * width, 2)
        self.attention = nn.Linear(width, 2)
        self.sentence = _output(3 * width, 4)

    def forward(self, pooled: Tensor, measures: Tensor, sounds: Tensor, members: Tensor) -> Ratings:
        """`members` (batch, words, phones) is 1 where a phone is in a word."""
        present = members.sum(1)[..., None]
        scale = self.scale
        if self.training:
            scale = scale * (torch.rand(len(pooled), 1, len(scale)) < _KEPT) / _KEPT
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            voice = self.voice((pooled - self.mean) * scale).float()
        gate, shift = self.expected(sounds).chunk(2, -1)
        own = (
            self.mix(torch.cat([voice * (1 + gate), nn.functional.gelu(self.measures(measures) + shift)], -1)) * present
        )
        x = own + nn.functional.gelu(self.neighbours(own.transpose(1, 2))).transpose(1, 2)
        if self.context is not None:
            x = x + self.context(x)[0]
        weights = self.attention(x).clamp(-8, 8).exp()
        whole = present.transpose(1, 2)
        mean = _mean(whole, x)
        word_mean = _mean(members, x)
        words = self.word(
            torch.cat([word_mean, _mean(members * weights[:, None, :, 0], x), mean.expand_as(word_mean)], -1)
        )
        phones = self.phone(torch.cat([x, members.transpose(1, 2) @ word_mean, mean.expand_as(x)], -1))
        sentence = self.sentence(torch.cat([mean, _mean(whole * weights[:, None, :, 1], x), _mean(whole, voice)], -1))
        stress = self.stress_and_match(torch.cat([x, members.transpose(1, 2) @ word_mean], -1))
        return torch.cat([phones, stress], -1), words, sentence[:, 0]


def _output(inputs: int, outputs: int) -> nn.Module:
    last = nn.Linear(64, outputs)
    nn.init.constant_(last.bias, 1.5)
    return nn.Sequential(nn.Dropout(0.15), nn.Linear(inputs, 64), nn.GELU(), last, nn.Sigmoid())


def _mean(weights: Tensor, x: Tensor) -> Tensor:
    return weights @ x / (weights.sum(-1, keepdim=True) + 1e-6)


class Panel(nn.Module):
    """The mean of several raters."""

    def __init__(self, raters: Sequence[Rater]) -> None:
        super().__init__()
        self.raters = nn.ModuleList(raters)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(
            torch.stack(level).mean(0) for level in zip(*(rater(*inputs) for rater in self.raters), strict=True)
        )


def inputs(batch: Sequence[Example]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    pooled, measures, sounds, word = (
        pad_sequence([torch.from_numpy(getattr(each.description, name)) for each in batch], True, padding)
        for name, padding in (("pooled", 0), ("measures", 0), ("sounds", 0), ("word", -1))
    )
    return pooled.float(), measures, sounds, (word[:, None] == torch.arange(word.max() + 1)[:, None]).float()


def train(draw: Callable[[np.random.Generator], Sequence[Example]], *, seed: int, epochs: int = 12) -> Rater:
    """`draw` gives one epoch's examples. The seed also picks the network and the loss, so that a panel's errors differ."""
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    rater = Rater(draw(rng)[::10], recurrent=seed % 2 == 1)
    error = nn.functional.binary_cross_entropy if seed % 4 in (1, 2) else _squared
    optimiser = torch.optim.AdamW(rater.parameters(), weight_decay=0.1, fused=True)
    for epoch in range(epochs):
        examples = draw(rng)
        groups = batches([len(each.phones) for each in examples], 32, rng)
        for step, group in enumerate(groups):
            done = (epoch + step / len(groups)) / epochs
            optimiser.param_groups[0]["lr"] = 2e-3 * min(0.02 + done * 15, 1.01 - done)
            batch = [examples[index] for index in group]
            levels = zip(rater(*inputs(batch)), ("phones", "words", "sentence"), strict=True)
            loss = torch.stack(
                [_loss(error, given, [getattr(each, level) for each in batch]) for given, level in levels]
            ).sum()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(rater.parameters(), 1.0)
            optimiser.step()
    return rater.eval()


def _squared(predicted: Tensor, target: Tensor, reduction: str) -> Tensor:
    return 4 * nn.functional.mse_loss(predicted, target, reduction=reduction)


def _loss(error: Callable[..., Tensor], predicted: Tensor, ratings: Sequence[np.ndarray]) -> Tensor:
    target = pad_sequence([torch.from_numpy(rating) for rating in ratings], True, np.nan)
    known = ~target.isnan()
    return error(predicted[known], target[known], reduction="sum") / known.sum().clamp(min=1)


def export(panel: Panel, sample: Example, path: Path) -> None:
    phones = {1: "phones"}
    torch.onnx.export(
        panel.eval(),
        inputs([sample]),
        path,
        input_names=["pooled", "measures", "sounds", "members"],
        output_names=["phone_ratings", "word_ratings", "sentence_ratings"],
        dynamic_axes={"pooled": phones, "measures": phones, "sounds": phones, "members": {1: "words", 2: "phones"}},
        dynamo=False,
    )
