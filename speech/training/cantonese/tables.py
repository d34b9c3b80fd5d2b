"""Writes the small tables that go with the heads."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from speech.languages.cantonese.heads import FORMAT
from speech.languages.cantonese.running import POINTS
from speech.languages.cantonese.sounds import indices
from speech.languages.cantonese.text.jyutping import FINALS, INITIALS
from speech.training.cantonese.tone_speakers import RunningSpeech


def export(text: Sequence[str], speech: RunningSpeech, speakers: Iterable[str], path: Path) -> None:
    """`text` is running speech. A syllable that it lacks stays possible, as learners say many that do not exist."""
    counts = np.full((len(INITIALS), len(FINALS)), 1.0)
    np.add.at(counts, tuple(np.transpose([indices(reading) for reading in text])), 1)
    np.savez_compressed(
        path,
        format=FORMAT,
        syllables=np.log(counts / counts.sum()),
        tone_weights=speech.weights[:, POINTS],
        tone_scatter=speech.scatter[np.ix_(POINTS, POINTS)],
        speakers=sorted(set(speakers)),
    )
