"""Makes mistakes to order from native Cantonese: one unit of the prompt is changed, or one syllable's pitch is moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyworld

from speech import score
from speech.audio import SAMPLE_RATE, Samples
from speech.hearing import Hearing, hear
from speech.languages.cantonese import mergers
from speech.languages.cantonese.text.jyutping import TONES, is_checked, split
from speech.result import Result, Unit, Word
from speech.voice_range import VoiceRange

_NEAR_INITIALS = {"b": "p", "p": "b", "z": "c", "c": "z"}
_NEAR_ENDINGS = {"n": ("ng", "m"), "ng": ("n",), "m": ("n",), "t": ("k", "p", ""), "k": ("t", ""), "p": ("t", "")}
_NEAR_VOWELS = {"aa": "a", "a": "aa", "i": "yu", "yu": "i", "oe": "o", "o": "oe"}


@dataclass(frozen=True)
class Outcome:
    measure: str
    hit: bool
    said: str = ""
    heard: str | None = None


@dataclass(frozen=True)
class Trial:
    """One recording, with what was really said in it."""

    hearing: Hearing
    readings: Sequence[str]
    voice: VoiceRange | None

    def scored(self, at: int = 0, asked: str | None = None) -> Result:
        readings = [asked if asked and index == at else reading for index, reading in enumerate(self.readings)]
        return score(self.hearing, "yue", " ".join(readings), voice=self.voice)


def changes(reading: str, existing: Sequence[str]) -> dict[str, list[tuple[int, str]]]:
    """For each kind of change, the unit and the new syllable. `existing` are the language's syllables, without tones."""
    initial, final, tone = split(reading)
    others = [
        (*split(each + tone)[:2], each + tone)
        for each in existing
        if each + tone != reading and reading not in mergers.variants(each + tone)
    ]
    initials = [(other, new) for other, same, new in others if same == final]
    finals = [(other, new) for same, other, new in others if same == initial]
    return {
        "initial": [(0, new) for _, new in initials],
        "final": [(1, new) for _, new in finals],
        "near pair": [(0, new) for other, new in initials if other == _NEAR_INITIALS.get(initial)]
        + [(1, new) for other, new in finals if _near(final, other) or _near(other, final)],
        "tone": [(2, reading[:-1] + other) for other in ("136" if is_checked(final) else TONES) if other != tone],
    }


def _near(one: str, other: str) -> bool:
    vowel = one.rstrip("ptkmng") if one not in ("aai", "aau", "ai", "au") else one[:-1]
    ending = one.removeprefix(vowel)
    near = [vowel + each for each in _NEAR_ENDINGS.get(ending, ())] + [_NEAR_VOWELS.get(vowel, "?") + ending]
    return bool(vowel) and other in near


def outcomes(trial: Trial, existing: Sequence[str], rng: np.random.Generator, *, share: float = 1) -> Iterator[Outcome]:
    """A changed unit that is omitted, or whose recording is then refused, is neither caught nor named."""
    true = trial.scored()
    yield Outcome("scored", true.status == "scored")
    for at, word in enumerate(true.words):
        yield Outcome("omitted in error", word.verdict == "omitted")
        for unit in word.units if word.verdict != "omitted" else ():
            yield Outcome(f"false alarms on {'tones' if unit.kind == 'tone' else 'sounds'}", unit.verdict == "wrong")
        if rng.random() >= share:
            continue
        for kind, options in changes(trial.readings[at], existing).items():
            if options:
                part, asked = options[rng.integers(len(options))]
                found, said = _unit(trial.scored(at, asked), at, part), split(trial.readings[at])[part]
                heard = found.heard if found else None
                yield Outcome(f"{'sound' if kind in ('initial', 'final') else kind} caught", _wrong(found))
                if kind != "near pair":
                    yield Outcome(f"{kind} named", heard == said, said, heard)


def moved_pitch(trial: Trial, rng: np.random.Generator, *, most: int = 3) -> Iterator[Outcome]:
    """Tones 1 and 2 are moved down by 6 semitones, tones 4 to 6 up, and tone 3 either way. The prompt is the true one."""
    words = [(at, word) for at, word in enumerate(trial.scored().words) if word.score is not None]
    for index in rng.permutation(len(words))[:most]:
        at, word = words[index]
        down = word.reading[-1] in "12" or (word.reading[-1] == "3" and rng.random() < 0.5)
        samples = shifted(trial.hearing, word, -6 if down else 6)
        found = _unit(Trial(hear(samples), trial.readings, trial.voice).scored(), at, 2)
        yield Outcome("moved pitch caught", _wrong(found), word.reading[-1], found.heard if found else None)


def shifted(hearing: Hearing, word: Word, semitones: float) -> Samples:
    """The recording made anew by the WORLD vocoder, with one syllable at another pitch."""
    assert word.start_s is not None and word.end_s is not None
    wave = hearing.samples.astype(np.float64)
    hz, times = pyworld.dio(wave, SAMPLE_RATE, f0_floor=60, allowed_range=0.2)
    hz = pyworld.stonemask(wave, hz, times, SAMPLE_RATE)
    envelope = pyworld.cheaptrick(wave, hz, times, SAMPLE_RATE)
    breath = pyworld.d4c(wave, hz, times, SAMPLE_RATE, threshold=0)
    hz[(times + hearing.offset_s >= word.start_s) & (times + hearing.offset_s < word.end_s)] *= 2 ** (semitones / 12)
    return pyworld.synthesize(hz, envelope, breath, SAMPLE_RATE).astype(np.float32)


def _unit(result: Result, at: int, part: int) -> Unit | None:
    return result.words[at].units[part] if result.words else None


def _wrong(unit: Unit | None) -> bool:
    return unit is not None and unit.verdict == "wrong"
