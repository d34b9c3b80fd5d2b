"""How the scorer will read a text, for the teacher to check before students are judged by it."""

from dataclasses import dataclass

from classroom.errors import ClassroomError
from speech.errors import SpeechError


@dataclass(frozen=True)
class Reading:
    written: str
    """In the form in which a teacher types a reading of her own."""
    doubtful: tuple[str, ...]
    """Words that have several readings, or are in no dictionary."""
    unscored: tuple[str, ...]


def check(lang: str, text: str, reading: str | None = None) -> Reading:
    """The reading of a text, or an error that names the sentence and what is wrong with it."""
    from speech import scoring

    try:
        prompt = scoring.read(lang, text, reading)
    except SpeechError as error:
        raise ClassroomError("“{text}”: {reason}", text=text[:40], reason=str(error)) from error
    between_words = " | " if lang == "en" else " "
    return Reading(
        written=between_words.join(word.readings[0] for word in prompt if word.readings),
        doubtful=tuple(dict.fromkeys(word.text for word in prompt if word.guessed)),
        unscored=tuple(dict.fromkeys(word.text for word in prompt if not word.readings)),
    )
