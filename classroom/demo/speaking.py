"""Made-up attempts with results of the real shape, and no audio."""

import random
from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import cache
from statistics import fmean
from typing import Any

from classroom.accounts.tables import User
from classroom.attempts.tables import State
from classroom.practice.drill import key_of
from speech import scoring
from speech.languages.cantonese.text import jyutping
from speech.languages.english import phones
from speech.result import Unit, Word

SCORER = "simulated"
HABITS = {
    "yue": {("tone", "5"): ("2", 0.5), ("tone", "6"): ("3", 0.3), ("final", "eoi"): ("oi", 0.2)},
    "en": {("phone", "TH"): ("S", 0.5), ("phone", "V"): ("W", 0.35), ("phone", "IH"): ("IY", 0.25)},
}
"""For each sound: what learners say in its place, and the share of them who do."""
WORD_S = 0.35
_TONE_LEVELS = {"1": (5, 5), "2": (2, 5), "3": (3, 3), "4": (2, 1), "5": (2, 3), "6": (2, 2)}

Sound = tuple[str, str]


@dataclass
class Speaker:
    user: User
    level: float
    """The score of a sentence with none of their habits in it."""
    diligence: float
    """The chance that they do a task."""
    habits: dict[Sound, str] = field(default_factory=dict)


def clip(value: float) -> float:
    return round(min(max(value, 0), 100), 1)


def attempt(
    speaker: Speaker,
    lang: str,
    text: str,
    reading: str | None,
    at: datetime,
    rng: random.Random,
    *,
    gain: float = 0,
    fluency_gain: float = 0,
) -> dict[str, Any]:
    """The columns of an attempt, apart from its class and assignment. The gains are true rises in the speaker's skill."""
    slips = frozenset(habit for habit in speaker.habits.items() if rng.random() < 0.85 - gain / 25)
    words = _words(lang, text, reading, slips)
    wrong = fmean(word["verdict"] == "wrong" for word in words)
    accuracy = clip(rng.gauss(speaker.level + gain - 25 * wrong, 5))
    fluency, prosody = (clip(rng.gauss(speaker.level + rise - 3, 6)) for rise in (fluency_gain, gain))
    scores = {"accuracy": accuracy, "fluency": fluency, "prosody": prosody, "completeness": 100.0}
    scores["overall"] = clip(0.8 * accuracy + 0.2 * prosody)
    if lang == "yue":
        scores["tone"] = clip(accuracy - 15 * wrong)
    duration_s = round(WORD_S * (len(words) + 1), 2)
    return {
        "tone": None,
        **scores,
        "upload_id": f"{rng.getrandbits(64):x}",
        "student_id": speaker.user.id,
        "lang": lang,
        "text": text,
        "reading": reading,
        "item_key": key_of(lang, text),
        "created_at": at,
        "scored_at": at,
        "state": State.DONE,
        "status": "scored",
        "scorer": SCORER,
        "duration_s": duration_s,
        "result": {"status": "scored", "scores": scores, "words": words, "duration_s": duration_s, "scorer": SCORER},
    }


@cache
def _words(lang: str, text: str, reading: str | None, slips: frozenset[tuple[Sound, str]]) -> list[dict[str, Any]]:
    said = dict(slips)
    return [
        _word(word, spelling, at, tuple((sound, said.get(sound, sound[1])) for sound in sounds))
        for at, (word, spelling, sounds) in enumerate(_read(lang, text, reading))
    ]


@cache
def _read(lang: str, text: str, reading: str | None) -> list[tuple[str, str, list[Sound]]]:
    found = []
    for word in scoring.read(lang, text, reading):
        for spelling in word.readings[:1]:
            if lang == "yue":
                sounds = list(zip(("initial", "final", "tone"), jyutping.split(spelling), strict=True))
            else:
                sounds = [("phone", phones.bare(phone)) for phone in spelling.split()]
            found.append((word.text, spelling, sounds))
    return found


@cache
def _word(text: str, spelling: str, position: int, said: tuple[tuple[Sound, str], ...]) -> dict[str, Any]:
    units = tuple(
        Unit(kind, expected, heard, *((92.0, "good") if heard == expected else (24.0, "wrong")))  # type: ignore[arg-type]
        for (kind, expected), heard in said
    )
    wrong = any(unit.verdict == "wrong" for unit in units)
    tone = next((unit for unit in units if unit.kind == "tone"), None)
    word = Word(
        text,
        spelling,
        round(WORD_S * position, 2),
        round(WORD_S * (position + 1), 2),
        score=55.0 if wrong else 92.0,
        verdict="wrong" if wrong else "good",
        units=units,
        pitch=_contour(str(tone.heard), -0.2) if tone else (),
        target_pitch=_contour(tone.expected, 0) if tone else (),
    )
    return asdict(word)


def _contour(tone: str, offset: float) -> tuple[float, ...]:
    start, end = _TONE_LEVELS[tone]
    return tuple(round(start + (end - start) * (step / 7) ** 1.5 + offset, 1) for step in range(8))
