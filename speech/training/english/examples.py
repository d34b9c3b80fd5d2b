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
from speech.training.english.corpus import RatedSentence, RatedWord

# Sounds that learners exchange.
NEAR = [
    group.split()
    for group in (
        "P B", "T D", "K G", "F V", "S Z", "TH S F T", "DH D Z", "V W", "L R N", "M N NG", "SH S CH", "CH JH ZH",
        "IY IH EY", "EH AE EY", "AE AA AY", "UH UW OW", "AO OW AW", "ER AO",
    )
]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Example:
    """Ratings run from 0 to 1, and are NaN where nobody gave one."""

    description: Description
    phones: NDArray[np.float32]
    """Shape (phones, 2): the rating, and for a vowel whether it carried the word's stress."""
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
        _phone_targets(rated) if len(rated.phones) == len(found.sounds) else np.full((len(found.sounds), 2), np.nan)
        for rated, found in pairs
    ]
    return Example(
        replace(description, pooled=description.pooled.astype(np.float16)),
        np.concatenate(ratings, dtype=np.float32),
        np.array([(rated.total, rated.accuracy) for rated, _ in pairs], np.float32) / 10,
        np.array([sentence.total, sentence.accuracy, sentence.fluency, sentence.prosody], np.float32) / 10,
    )


def _phone_targets(word: RatedWord) -> NDArray[np.float64]:
    vowels = [phone for phone in word.phones if bare(phone) in VOWELS]
    known = (
        len(vowels) > 1 and sum(phone[-1] == "1" for phone in vowels) == 1 and word.stress == 10 and word.accuracy > 6
    )
    stressed = [phone[-1] == "1" if known and bare(phone) in VOWELS else np.nan for phone in word.phones]
    return np.column_stack([np.array(word.phone_ratings) / 2, stressed])


def with_errors(sentence: RatedSentence, rng: np.random.Generator) -> RatedSentence:
    """The prompt changed in a word or two that were said well, so that the recording now has errors there.

    The corpus's errors are mostly those of weak speakers. These teach the rater to find one slip in good speech.
    """
    words = list(sentence.words)
    good = [index for index, word in enumerate(words) if min(word.phone_ratings) >= 1.6]
    for index in rng.permutation(good)[: rng.integers(1, 3)]:
        words[index] = _changed(words[index], rng)
    return replace(sentence, words=tuple(words), total=np.nan, accuracy=np.nan, fluency=np.nan, prosody=np.nan)


def other_phone(phone: str, rng: np.random.Generator, *, near: bool) -> str:
    """Another vowel for a vowel, another consonant for a consonant."""
    phone = bare(phone)
    neighbours = [other for group in NEAR if phone in group for other in group] if near else []
    choices = neighbours or [other for other in phones.IPA if (other in VOWELS) == (phone in VOWELS)]
    return str(rng.choice([other for other in choices if other != phone]))


def _changed(word: RatedWord, rng: np.random.Generator) -> RatedWord:
    sounds, ratings = list(word.phones), list(word.phone_ratings)
    kind = rng.random()
    if kind < 0.25:
        ending = str(rng.choice([end for end in ("S", "Z", "T", "D") if end != sounds[-1]]))
        sounds, ratings = [*sounds, ending], [*ratings, 0.0]
    else:
        at = int(rng.integers(len(sounds)))
        near = kind < 0.55
        sounds[at], ratings[at] = other_phone(sounds[at], rng, near=near), 0.3 if near else 0.0
    # About what the experts give a word with one wrong sound.
    rating = 4.0 if len(sounds) < 4 else 5.0
    return replace(word, phones=tuple(sounds), phone_ratings=tuple(ratings), total=rating, accuracy=rating - 1)
