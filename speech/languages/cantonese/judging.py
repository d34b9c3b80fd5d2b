"""Puts the verdicts on sounds and tones together into syllables and scores."""

from collections.abc import Sequence

import numpy as np

from speech.languages import Evidence, Judgement
from speech.languages.cantonese import segments, tones
from speech.languages.cantonese.heads import Heads
from speech.languages.cantonese.syllables import Syllable
from speech.languages.cantonese.targets import TARGET_PITCH
from speech.languages.cantonese.verdicts import FAIR_SCORE, GOOD_SCORE
from speech.prompt import PromptWord
from speech.result import Unit, Verdict, Word
from speech.spectrum import FRAME_S

_WEIGHTS = {"accuracy": 0.4, "tone": 0.4, "fluency": 0.1, "prosody": 0.1}
_RHYTHM_SYLLABLES = 4


def judge(heads: Heads, evidence: Evidence, syllables: dict[int, Syllable]) -> Judgement:
    """`syllables` are those that were said, by their index in the prompt."""
    hearing = evidence.hearing
    heard = tones.listen(heads, hearing.pitch, list(syllables.values()), evidence.voice)
    # In a noisy room, it takes more evidence to call anything wrong.
    caution = float(np.interp(hearing.noise.lead_db, [10, 18], [1.7, 1]))
    words = {}
    for (index, syllable), tone in zip(syllables.items(), heard, strict=True):
        asked = evidence.prompt[index]
        judged = {
            reading: _units(heads, evidence, asked, reading, syllable, tone, caution) for reading in asked.readings
        }
        reading = max(judged, key=lambda each: _standing(judged[each]))
        score, verdict = _summed(judged[reading])
        words[index] = Word(
            asked.text,
            reading,
            hearing.time_s(syllable.start),
            hearing.time_s(syllable.end),
            score,
            verdict,
            judged[reading],
            pitch=tones.curve(tone, reading[-1]),
            target_pitch=TARGET_PITCH[reading[-1]],
        )
    units = np.array([[unit.score for unit in word.units] for word in words.values()], float)
    scores = {"accuracy": float(units[:, :2].mean()), "tone": float(units[:, 2].mean())}
    scores |= {"fluency": _fluency(evidence, syllables), "prosody": _prosody(list(words.values()), scores["tone"])}
    # Delivery adds to what was said right. It earns nothing by itself.
    content = (scores["accuracy"] + scores["tone"]) / 2
    overall = sum(weight * scores[name] for name, weight in _WEIGHTS.items())
    mistaken = np.mean([word.verdict == "wrong" for word in words.values()])
    return Judgement({"overall": min(overall, content + 5) * (1 - 0.2 * mistaken), **scores}, words)


def _units(
    heads: Heads,
    evidence: Evidence,
    asked: PromptWord,
    reading: str,
    syllable: Syllable,
    tone: tones.HeardTone,
    caution: float,
) -> tuple[Unit, ...]:
    # The head has heard slow, lone syllables from only two voices, and is too sure of itself on a third.
    lone = 1.4 if len(evidence.prompt) == 1 else 1
    return (
        *segments.judge(
            syllable,
            reading,
            heads.tables["syllables"],
            tolerate_mergers=evidence.tolerate_mergers,
            caution=caution * lone,
        ),
        tones.judge(tone, reading[-1], ends_question=any(mark in asked.punctuation for mark in "?？"), caution=caution),
    )


def _standing(units: Sequence[Unit]) -> tuple[int, int]:
    """Of a word's accepted readings, the one with fewest faults counts, and among equals the usual one."""
    return -sum(unit.verdict == "wrong" for unit in units), -sum(unit.verdict == "fair" for unit in units)


def _summed(units: Sequence[Unit]) -> tuple[float, Verdict]:
    """One wrong part makes another word. A single near miss leaves the syllable good."""
    scores = [unit.score or 0.0 for unit in units]
    score = round((min(scores) + sum(scores) / len(scores)) / 2, 1)
    if any(unit.verdict == "wrong" for unit in units):
        return min(score, FAIR_SCORE - 1), "wrong"
    if any(unit.remark in ("shape_only", "no_pitch") for unit in units):
        return min(score, GOOD_SCORE - 1), "fair"
    return score, "good" if score >= GOOD_SCORE else "fair"


def _fluency(evidence: Evidence, syllables: dict[int, Syllable]) -> float:
    """Pace, and the time lost in pauses that the punctuation does not ask for. A word may be as slow as it likes."""
    speaking_s = sum(each.end - each.start for each in syllables.values()) * FRAME_S
    lost_s = 0.0
    for index, syllable in syllables.items():
        if following := syllables.get(index + 1):
            allowed_s = 1.0 if evidence.prompt[index].punctuation else 0.2
            lost_s += max(0.0, (following.start - syllable.end) * FRAME_S - allowed_s)
    pace = (
        np.interp(len(syllables) / speaking_s, [1, 2, 3.2], [50, 78, 100])
        if len(syllables) >= _RHYTHM_SYLLABLES
        else 100
    )
    return float(pace * np.interp(lost_s / speaking_s, [0, 0.3, 1.5], [1, 0.75, 0.3]))


def _prosody(words: Sequence[Word], tone_score: float) -> float:
    """How far the melody of the whole follows its targets, in direction and in size. A word has only its tones."""
    pairs = np.array([(word.pitch[3:], word.target_pitch[3:]) for word in words if word.pitch])
    if len(pairs) < _RHYTHM_SYLLABLES or pairs[:, 1].std() < 0.5:
        return tone_score
    said, target = (pairs[:, side].ravel() - pairs[:, side].mean() for side in (0, 1))
    agreement = 2 * said @ target / (said @ said + target @ target)
    return float(np.interp(agreement, [0, 0.5, 0.85], [20, 70, 100]))
