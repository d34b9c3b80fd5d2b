"""How a scene's recordings are judged."""

from classroom.attempts.judging import Judgement, Kind, Task
from classroom.db import transaction
from classroom.scenes import library, turns
from speech.dialogue import readings
from speech.dialogue.play import State
from speech.result import Result, Status


def judge(task: Task) -> Judgement:
    from speech import languages, refusal
    from speech.dialogue.recognition import recognise
    from speech.scoring import MESSAGES

    if task.text:
        result = task.score()
        return Judgement(result, {"understood": result.status == "scored"})
    with transaction() as db:
        scene = library.version(db, task.context["digest"])
    if text := recognise(task.hearing, scene, State(**task.context["state"])):
        return Judgement(task.score(text, readings.reading(scene, text)), {"understood": True}, text)
    language = languages.get(task.lang)
    status: Status = refusal.of_recording(task.hearing, language.limits) or "off_script"
    result = Result(status, MESSAGES[status], duration_s=task.hearing.duration_s, scorer=language.version)
    return Judgement(result, {"understood": False})


KINDS = {turns.KIND: Kind(judge, turns.scored)}
