"""How the drills that are more than a text read aloud are judged."""

from classroom.attempts.judging import Judgement, Kind, Task
from classroom.practice import free_answers
from speech.result import Result

TOO_LITTLE_VOICE = "That was too little to learn your voice from. Keep talking for about ten seconds."
NONE_OF_THE_ANSWERS = "That did not sound like one of the answers. Look at them, and say one."


def _answer(task: Task) -> Judgement:
    """Scored as whichever of the accepted answers it fits best."""
    asked = task.context["drill"]
    scored = [(task.score(line["text"], line["reading"]), line["text"]) for line in (asked, *asked["others"])]
    result, text = max(scored, key=lambda each: each[0].scores.get("overall", -1))
    if result.status == "off_script":
        return Judgement(Result("off_script", NONE_OF_THE_ANSWERS, duration_s=result.duration_s, scorer=result.scorer))
    return Judgement(result, text=text)


def _voice_check(task: Task) -> Judgement:
    from speech.voice_range import VoiceRange

    voice = VoiceRange() if task.hearing.silent else VoiceRange.of(task.hearing.pitch)
    if not voice.known:
        return Judgement(Result("no_speech", TOO_LITTLE_VOICE, duration_s=task.hearing.duration_s))
    return Judgement(Result("scored", duration_s=task.hearing.duration_s), {"bounds_hz": voice.bounds_hz}, voice=voice)


KINDS = {
    "question": Kind(_answer),
    "voice-check": Kind(_voice_check),
    free_answers.KIND: Kind(free_answers.judge, free_answers.after),
}
