"""Turns the rater head's ratings into scores and verdicts, a sentence at a time."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import onnxruntime
from numpy.typing import NDArray

import assets
from speech import runtime
from speech.alignment import AlignedWord
from speech.languages import Evidence, Judgement
from speech.languages.english import acoustics
from speech.languages.english.description import Description, describe
from speech.languages.english.phones import SYMBOLS, VOWELS, bare
from speech.prompt import Prompt
from speech.result import Unit, Verdict, Word

RATER = assets.ROOT / "heads" / "english-rater.onnx"

_GOOD_PHONE, _WRONG_PHONE = 0.7, 0.5
_GOOD_WORD, _WRONG_WORD = 0.75, 0.5
_SENTENCE_WORDS = 10
_MARGIN_FRAMES = 15
_SCORES = ("overall", "accuracy", "fluency", "prosody")


@cache
def _rater() -> onnxruntime.InferenceSession:
    return runtime.session(RATER)


def judge(evidence: Evidence) -> Judgement:
    said = {index: word for index, word in enumerate(evidence.alignment.words) if word}
    prosody = acoustics.prosody(evidence.hearing)
    words: dict[int, Word] = {}
    ratings, weights = [], []
    for indices in _sentences(list(said), evidence.prompt):
        aligned = [said[index] for index in indices]
        start, end = max(0, aligned[0].start - _MARGIN_FRAMES), min(len(prosody), aligned[-1].end + _MARGIN_FRAMES)
        # Stop half way to the neighbouring sentences.
        start = max([start, *((w.end + aligned[0].start + 1) // 2 for i, w in said.items() if i < indices[0])])
        end = min([end, *((w.start + aligned[-1].end + 1) // 2 for i, w in said.items() if i > indices[-1])])
        frames = acoustics.Frames(acoustics.encoded(evidence.hearing, start, end), prosody[start:end])
        description = describe(frames, evidence.log_probs[start:end], aligned, first_frame=start)
        phone_ratings, word_ratings, sentence_ratings = _rate(description)
        for position, index in enumerate(indices):
            rows = np.flatnonzero(description.word == position)
            words[index] = _word(
                evidence, index, said[index], description, rows, phone_ratings, word_ratings[position, 0]
            )
        if len(indices) == 1:
            # The experts rated sentences. A lone word's own rating says more than theirs does.
            sentence_ratings[:2] = word_ratings[0]
        ratings.append(sentence_ratings)
        weights.append(len(description.sounds))
    return Judgement(dict(zip(_SCORES, 100 * np.average(ratings, axis=0, weights=weights), strict=True)), words)


def _sentences(indices: Sequence[int], prompt: Prompt) -> Iterator[Sequence[int]]:
    """Runs of words as long as the sentences that the rater learned from, cut at full stops where there are any."""
    stops = [at for at, index in enumerate(indices, 1) if set(prompt[index].punctuation) & set(".!?;")]
    start = 0
    for end in (*stops, len(indices)):
        if end == len(indices) > start or (end - start >= 3 and len(indices) - end >= 3):
            parts = -(-(end - start) // _SENTENCE_WORDS)
            yield from (part.tolist() for part in np.array_split(np.array(indices[start:end]), parts))
            start = end


def _rate(description: Description) -> list[NDArray[np.float32]]:
    members = (description.word == np.unique(description.word)[:, None]).astype(np.float32)
    given = {
        "pooled": description.pooled,
        "measures": description.measures,
        "sounds": description.sounds,
        "members": members,
    }
    return [output[0] for output in _rater().run(None, {name: value[None] for name, value in given.items()})]


def _word(
    evidence: Evidence,
    index: int,
    aligned: AlignedWord,
    description: Description,
    rows: NDArray[np.intp],
    phone_ratings: NDArray[np.float32],
    rating: float,
) -> Word:
    units = tuple(_unit(description.sounds[row], description.heard[row], phone_ratings[row, 0]) for row in rows)
    verdicts = {unit.verdict for unit in units}
    verdict: Verdict = "good" if rating >= _GOOD_WORD else "fair"
    if rating < _WRONG_WORD or "wrong" in verdicts:
        verdict = "wrong"
    # A reading that differs in stress alone is as right as the one that was aligned.
    phones = [bare(phone) for phone in aligned.reading.split()]
    accepted = [r for r in evidence.prompt[index].readings if [bare(phone) for phone in r.split()] == phones]
    return Word(
        evidence.prompt[index].text,
        aligned.reading,
        evidence.hearing.time_s(description.edges[rows[0], 0]),
        evidence.hearing.time_s(description.edges[rows[-1], 1]),
        round(100 * float(rating), 1),
        verdict,
        units,
        _stress(accepted, phone_ratings[rows, 1]),
    )


def _unit(sound: int, heard: NDArray[np.float64], rating: float) -> Unit:
    likeliest = int(heard.argmax())
    verdict: Verdict = "good" if rating >= _GOOD_PHONE else "fair"
    # "Wrong" takes both: a low rating, and another sound to name.
    if rating < _WRONG_PHONE and likeliest != sound:
        verdict = "wrong"
    return Unit(
        "phone",
        SYMBOLS[sound],
        SYMBOLS[sound if verdict == "good" else likeliest],
        round(100 * float(rating), 1),
        verdict,
    )


def _stress(readings: Sequence[str], stressed: NDArray[np.float32]) -> Verdict | None:
    """None for a word of one syllable, and for a reading that does not say which one syllable is stressed."""
    phones = readings[0].split()
    vowels = [at for at, phone in enumerate(phones) if bare(phone) in VOWELS]
    right = {at for reading in readings for at, phone in enumerate(reading.split()) if phone.endswith("1")}
    others = [at for at in vowels if at not in right]
    if not right or not others or readings[0].count("1") > 1:
        return None
    lead = stressed[list(right)].max() - stressed[others].max()
    return "good" if lead > -0.2 else "fair" if lead > -0.6 else "wrong"
