"""Everything that the English heads learn from, made once and kept in a work folder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from tqdm import tqdm

from speech.training.ctc_head import CtcHead
from speech.training.english import cache, native, phone_head
from speech.training.english.corpus import RatedSentence
from speech.training.english.examples import Example, example, with_errors
from speech.training.english.phone_head import Recording
from speech.training.store import kept

COPIES = 3
FOLDS = 4


@dataclass(frozen=True)
class Rated:
    """One recording's examples for the rater: as it was rated, and with errors put into its prompt."""

    sentence: RatedSentence
    fold: int
    true: Sequence[Example]
    faulty: Sequence[Example]


@dataclass(frozen=True)
class Material:
    sentences: Sequence[RatedSentence]
    folder: Path

    @cached_property
    def learners(self) -> list[Recording]:
        copies = (cache.learner_copy(self.sentences, self.folder, copy) for copy in range(COPIES))
        return [Recording(sentence, frames) for sentence, *frames in zip(self.sentences, *copies, strict=True)]

    @cached_property
    def natives(self) -> list[Recording]:
        found = []
        for made, by_phones in ((native.sentences(self.sentences), False), (native.misstressed(), True)):
            frames = native.frames(made, self.sentences, self.folder, by_phones=by_phones)
            found += [Recording(sentence, [each]) for sentence, each in zip(made, frames, strict=True)]
        return found

    @cached_property
    def folds(self) -> list[int]:
        """For each of `learners` and then `natives`. A learner's sentences are all in one."""
        speakers = sorted({sentence.speaker for sentence in self.sentences})
        by_speaker = [speakers.index(sentence.speaker) % FOLDS for sentence in self.sentences]
        return by_speaker + [at % FOLDS for at in range(len(self.natives))]

    def phone_head(self, without: int | None = None) -> CtcHead:
        """Trained on everything, or `without` one fold."""

        def train() -> CtcHead:
            pairs = zip([*self.learners, *self.natives], self.folds, strict=True)
            silent = replace(self.sentences[0], words=())
            noises = [Recording(silent, [frames]) for frames in cache.noises(self.folder)]
            return phone_head.train([each for each, fold in pairs if fold != without] + noises)

        return kept(self.folder / f"phones-{'all' if without is None else without}.pickle", train)

    def rated(self) -> tuple[list[Rated], list[Rated]]:
        """The learners and the synthetic natives, each heard by a phone head that did not learn from it."""

        def describe() -> list[Rated]:
            heads, rng = [self.phone_head(fold) for fold in range(FOLDS)], np.random.default_rng(0)
            pairs = zip(tqdm([*self.learners, *self.natives], "Describing", mininterval=5), self.folds, strict=True)
            return [_rated(each, fold, heads[fold], rng) for each, fold in pairs]

        found = kept(self.folder / "rated.pickle", describe)
        return found[: len(self.sentences)], found[len(self.sentences) :]


def epoch(learners: Sequence[Rated], natives: Sequence[Rated], rng: np.random.Generator) -> list[Example]:
    """Each learner's sentence once, half of the time as it was recorded; and a few with errors, and a few natives."""
    groups = [each.true[:1] if rng.random() < 0.5 else each.true[1:] for each in learners]
    groups += [learners[index].faulty for index in rng.choice(len(learners), len(learners) // 5)]
    for index in rng.choice(len(natives), len(learners) // 7):
        groups.append(natives[index].faulty if rng.random() < 0.3 else natives[index].true)
    return [group[int(rng.integers(len(group)))] for group in groups if group]


def _rated(recording: Recording, fold: int, head: CtcHead, rng: np.random.Generator) -> Rated:
    true, faulty = [], []
    for copy, frames in enumerate(recording.copies):
        log_probs = head.log_probs(frames.encoded)
        # Users' prompts are read by the dictionary, whose phones differ here and there from the corpus's.
        true.append(example(recording.sentence, frames, log_probs, dictionary=copy == COPIES - 1))
        faulty.append(with_errors(recording.sentence, frames, log_probs, rng))
    return Rated(recording.sentence, fold, list(filter(None, true)), list(filter(None, faulty)))
