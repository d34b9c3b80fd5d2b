"""Slips that the corpus lacks, made by changing a sentence's prompt and leaving its recording as it is."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from speech.languages.english.phones import IPA, VOWELS, bare
from speech.training.english.corpus import RatedSentence, RatedWord

# Sounds that learners exchange.
NEAR = [
    group.split()
    for group in (
        "P B", "T D", "K G", "F V", "S Z", "TH S F T", "DH D Z", "V W", "L R N", "M N NG", "SH S CH", "CH JH ZH",
        "IY IH EY", "EH AE EY", "AE AA AY", "UH UW OW", "AO OW AW", "ER AO",
    )
]  # fmt: skip
_VOICELESS = ("P", "T", "K", "F", "TH", "S", "SH", "CH")


def well_said(sentence: RatedSentence) -> list[int]:
    return [index for index, word in enumerate(sentence.words) if min(word.phone_ratings) >= 1.6]


def with_word(sentence: RatedSentence, index: int, word: RatedWord) -> RatedSentence:
    return replace(sentence, words=(*sentence.words[:index], word, *sentence.words[index + 1 :]))


def wrong_sound(word: RatedWord, at: int, rng: np.random.Generator, *, near: bool) -> RatedWord:
    """The word asks for another vowel in a vowel's place, or another consonant in a consonant's."""
    phone = bare(word.phones[at])
    neighbours = [other for group in NEAR if phone in group for other in group] if near else []
    choices = neighbours or [other for other in IPA if (other in VOWELS) == (phone in VOWELS)]
    sounds, ratings = list(word.phones), list(word.phone_ratings)
    sounds[at], ratings[at] = str(rng.choice([other for other in choices if other != phone])), 0.3 if near else 0.0
    return _faulty(word, sounds, ratings)


def dropped_ending(word: RatedWord, rng: np.random.Generator) -> RatedWord:
    """The word asks for an -s or -ed as well."""
    last = bare(word.phones[-1])
    plural = last in ("T", "D") or (last not in ("S", "Z", "SH", "ZH", "CH", "JH") and rng.random() < 0.5)
    ending = ("S" if plural else "T") if last in _VOICELESS else "Z" if plural else "D"
    return _faulty(word, [*word.phones, ending], [*word.phone_ratings, 0.0])


def _faulty(word: RatedWord, phones: Sequence[str], ratings: Sequence[float]) -> RatedWord:
    return replace(word, phones=tuple(phones), phone_ratings=tuple(ratings), accuracy=0)


def skipped_word(sentence: RatedSentence, other: RatedSentence, rng: np.random.Generator) -> tuple[RatedSentence, int]:
    """The prompt with a word of another sentence put in, and that word's place."""
    at = int(rng.integers(len(sentence.words) + 1))
    beside = {word.text for word in sentence.words[max(0, at - 1) : at + 1]}
    choices = [word for word in other.words if word.text not in beside] or other.words
    return replace(
        sentence, words=(*sentence.words[:at], choices[rng.integers(len(choices))], *sentence.words[at:])
    ), at
