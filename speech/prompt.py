"""A text as a language has read it: what the student is expected to say."""

from dataclasses import dataclass

MAX_TEXT_CHARACTERS = 5_000


@dataclass(frozen=True)
class PromptWord:
    """An English word or a Cantonese syllable, with every accepted reading, the usual one first.

    A reading is ARPAbet (`K AO1 L`) or one Jyutping syllable (`maai5`). A word with no reading is left unscored.
    """

    text: str
    readings: tuple[str, ...]
    punctuation: str = ""
    """The marks that follow the word."""
    guessed: bool = False
    """The reading is worth a teacher's look: the word is in no dictionary, or has several meanings."""


Prompt = tuple[PromptWord, ...]
