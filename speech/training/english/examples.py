"""The rater's training examples: each recording described against its own prompt, and against prompts with errors."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from speech.alignment import align
from speech.graph import LogProbs
from speech.languages.english import phones, text
from speech.languages.english.acoustics import Frames
from speech.languages.english.description import Description, describe
from speech.languages.english.phones import LENIENCY, VOWELS, bare
from speech.training.english import slips
from speech.training.english.corpus import RatedSentence, RatedWord


@dataclass(frozen=True, eq=False)
class Example:
    """Ratings run from 0 to 1, and are NaN where nobody gave one."""

    description: Description
    phones: NDArray[np.float32]
    """Shape (phones, 3): the experts' rating; for a vowel whether it carried the word's stress; and the match.

    The match is the rating too, but is also learned from prompts with errors put in. Those would spoil the rating,
    since the experts forgive much that is not quite the expected sound.
    """
    words: NDArray[np.float32]
    """Shape (words, 2): total and accuracy."""
    sentence: NDArray[np.float32]
    """Total, accuracy, fluency and prosody."""


def example(
    sentence: RatedSentence, frames: Frames, log_probs: LogProbs, *, dictionary: bool = False
) -> Example | None:
    """Against the corpus's phones, or the product's dictionary. None where no word was found."""
    prompt = text.read(sentence.text, None if dictionary else sentence.reading)
    alignment = align(log_probs, prompt, phones.sounds, LENIENCY)
    pairs = [(rated, found) for rated, found in zip(sentence.words, alignment.words, strict=True) if found]
    if not pairs:
        return None
    description = describe(frames, log_probs, [found for _, found in pairs])
    ratings = [
        _phone_targets(rated) if len(rated.phones) == len(found.sounds) else np.full((len(found.sounds), 3), np.nan)
        for rated, found in pairs
    ]
    return Example(
        replace(description, pooled=description.pooled.astype(np.float16)),
        np.concatenate(ratings, dtype=np.float32),
        np.divide([(rated.total, rated.accuracy) for rated, _ in pairs], 10, dtype=np.float32),
        np.divide([sentence.total, sentence.accuracy, sentence.fluency, sentence.prosody], 10, dtype=np.float32),
    )


def _phone_targets(word: RatedWord) -> NDArray[np.float64]:
    vowels = [phone for phone in word.phones if bare(phone) in VOWELS]
    known = (
        len(vowels) > 1 and sum(phone[-1] == "1" for phone in vowels) == 1 and word.stress == 10 and word.accuracy > 6
    )
    stressed = [phone[-1] == "1" if known and bare(phone) in VOWELS else np.nan for phone in word.phones]
    ratings = np.array(word.phone_ratings) / 2
    return np.column_stack([ratings, stressed, ratings])


def with_errors(
    sentence: RatedSentence, frames: Frames, log_probs: LogProbs, rng: np.random.Generator
) -> Example | None:
    """The prompt changed in a word or two that were said well, so that the recording now has errors there.

    The corpus's errors are mostly those of weak speakers. These teach the rater to find one slip in good speech.
    """
    for index in rng.permutation(slips.well_said(sentence))[: rng.integers(1, 3)]:
        word, kind = sentence.words[index], rng.random()
        if kind < 0.25:
            word = slips.dropped_ending(word, rng)
        else:
            word = slips.wrong_sound(word, int(rng.integers(len(word.phones))), rng, near=kind < 0.55)
        sentence = slips.with_word(sentence, index, word)
    if made := example(sentence, frames, log_probs):
        made.phones[:, 0] = made.words[:] = made.sentence[:] = np.nan
    return made
