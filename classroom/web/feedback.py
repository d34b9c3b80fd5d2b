"""The feedback on a scored recording, which leads with the one thing to fix."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup

from classroom.i18n import translate
from classroom.web.notation import TONE_NAMES, Notation
from classroom.web.pages import render_text
from classroom.web.tone_chart import tone_chart
from classroom.web.verdicts import GOOD_SCORE, VERDICT_LABELS
from classroom.web.voice import voice_url
from speech.result import Result, Unit, Word

SCORE_LABELS = {
    "accuracy": "Sounds",
    "tone": "Tones",
    "fluency": "Fluency",
    "prosody": "Rhythm and melody",
    "completeness": "Words said",
}
UNIT_LABELS = {"initial": "Initial", "final": "Final", "tone": "Tone", "phone": "Sound"}

_LONG_PAUSE_S = 0.9
_CLIP_MARGIN_S = 0.06
_SKIPPED_SHOWN = 6


@dataclass(frozen=True)
class Focus:
    """The one thing to fix, and the word where it is, if it is in one."""

    advice: str
    index: int | None = None
    unit: Unit | None = None
    certain: bool = True
    """False for polish on what was not wrong."""


def pauses_after(result: Result) -> dict[int, float]:
    """The length of each pause, by the index of the word before it."""
    starts = dict(result.delivery.pauses) if result.delivery else {}
    spoken = [(index, word.end_s) for index, word in enumerate(result.words) if word.end_s is not None]
    return {index: starts[end_s] - end_s for (index, end_s), _ in pairwise(spoken) if end_s in starts}


def focus_of(
    result: Result, notation: Notation, locale: str, phrase_ends: frozenset[int] = frozenset()
) -> Focus | None:
    """What costs the listener most comes first: missing words, wrong sounds, stress, delivery, and then polish."""
    words = result.words
    if skipped := [index for index, word in enumerate(words) if word.verdict == "omitted"]:
        shown = (" " if notation.lang == "en" else "").join(words[index].text for index in skipped[:_SKIPPED_SHOWN])
        shown += "…" * (len(skipped) > _SKIPPED_SHOWN)
        return Focus(
            translate("Not heard: “{words}”. Say the whole text, to its end.", locale, words=shown), skipped[0]
        )
    if wrong := _weakest_unit(words, "wrong"):
        return Focus(notation.advice(words[wrong[0]], wrong[1], locale), *wrong)
    for index, word in enumerate(words):
        if word.stress == "wrong":
            return Focus(_stress_advice(word, locale), index)
    if unclear := [index for index, word in enumerate(words) if word.verdict == "wrong"]:
        return Focus(translate("This word was hard to make out. Listen, then say it slowly.", locale), unclear[0])
    hesitations = {index: length for index, length in pauses_after(result).items() if index not in phrase_ends}
    if hesitations and max(hesitations.values()) >= _LONG_PAUSE_S:
        word = words[max(hesitations, key=hesitations.__getitem__)]
        return Focus(translate("You stopped after “{word}”. Try the phrase in one breath.", locale, word=word.text))
    if result.delivery and result.delivery.monotone:
        return Focus(translate("Your voice stayed on one note. Let it rise and fall as far as the model's.", locale))
    if fair := _weakest_unit(words, "fair"):
        return Focus(notation.advice(words[fair[0]], fair[1], locale), *fair, certain=False)
    if result.scores["overall"] < GOOD_SCORE:
        return Focus(translate("Listen once more, and copy the model's pace and rhythm.", locale), certain=False)
    return None


def feedback_html(
    result: Result,
    notation: Notation,
    locale: str,
    *,
    score: float,
    audio_url: str | None,
    model_url: str | None = None,
    punctuation: tuple[str, ...] = (),
) -> Markup:
    """A scored result as HTML. `score` is the one that counts; `punctuation` has the marks after each word."""

    def tips(word: Word) -> list[str]:
        units = [unit for unit in word.units if unit.verdict in ("fair", "wrong") or unit.remark]
        stress = [_stress_advice(word, locale)] if word.stress == "wrong" else []
        return list(dict.fromkeys(notation.advice(word, unit, locale) for unit in units)) + stress

    def clips(word: Word) -> list[dict[str, object]]:
        """The model's word, and then the speaker's own."""
        model: dict[str, object] = {"url": word_url(notation.lang, word.text, word.reading)}
        if audio_url is None or word.start_s is None or word.end_s is None:
            return [model]
        start, end = max(word.start_s - _CLIP_MARGIN_S, 0), word.end_s + _CLIP_MARGIN_S
        return [model, {"url": audio_url, "start": round(start, 2), "end": round(end, 2)}]

    phrase_ends = frozenset(index for index, marks in enumerate(punctuation) if marks)
    page = render_text(
        "web/feedback.html",
        locale,
        result=result,
        score=score,
        focus=focus_of(result, notation, locale, phrase_ends),
        pauses=pauses_after(result),
        punctuation=dict(enumerate(punctuation)),
        notation=notation,
        audio_url=audio_url,
        model_url=model_url,
        tips=tips,
        clips=clips,
        tone_chart=tone_chart,
        labels={"scores": SCORE_LABELS, "verdicts": VERDICT_LABELS, "units": UNIT_LABELS, "tones": TONE_NAMES},
    )
    return Markup(page)


def word_url(lang: str, text: str, reading: str) -> str:
    """The model voice for one word. One without a reading is a Latin word in a Cantonese text."""
    if not reading:
        return voice_url("en", text)
    return voice_url(lang, reading) if lang == "yue" else voice_url(lang, text, reading)


def _weakest_unit(words: tuple[Word, ...], verdict: str) -> tuple[int, Unit] | None:
    """A sound that fails several times is a habit, and goes before the lowest score."""
    found = [(index, unit) for index, word in enumerate(words) for unit in word.units if unit.verdict == verdict]
    times = Counter((unit.kind, unit.expected) for _, unit in found)
    return min(found, key=lambda each: (-times[each[1].kind, each[1].expected], each[1].score or 0), default=None)


def _stress_advice(word: Word, locale: str) -> str:
    advice = "The stress in “{word}” fell in the wrong place. Make the syllable after ˈ longer and higher: /{ipa}/."
    return translate(advice, locale, word=word.text, ipa=Notation("en").reading(word.reading))
