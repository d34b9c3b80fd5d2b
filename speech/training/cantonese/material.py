"""Everything that the Cantonese heads learn from, made once and kept in a work folder."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from tqdm import tqdm

from speech.audio import Samples
from speech.hearing import hear
from speech.languages.cantonese import contours
from speech.training.cantonese import bank, corpora, examples, takes
from speech.training.cantonese.corpora import Recording
from speech.training.cantonese.examples import Labelled
from speech.training.cantonese.takes import Take
from speech.training.cantonese.tone_speakers import Utterance
from speech.training.ctc_head import CtcHead, Example
from speech.training.english import cache, corpus
from speech.training.store import kept
from speech.voice_range import VoiceRange

BANKS = ("jyutnet", "wong")
_MADE_UP_EACH = 4_000
_COPIES = 2_000
"""Of each corpus of real speech, or one of each phrase where it has more."""


@dataclass(frozen=True)
class Material:
    data: Path
    folder: Path

    @cached_property
    def text(self) -> list[str]:
        return examples.running_text()

    @cached_property
    def _learners(self) -> list[corpus.RatedSentence]:
        return corpus.load(self.data / "english/train.jsonl")

    @cached_property
    def _talkers(self) -> list[Samples]:
        return [
            hear(self._learners[index].path).samples
            for index in np.random.default_rng(0).choice(len(self._learners), 150)
        ]

    def syllables(self, name: str) -> list[Recording]:
        return corpora.recordings(self.data / f"cantonese/syllables-{name}")

    def made_up(self, name: str, *, lone: bool = False) -> list[Labelled]:
        """Speech in many voices, joined from one man's syllables."""

        def analyse() -> list[bank.Recorded]:
            return list(
                filter(None, (bank.analyse(each.path, each.readings[0]) for each in tqdm(self.syllables(name), name)))
            )

        def make() -> list[Labelled]:
            recorded = kept(self.folder / f"bank-{name}.pickle", analyse)
            rng = np.random.default_rng(BANKS.index(name) + lone * len(BANKS))
            made = examples.made_up(recorded, self.text, self._talkers, rng, lone=lone)
            return list(tqdm(islice(made, _MADE_UP_EACH), "Making speech", _MADE_UP_EACH))

        return kept(self.folder / f"{'lone' if lone else 'made'}-{name}.pickle", make)

    def english(self) -> list[Example]:
        """The learners' sentences that were said well."""
        frames = cache.learner_copy(self._learners, self.folder, 0)
        pairs = zip(self._learners, frames, strict=True)
        return [examples.in_english(sentence, each) for sentence, each in pairs if sentence.accuracy >= 7]

    def copies(self, name: str, phrases: Sequence[Take], speakers: Collection[str]) -> list[Labelled]:
        """Of the `speakers` among the phrases of one corpus, in other voices and rooms."""

        def make() -> list[tuple[str, Labelled]]:
            rng, each = np.random.default_rng(0), -(-_COPIES // len(phrases))
            return [
                (take.speaker, copy)
                for take in tqdm(phrases, f"Copying {name}")
                for copy in islice(takes.copies(take, self._talkers, rng), each)
            ]

        return [copy for speaker, copy in kept(self.folder / f"copies-{name}.pickle", make) if speaker in speakers]


def aligned(recordings: Iterable[Recording], head: CtcHead) -> list[Take]:
    found = []
    for each in tqdm(recordings, "Aligning"):
        hearing = hear(each.path)
        found += takes.phrases(each.speaker, hearing, each.prompt, head.log_probs)
        # The encoder's output is large, and a corpus may be too.
        vars(hearing).pop("features")
    return found


def utterances(phrases: Sequence[Take], *, with_range: bool) -> list[Utterance]:
    """What the tone head learns from. A conversation has two voices, so it gives no range."""
    ranges = defaultdict(list)
    for take in phrases if with_range else ():
        ranges[take.speaker].append(VoiceRange.of(take.hearing.pitch))
    voices = {speaker: VoiceRange.pooled(found) for speaker, found in ranges.items()}
    return [
        Utterance(
            contours.measure(take.hearing.pitch, take.syllables),
            np.array([int(syllable.reading[-1]) - 1 for syllable in take.syllables]),
            voices.get(take.speaker, VoiceRange()),
        )
        for take in phrases
    ]
