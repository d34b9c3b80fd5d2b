"""How the scorer will read a text, for the teacher to check before students are judged by it."""

import re
from dataclasses import dataclass

from classroom.errors import ClassroomError
from speech.errors import SpeechError
from speech.prompt import Prompt

_KEEP = "*"


@dataclass(frozen=True)
class Reading:
    written: str
    """In the form in which a teacher types a reading of her own: Jyutping, or ARPAbet with | between words."""
    doubtful: tuple[str, ...]
    """Words that have several readings, or are in no dictionary."""
    unscored: tuple[str, ...]


def check(lang: str, text: str, reading: str | None = None) -> Reading:
    """The reading of a text, or an error that names the sentence and what is wrong with it."""
    prompt = _read(lang, text, reading)
    if lang == "en":
        written = " | ".join(word.readings[0] if word.readings else _KEEP for word in prompt)
    else:
        written = " ".join(word.readings[0] for word in prompt if word.readings)
    return Reading(
        written,
        doubtful=tuple(dict.fromkeys(word.text for word in prompt if word.guessed and word.readings)),
        unscored=tuple(dict.fromkeys(word.text for word in prompt if not word.readings)),
    )


def override(lang: str, text: str, typed: str) -> str | None:
    """What to store for a reading that a teacher has edited. None where she has changed nothing.

    A word that she left alone keeps every reading that the dictionary accepts, not only the one that she was shown.
    """
    given = [" ".join(part.split()) for part in typed.split("|")] if lang == "en" else typed.split()
    accepted = [word.readings for word in _read(lang, text, None) if word.readings or lang == "en"]
    if not typed.strip() or len(given) != len(accepted):
        return typed.strip() or None
    same = [part == (readings[0] if readings else _KEEP) for part, readings in zip(given, accepted, strict=True)]
    if all(same):
        return None
    kept = [_KEEP if lang == "en" else "/".join(readings) for readings in accepted]
    parts = [old if unchanged else new for old, new, unchanged in zip(kept, given, same, strict=True)]
    return (" | " if lang == "en" else " ").join(parts)


def sentences(pasted: str) -> list[str]:
    """One item for each line, without the bullets or numbers of a pasted list."""
    lines = (re.sub(r"^\s*(?:[-•·*–]\s+|\d{1,3}(?:[.)]\s+|[、）．]\s*))", "", line) for line in pasted.splitlines())
    return list(dict.fromkeys(filter(None, (" ".join(line.replace("\0", "").split()) for line in lines))))


def _read(lang: str, text: str, reading: str | None) -> Prompt:
    from speech import scoring

    try:
        return scoring.read(lang, text, reading)
    except SpeechError as error:
        raise ClassroomError("“{text}”: {reason}", text=text[:40], reason=error) from error
