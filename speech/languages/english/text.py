"""Turns English text, and a teacher's reading of it, into a prompt."""

import re

from speech.errors import TextError
from speech.languages.english import lexicon
from speech.languages.english.phones import IPA, VOWELS, bare
from speech.languages.english.tokens import Token, tokenise
from speech.prompt import Prompt, PromptWord

KEEP = "*"
"""In a reading, stands for a word whose dictionary readings all stay."""

_MOST_READINGS = 40
_LONGEST_READING = 120


def read(text: str, reading: str | None = None) -> Prompt:
    """`reading` is ARPAbet with `|` between words, and replaces the dictionary."""
    tokens = tokenise(text)
    if reading is None or not reading.strip():
        return tuple(map(_from_dictionary, tokens))
    given = [part.strip() for part in reading.strip().strip("|").split("|")]
    if len(given) != len(tokens):
        # "8:00" may be given as two words, and "well-known" too.
        written = len(tokens)
        tokens = [part for token in tokens for part in _in_words(token)]
        if len(given) != len(tokens):
            raise TextError(
                "The text has {words} words but the reading has {given}. Put | between words.",
                words=written,
                given=len(given),
            )
    return tuple(
        _from_dictionary(token) if part == KEEP else PromptWord(token.text, (_checked(part, token),), token.punctuation)
        for token, part in zip(tokens, given, strict=True)
    )


def _in_words(token: Token) -> list[Token]:
    words = token.wordings[0].split() if token.wordings else []
    if len(words) < 2:
        return [token]
    return [*(Token(word, (word,)) for word in words[:-1]), Token(words[-1], (words[-1],), token.punctuation)]


def _checked(reading: str, token: Token) -> str:
    phones = reading.upper().split()
    if not 0 < len(phones) <= _LONGEST_READING:
        raise TextError(
            "The reading of {word!r} must have 1 to {most} phones, not {count}.",
            word=token.text,
            most=_LONGEST_READING,
            count=len(phones),
        )
    for phone in phones:
        if phone not in IPA and not (phone[:-1] in VOWELS and phone[-1] in "012"):
            raise TextError(
                "{phone!r} in the reading of {word!r} is not an ARPAbet phone, such as K or AO1.",
                phone=phone,
                word=token.text,
            )
    return " ".join(phones)


def _from_dictionary(token: Token) -> PromptWord:
    choices = [[_readings(word) for word in wording.split()] for wording in token.wordings]
    choices = [words for words in choices if words and all(words)]
    # Every wording in American and British first; then, as far as there is room, each word's other readings.
    readings = [" ".join(word[end] for word in words) for end in (0, -1) for words in choices]
    readings += [
        " ".join(other if at == varied else word[0] for at, word in enumerate(words))
        for words in choices
        for varied in range(len(words))
        for other in words[varied][1:]
    ]
    distinct = tuple(reading for reading in dict.fromkeys(readings) if reading.count(" ") < _LONGEST_READING)
    usual = token.wordings[0].split() if distinct else []
    guessed = not all(
        "." in word or lexicon.is_known(re.sub("'?s$", "", word)) or lexicon.is_known(word) for word in usual
    )
    return PromptWord(token.text, distinct[:_MOST_READINGS], token.punctuation, guessed)


def _readings(word: str) -> tuple[str, ...]:
    if word.endswith("'s") and not lexicon.is_known(word):
        return tuple(f"{reading} {_s_ending(reading)}" for reading in _readings(word[:-2]))
    return lexicon.letter(word[0]) if word.endswith(".") else lexicon.readings(word)


def _s_ending(reading: str) -> str:
    last = bare(reading.split()[-1])
    if last in ("S", "Z", "SH", "ZH", "CH", "JH"):
        return "IH0 Z"
    return "S" if last in ("P", "T", "K", "F", "TH") else "Z"
