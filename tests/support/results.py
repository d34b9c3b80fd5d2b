"""Score results with a known content."""

from speech.languages.cantonese.text.jyutping import split
from speech.result import Delivery, Result, Unit, Word

SHAPES = {"1": (5, 5), "2": (2, 5), "3": (3, 3), "4": (2, 1), "5": (2, 3), "6": (2, 2)}


def _unit(kind, expected, heard):
    return Unit(kind, expected, heard, 95 if heard == expected else 20, "good" if heard == expected else "wrong")


def word(text, reading, said=None, at=0.0, **fields):
    """A word that lasts 0.3 s. `said` is the reading that was heard, where it differs; `-` drops a phone."""
    said = said or reading
    if reading.isupper():
        phones = zip(reading.split(), said.split(), strict=True)
        units = [_unit("phone", expected.rstrip("012"), heard.rstrip("012-")) for expected, heard in phones]
    else:
        units = list(map(_unit, ("initial", "final", "tone"), split(reading), split(said)))
        fields |= {"pitch": SHAPES[said[-1]], "target_pitch": SHAPES[reading[-1]]}
    verdict = "good" if said == reading else "wrong"
    return Word(text, reading, at, round(at + 0.3, 2), 95 if said == reading else 40, verdict, tuple(units), **fields)


def result(*words, overall=85, pauses=(), monotone=False):
    scores = {"overall": overall, "accuracy": 80, "fluency": 80, "prosody": 80, "completeness": 100}
    return Result("scored", None, scores, words, Delivery(112.4, pauses, 5.0, monotone), 2.0, "test")
