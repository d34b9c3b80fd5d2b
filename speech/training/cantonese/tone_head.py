"""The network that names tones from pitch, its training and its export."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import nn
from tqdm import trange

from speech.languages.cantonese.contours import inputs
from speech.training.cantonese import tone_speakers
from speech.training.cantonese.tone_speakers import RunningSpeech, Utterance

_BATCH_SYLLABLES = 512
_REAL_SHARE = 0.05


class ToneHead(nn.Module):
    """A syllable is judged by its own pitch and its neighbours', and by the tones that its neighbours should have.

    Its own expected tone never reaches its own output, so the head cannot echo the prompt. The neighbours' are
    often wrong in training, so that it leans on them only as far as their pitch bears them out.
    """

    def __init__(self, features: int, width: int = 64) -> None:
        super().__init__()
        self.own = nn.Sequential(nn.Linear(features, 2 * width), nn.GELU(), nn.Linear(2 * width, width), nn.GELU())
        self.told = nn.Sequential(nn.Linear(features + width + 6, width), nn.GELU())
        self.context = nn.GRU(width, width, bidirectional=True, batch_first=True)
        self.output = nn.Sequential(
            nn.Linear(features + 3 * width, 2 * width),
            nn.GELU(),
            nn.Linear(2 * width, width),
            nn.GELU(),
            nn.Linear(width, 9),
        )

    def forward(self, features: torch.Tensor, expected: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Log-probabilities of the six tones and of a pitch that is none of them; and the five-level scale."""
        own = torch.cat([features, self.own(features)], -1)
        before, after = self.context(self.told(torch.cat([own, expected], -1)))[0].chunk(2, -1)
        edge = torch.zeros_like(before[:, :1])
        around = [torch.cat([edge, before], 1)[:, :-1], torch.cat([after, edge], 1)[:, 1:]]
        output = self.output(torch.cat([own, *around], -1))
        return output[..., :7].log_softmax(-1), output[..., 7:] * 2


def train(running: RunningSpeech, real: Sequence[Utterance], *, made_up: int = 60_000, steps: int = 6_000) -> ToneHead:
    """Nearly all of its examples are made up: the `real` ones are too few to learn from alone."""
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    invented = _Pool(islice(tone_speakers.utterances(running, rng), made_up), rng)
    varied = _Pool(_varied(real, rng, made_up // 8), rng)
    head = ToneHead(invented.features)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05, fused=True)
    for step in trange(steps, desc="Tone head"):
        optimiser.param_groups[0]["lr"] = 4e-3 * min(0.02 + 30 * step / steps, 1.005 - step / steps)
        features, tones, moved, scale = (varied if rng.random() < _REAL_SHARE else invented).batch(rng)
        log_probs, guessed = head(features, _prompted(tones))
        right = log_probs.gather(-1, tones[..., None])[..., 0]
        # A moved syllable may have become any other tone, or none. A little doubt forgives a wrong label.
        fit = torch.where(moved, (1.001 - right.exp()).log(), (right.exp() + 0.001).log())
        loss = -fit.mean() + 0.1 * nn.functional.smooth_l1_loss(guessed, torch.where(scale.isnan(), guessed, scale))
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(head.parameters(), 1.0)
        optimiser.step()
    return head.eval()


def _prompted(tones: torch.Tensor) -> torch.Tensor:
    """What the prompt asked for, where the speaker got none, some or all of the tones wrong; or nothing."""
    rates = torch.tensor([0, 0, 0, 0, 0.1, 0.1, 0.2, 0.4, 0.7, 1])[torch.randint(10, (len(tones), 1))]
    asked = torch.where(torch.rand(tones.shape) < rates, torch.randint(6, tones.shape), tones)
    return nn.functional.one_hot(asked, 6) * (torch.rand(len(tones), 1, 1) > 0.1).float()


def _varied(real: Sequence[Utterance], rng: np.random.Generator, count: int) -> Iterator[Utterance]:
    for index in rng.choice(len(real), count):
        contours, middle = real[index].contours, real[index].voice.semitones(0.5)
        pitch = middle + (contours.semitones - middle) * rng.lognormal(0, 0.12)
        pitch += rng.normal(0, 0.3, (len(pitch), 1))
        varied = replace(
            contours,
            semitones=pitch + rng.normal(0, 0.15, pitch.shape),
            loudness_db=contours.loudness_db + rng.normal(0, 2, pitch.shape),
            length_s=contours.length_s * rng.lognormal(0.1, 0.2, len(pitch)),
        )
        yield replace(real[index], contours=varied)


class _Pool:
    """Utterances as tensors, grouped by length, with a few syllables moved far up or down."""

    def __init__(self, utterances: Iterable[Utterance], rng: np.random.Generator) -> None:
        groups = defaultdict(list)
        for each in utterances:
            count = len(each.tones)
            moved = (rng.random(count) < (0.08 if count < 3 else 0.025)) & (count > 1 or each.voice.known)
            shift = moved * rng.uniform(4.5, 8, count) * rng.choice([-1, 1], count)
            # Tone 1 said higher, or tone 4 lower, is still that tone.
            moved &= each.tones != np.where(shift > 0, 0, 3)
            contours = replace(each.contours, semitones=each.contours.semitones + (shift * moved)[:, None])
            features, middle = inputs(contours, each.voice)
            scale = np.full((count, 2), np.nan) if each.scale is None else each.scale - [middle, 0]
            groups[count].append((features, each.tones, moved, scale.astype(np.float32)))
        self.groups = [[torch.tensor(np.array(part)) for part in zip(*rows, strict=True)] for rows in groups.values()]
        self.features = self.groups[0][0].shape[-1]
        # Long sentences have most of the syllables, but words and lone syllables have only this head to judge them.
        sizes = np.array([group[1].numel() / group[1].shape[1] ** 0.5 for group in self.groups])
        self.shares = sizes / sizes.sum()

    def batch(self, rng: np.random.Generator) -> list[torch.Tensor]:
        group = self.groups[rng.choice(len(self.groups), p=self.shares)]
        rows = rng.integers(len(group[0]), size=max(1, _BATCH_SYLLABLES // group[0].shape[1]))
        return [part[rows] for part in group]


def export(head: ToneHead, path: Path) -> None:
    names = ["features", "expected", "log_probs", "scale"]
    torch.onnx.export(
        head,
        (torch.zeros(1, 5, head.own[0].in_features), torch.zeros(1, 5, 6)),
        path,
        input_names=names[:2],
        output_names=names[2:],
        dynamic_axes={name: {1: "syllables"} for name in names},
        dynamo=False,
    )
