"""Scores one recording against one prompt: hear, align, refuse or judge."""

from itertools import pairwise

import numpy as np

from speech import languages, refusal
from speech.alignment import Leniency, align
from speech.audio import SAMPLE_RATE, Samples, Source
from speech.errors import AudioTooLongError, TextError, UnreadableAudioError
from speech.hearing import Hearing, hear
from speech.languages import Evidence, Language
from speech.prompt import MAX_TEXT_CHARACTERS, Prompt, PromptWord
from speech.result import Delivery, Result, Status, Unit, Word
from speech.voice_range import VoiceRange

MESSAGES: dict[Status, str] = {
    "no_speech": "No speech was heard. Check the microphone, come closer and try again.",
    "too_noisy": "There is too much noise to judge this fairly. Come closer to the microphone or find a quieter place.",
    "off_script": "This does not sound like the text. Listen to it again, then read just these words.",
}

_PAUSE_S = 0.45
_MONOTONE_SEMITONES = 2.5
_MONOTONE_WORDS = 4
OF_THE_WHOLE = ("overall", "fluency", "prosody")
"""The scores that shrink with the share of the text's sounds that were left out."""


def score(
    source: Source | Samples | Hearing,
    lang: str,
    text: str,
    *,
    reading: str | None = None,
    voice: VoiceRange | None = None,
    tolerate_mergers: bool = True,
) -> Result:
    """Score a recording of `text`. One that cannot be judged gets a status and a message; bad text raises `TextError`.

    `reading` overrides the dictionary. `voice` is the speaker's pitch range; without it a sentence supplies its own.
    """
    language = languages.get(lang)
    prompt = read(lang, text, reading)
    try:
        hearing = source if isinstance(source, Hearing) else hear(source)
    except UnreadableAudioError as error:
        return Result("unreadable", str(error), scorer=language.version)
    except AudioTooLongError as error:
        return Result("too_long", str(error), scorer=language.version)

    def refuse(status: Status) -> Result:
        return Result(status, MESSAGES[status], duration_s=round(hearing.duration_s, 2), scorer=language.version)

    if status := refusal.of_recording(hearing, language.limits):
        return refuse(status)
    log_probs = language.log_probs(hearing)
    alignment = align(log_probs, prompt, language.sounds, language.leniency)
    if status := refusal.of_reading(log_probs, alignment, language.limits):
        return refuse(status)
    judgement = language.judge(Evidence(hearing, log_probs, prompt, alignment, voice, tolerate_mergers))
    words = tuple(judgement.words.get(index) or _unsaid(word, language) for index, word in enumerate(prompt))
    # Reading half of a text well is half of the work, and human raters hear it as neither fluent nor well phrased.
    said = 1 - alignment.skipped / alignment.asked
    scores = {name: value * said if name in OF_THE_WHOLE else value for name, value in judgement.scores.items()}
    scores["completeness"] = 100 * len(judgement.words) / sum(word.verdict != "unscored" for word in words)
    return Result(
        "scored",
        scores={name: round(float(value), 1) for name, value in scores.items()},
        words=words,
        delivery=_delivery(hearing, words),
        duration_s=round(hearing.duration_s, 2),
        scorer=language.version,
    )


def read(lang: str, text: str, reading: str | None = None) -> Prompt:
    """The prompt that `score` would judge against. Raises `TextError` for a text that cannot be scored."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise TextError(
            "The text has {count:,} characters; the limit is {most:,}.", count=len(text), most=MAX_TEXT_CHARACTERS
        )
    prompt = languages.get(lang).read(text, reading)
    if not any(word.readings for word in prompt):
        raise TextError("The text has no words that can be read in this language.")
    return prompt


def warm_up() -> None:
    """Load every model and dictionary now, not during the first attempt. Raises `SpeechError` if one is missing."""
    hearing = hear((np.arange(SAMPLE_RATE) % 100 / 100 - 0.5).astype(np.float32))
    refusal.has_speech(hearing)
    for code in languages.LANGUAGES:
        language = languages.get(code)
        prompt = language.read(language.sample_text)
        log_probs = language.log_probs(hearing)
        # Nothing may be skipped, so that every head runs.
        forced = align(log_probs, prompt, language.sounds, Leniency(skipped_word=1e3))
        language.judge(Evidence(hearing, log_probs, prompt, forced))


def _unsaid(word: PromptWord, language: Language) -> Word:
    if word.readings:
        units = tuple(Unit(kind, name, None, None, "omitted") for kind, name in language.units(word.readings[0]))
        return Word(word.text, word.readings[0], None, None, None, "omitted", units)
    return Word(word.text, "", None, None, None, "unscored")


def _delivery(hearing: Hearing, words: tuple[Word, ...]) -> Delivery:
    times = [(word.start_s, word.end_s) for word in words if word.start_s is not None and word.end_s is not None]
    correct = sum(word.verdict in ("good", "fair") for word in words)
    low, high = np.percentile(hearing.pitch.semitones[hearing.pitch.voiced], [10, 90])
    spread = round(float(high - low), 1) if len(times) >= _MONOTONE_WORDS else None
    return Delivery(
        words_correct_per_minute=round(60 * correct / max(times[-1][1] - times[0][0], 0.2), 1),
        pauses=tuple((end, start) for (_, end), (start, _) in pairwise(times) if start - end >= _PAUSE_S),
        pitch_spread_semitones=spread,
        monotone=spread is not None and spread < _MONOTONE_SEMITONES,
    )
