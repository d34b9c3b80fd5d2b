"""Trains the lesson head, which tells speech from other sound and one voice from another, and counts syllables.

`python -m speech.training.lesson TRAIN.jsonl`, with speechocean762's training split.
"""

from pathlib import Path

import click
import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional
from tqdm import tqdm, trange

from speech.lesson import cells
from speech.training.lesson_rooms import CROWD, NOBODY, rooms

_ROOMS = 3000
_BATCH = 24
_VOICE_WIDTH = 96
_REACH = 8
"""A voice is learned from the cells of the same speaker within so many of each other."""


class Head(nn.Module):
    def __init__(self, sample: torch.Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", sample.mean((0, 1)))
        self.register_buffer("scale", 1 / sample.std((0, 1)))
        self.dropout = nn.Dropout(0.2)
        inputs = sample.shape[2]
        # A voice is read from each cell alone, so that it does not leak across a change of speaker.
        self.voice = nn.Sequential(nn.Linear(inputs, 256), nn.GELU(), nn.Linear(256, _VOICE_WIDTH))
        self.talk = nn.Sequential(
            *(nn.Conv1d(inputs, 48, 1), nn.GELU()),
            *(nn.Conv1d(48, 48, 5, padding=2, padding_mode="replicate"), nn.GELU()),
            nn.Conv1d(48, 2, 1),
        )

    def raw(self, features: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        x = self.dropout((features - self.mean) * self.scale)
        logits, counts = self.talk(x.transpose(1, 2)).float().unbind(1)
        return logits, functional.softplus(counts), self.voice(x).float()

    def forward(self, features: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        logits, counts, voices = self.raw(features)
        return logits.sigmoid(), counts, voices


def _loss(
    head: Head, centres: torch.Tensor, features: torch.Tensor, speakers: torch.Tensor, syllables: torch.Tensor
) -> torch.Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        logits, counts, voices = head.raw(features.float())
    detection = functional.binary_cross_entropy_with_logits(logits, (speakers != NOBODY).float())
    missed = (counts - syllables).sum(1) * (speakers[:, 0] != CROWD)
    at = torch.arange(speakers.shape[1])
    together = (speakers[:, :, None] == speakers[:, None]) & ((at[:, None] - at).abs() <= _REACH)
    chosen = (speakers >= 0) & (torch.rand(speakers.shape) < 0.3)
    pooled, labels = (together.float() @ voices)[chosen], speakers[chosen]
    # Additive-margin softmax (Wang et al. 2018).
    cosines = functional.normalize(pooled) @ functional.normalize(centres).T
    identity = functional.cross_entropy(20 * (cosines - 0.15 * functional.one_hot(labels, len(centres))), labels)
    return detection + 0.05 * missed.abs().mean() + 0.3 * identity


def train(
    features: NDArray[np.float16], speakers: NDArray[np.int64], syllables: NDArray[np.float32], epochs: int = 10
) -> Head:
    torch.manual_seed(0)
    examples = [torch.from_numpy(array) for array in (features, speakers, syllables)]
    head = Head(examples[0][:300].float())
    centres = nn.Parameter(torch.randn(int(speakers.max()) + 1, _VOICE_WIDTH) * 0.05)
    optimiser = torch.optim.AdamW([*head.parameters(), centres], weight_decay=0.1, fused=True)
    steps = epochs * -(-len(features) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps, pct_start=0.1)
    for _ in (progress := trange(epochs, desc="Lesson head")):
        for batch in torch.randperm(len(features)).split(_BATCH):
            loss = _loss(head, centres, *(array[batch] for array in examples))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        progress.set_postfix(loss=loss.item())
    return head.eval()


def export(head: Head, path: Path) -> None:
    window = head.mean.repeat(1, cells.WINDOW_SAMPLES // cells.CELL_SAMPLES, 1)
    names = ["speech", "syllables", "voices"]
    torch.onnx.export(head, (window,), path, input_names=["features"], output_names=names, dynamo=False)


@click.command()
@click.argument("manifest", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(manifest: Path) -> None:
    examples = [
        (cells.features(room.sound).astype(np.float16), room.speakers, room.syllables)
        for room in tqdm(rooms(manifest, _ROOMS), "Rooms", _ROOMS)
    ]
    features, speakers, syllables = map(np.array, zip(*examples, strict=True))
    export(train(features, speakers, syllables), cells.HEAD_PATH)


if __name__ == "__main__":
    main()
