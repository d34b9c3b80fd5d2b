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
from speech.spectrum import FRAME_S

RATER = assets.ROOT / "heads" / "english-rater.onnx"

_GOOD_PHONE, _WRONG_PHONE = 0.7, 0.5
_DOUBTFUL_MATCH, _HARDLY_HEARD = 0.75, 0.01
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
            # The word's rating alone would pass a wrong word in a good voice, which the corpus hardly has.
            match = phone_ratings[rows, 2].mean()
            rating = min(0.7 * word_ratings[position, 0] + 0.3 * match, match + 0.15)
            words[index] = _word(evidence, index, said[index], description, rows, phone_ratings, rating)
        of_words = np.mean([words[index].score or 0 for index in indices]) / 100
        if len(indices) == 1:
            # The experts rated sentences. A lone word's own rating says more than theirs does.
            sentence_ratings[:2] = of_words
        flow = _flow(description, [bool(evidence.prompt[index].punctuation) for index in indices])
        ratings.append(np.minimum(sentence_ratings, [min(of_words, flow) + 0.05, of_words + 0.05, flow, flow]))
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


def _flow(description: Description, punctuated: Sequence[bool]) -> float:
    """The most that the experts gave to sentences with so much time lost between words, however good the voice."""
    starts, ends = description.edges.T * FRAME_S
    gaps_s = (starts[1:] - ends[:-1])[np.diff(description.word) > 0]
    lost_s = np.maximum(gaps_s - np.where(punctuated[:-1], 0.7, 0.2), 0).sum()
    return float(np.interp(lost_s / (ends - starts).sum(), [0, 0.15, 0.4, 1, 2], [1, 0.86, 0.76, 0.62, 0.4]))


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
    units = tuple(_unit(description.sounds[row], description.heard[row], *phone_ratings[row, ::2]) for row in rows)
    wrong = sum(unit.verdict == "wrong" for unit in units)
    # Two wrong sounds make another word. In a drill on one word, so does one.
    if wrong >= min(2, len(evidence.prompt)):
        rating = min(rating, max(0.1, 1 - 1.2 * wrong / len(units)))
    # One wrong sound in a word that the experts would still pass makes it fair. The sound itself is marked.
    faults = int(rating < _GOOD_WORD) + int(rating < _WRONG_WORD) + (wrong > 0)
    verdict: Verdict = "good" if faults == 0 else "fair" if faults == 1 else "wrong"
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


def _unit(sound: int, heard: NDArray[np.float64], rating: float, match: float) -> Unit:
    likeliest = int(heard.argmax())
    verdict: Verdict = "good" if rating >= _GOOD_PHONE else "fair"
    # "Wrong" takes both: a poor match, and another sound to name.
    if likeliest != sound and match < (_DOUBTFUL_MATCH if heard[sound] < _HARDLY_HEARD else _WRONG_PHONE):
        verdict, rating = "wrong", min(rating, np.clip(match + 0.15, 0, _GOOD_PHONE - 0.01))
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
