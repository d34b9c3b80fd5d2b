"""Cantonese text as teachers type it, read into syllables."""

from speech.languages.cantonese.text.lexicon import candidates
from speech.languages.cantonese.text.reader import read

__all__ = ["candidates", "read"]
