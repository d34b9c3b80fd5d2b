"""The sound head's symbols. Every syllable is three of them: its initial, its vowel and its ending.

A missing initial or ending has a symbol too, so that any change to a syllable is one symbol for another.
"""

import re

import numpy as np

from speech.languages.cantonese.text.jyutping import FINALS, INITIALS, split

LAYERS = slice(2, 6)
"""The encoder layers that the head reads."""

# Jyutping spells some vowels alike that sound apart, and some apart that sound alike.
_CLOSE_MID = {"ei": "ɪ", "ing": "ɪ", "ik": "ɪ", "ou": "ʊ", "ung": "ʊ", "uk": "ʊ"}


def parts(final: str) -> tuple[str, str]:
    """`aang` is `("aa", "-ng")`."""
    match = re.match("aa|oe|eo|yu|ng|.", final)
    assert match is not None
    return _CLOSE_MID.get(final, match[0]), "-" + final[match.end() :]


_PARTS = [parts(final) for final in FINALS]
SYMBOLS = (
    "blank",
    *(initial + "+" for initial in INITIALS),
    *dict.fromkeys(vowel for vowel, _ in _PARTS),
    *dict.fromkeys(ending for _, ending in _PARTS),
)
INITIAL_COLUMNS = 1 + np.arange(len(INITIALS))
VOWEL_COLUMNS, ENDING_COLUMNS = np.array([[SYMBOLS.index(part) for part in pair] for pair in _PARTS]).T

FIRST_FINAL = 1 + len(INITIALS)
SEGMENTS = FIRST_FINAL + len(FINALS)
"""The head also labels every frame: silence, then each initial, then each whole final. That gives real edges."""


def sounds(reading: str) -> tuple[int, int, int]:
    """A syllable's columns of the CTC output."""
    initial, final = indices(reading)
    return int(INITIAL_COLUMNS[initial]), int(VOWEL_COLUMNS[final]), int(ENDING_COLUMNS[final])


def segments(reading: str) -> tuple[int, int]:
    """A syllable's columns of the frame output."""
    initial, final = indices(reading)
    return 1 + initial, FIRST_FINAL + final


def indices(reading: str) -> tuple[int, int]:
    """A syllable's places in `INITIALS` and `FINALS`."""
    initial, final, _ = split(reading)
    return INITIALS.index(initial), FINALS.index(final)
