"""A small CTC head on the frozen encoder: its network, its training and its export."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from tqdm import trange

from speech.graph import LogProbs

ANY_SOUND = -1
"""In an example's sounds: something was said here, but not what the text asks for."""


@dataclass(frozen=True, eq=False)
class Example:
    features: NDArray[np.float16]
    """Shape (frames, inputs): the chosen layers side by side."""
    sounds: tuple[int, ...]


class CtcHead(nn.Module):
    """Standardise, project, and look at the neighbouring frames. Its short sight keeps it from guessing by the word."""

    def __init__(self, sample: NDArray[np.float16], symbols: int, *, width: int = 256, blocks: int = 2) -> None:
        super().__init__()
        frames = torch.tensor(sample).float()
        self.register_buffer("mean", frames.mean(0))
        self.register_buffer("scale", 1 / (frames.std(0) + 1e-3))
        self.project = nn.Linear(sample.shape[1], width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(blocks + 1))
        self.convolutions = nn.ModuleList(nn.Conv1d(width, width, 5, padding=2) for _ in range(blocks))
        self.dropout = nn.Dropout1d(0.1)
        self.output = nn.Linear(width, symbols)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        """(batch, frames, inputs) to log-probabilities (batch, frames, symbols)."""
        return self.output(self.hidden(features)).float().log_softmax(-1)

    def hidden(self, features: torch.Tensor) -> torch.Tensor:
        scale = self.scale
        if self.training:
            scale = scale * (torch.rand(len(features), 1, len(scale)) > 0.15) / 0.85
        x = self.project((features - self.mean.to(features.dtype)) * scale.to(features.dtype))
        for norm, convolution in zip(self.norms, self.convolutions, strict=False):
            x = x + nn.functional.gelu(convolution(self.dropout(norm(x).transpose(1, 2)))).transpose(1, 2)
        return self.norms[-1](x)

    @torch.no_grad()
    def log_probs(self, features: NDArray[np.floating[Any]]) -> LogProbs:
        return self.eval()(torch.tensor(features).float()[None])[0].numpy()


def batches(lengths: Sequence[int], size: int, rng: np.random.Generator) -> list[NDArray[np.intp]]:
    """Shuffled batches of indices, each of about equal lengths so that little is padding."""
    order = np.argsort(np.array(lengths) * rng.uniform(0.9, 1.1, len(lengths)))
    return [order[start : start + size] for start in rng.permutation(np.arange(0, len(order), size))]


def padded(head: CtcHead, batch: Sequence[Example]) -> torch.Tensor:
    """A batch's features, in bfloat16."""
    lengths = [len(example.features) for example in batch]
    # Few distinct shapes let oneDNN reuse its kernels.
    features = head.mean.bfloat16().repeat(len(batch), -(-max(lengths) // 16) * 16, 1)
    for row, example in zip(features, batch, strict=True):
        row[: len(example.features)] = torch.tensor(example.features)
    return features


def ctc(log_probs: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
    """The CTC loss for each sound."""
    lengths = [len(example.features) for example in batch]
    # ANY_SOUND is one more column. ctc_loss's gradient is right only for a distribution, so normalise and add back.
    extended = torch.cat([log_probs, log_probs[..., 1:].logsumexp(-1, keepdim=True) - 1], -1)
    inside = torch.arange(extended.shape[1]) < torch.tensor(lengths)[:, None]
    targets = torch.tensor([sound for example in batch for sound in example.sounds], dtype=torch.long)
    loss = nn.functional.ctc_loss(
        extended.log_softmax(-1).transpose(0, 1),
        targets % extended.shape[-1],
        lengths,
        [len(example.sounds) for example in batch],
        reduction="sum",
        zero_infinity=True,
    )
    return (loss - (extended.logsumexp(-1) * inside).sum()) / max(1, len(targets))


def ctc_loss(head: CtcHead, batch: Sequence[Example]) -> torch.Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        log_probs = head(padded(head, batch))
    return ctc(log_probs, batch)


def train(
    head: CtcHead,
    draw: Callable[[np.random.Generator], Sequence[Example]],
    *,
    epochs: int,
    rate: float = 2e-3,
    loss: Callable[[Any, Any], torch.Tensor] = ctc_loss,
) -> None:
    """`draw` gives one epoch's examples, so that each epoch can take other copies of a recording."""
    rng = np.random.default_rng(0)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05, fused=True)
    head.train()
    for epoch in (progress := trange(epochs, desc="CTC head")):
        examples = draw(rng)
        groups = batches([len(example.features) for example in examples], 16, rng)
        total = 0.0
        for step, group in enumerate(groups):
            done = (epoch + step / len(groups)) / epochs
            optimiser.param_groups[0]["lr"] = rate * min(0.02 + done * 20, 1.01 - done)
            error = loss(head, [examples[index] for index in group])
            optimiser.zero_grad()
            error.backward()
            nn.utils.clip_grad_norm_(head.parameters(), 2.0)
            optimiser.step()
            total += error.item()
        progress.set_postfix(loss=total / len(groups))
    head.eval()


def export(head: CtcHead, path: Path) -> None:
    """As ONNX: `features` (1, frames, inputs) to `log_probs` (1, frames, symbols)."""
    torch.onnx.export(
        head.eval(),
        (head.mean.repeat(1, 20, 1),),
        path,
        input_names=["features"],
        output_names=["log_probs"],
        dynamic_axes={"features": {1: "frames"}, "log_probs": {1: "frames"}},
        dynamo=False,
    )
