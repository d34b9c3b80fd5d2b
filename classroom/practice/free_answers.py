"""Answers in a student's own words: written down, then scored for how those words were pronounced.

What the answer says is for the teacher to judge. An answer that cannot be scored fairly is still handed in.
"""

from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Literal, Self

from sqlalchemy import update
from sqlalchemy.orm import Session

from classroom.attempts import recordings
from classroom.attempts.judging import Judgement, Task
from classroom.attempts.tables import Attempt, State
from classroom.db import transaction
from classroom.jobs import service as jobs
from classroom.jobs.tables import JobState
from speech import recognition
from speech.errors import TextError
from speech.result import Result

KIND = "open"
TOO_SHORT = "That was only a word or two. Answer in a whole sentence."

_LEAST_WORDS = {"en": 3, "yue": 4}


@dataclass(frozen=True)
class Answer:
    """The outcome of an open attempt."""

    state: Literal["scored", "unclear", "rough", "waiting", "failed"]
    """`rough`: the only recogniser at hand is too often wrong to score from. `waiting`: a slow one is at work."""
    heard: str = ""
    model: str = ""

    @classmethod
    def of(cls, db: Session, attempt: Attempt) -> Self | None:
        if attempt.kind != KIND or not attempt.outcome:
            return None
        answer = cls(**attempt.outcome)
        job = jobs.status(db, _job_key(attempt.id)) if answer.state == "waiting" else None
        return cls("failed") if job and job.state == JobState.FAILED else answer


def judge(task: Task) -> Judgement:
    from speech.scoring import MESSAGES

    handed_in = Result("scored", duration_s=round(task.hearing.duration_s, 2))
    no_speech = Judgement(replace(handed_in, status="no_speech", message=MESSAGES["no_speech"]))
    if task.hearing.silent or not task.hearing.pitch.voiced.any():
        return no_speech
    if "transcript" in task.context:
        transcript = recognition.Transcript(**task.context["transcript"])
    elif recognition.is_slow(task.lang):
        return Judgement(handed_in, asdict(Answer("waiting")))
    else:
        transcript = recognition.transcribe(task.hearing, task.lang)
    if not transcript.text:
        return no_speech
    answer = Answer("scored", transcript.text, transcript.model)
    if not recognition.is_trustworthy(task.lang):
        return Judgement(handed_in, asdict(replace(answer, state="rough")))
    unclear = Judgement(handed_in, asdict(replace(answer, state="unclear")))
    try:
        result = task.score(transcript.text)
    except TextError:
        return unclear
    if result.status == "off_script":
        return unclear
    if result.status != "scored":
        return Judgement(result)
    if sum(word.score is not None for word in result.words) < _LEAST_WORDS[task.lang]:
        return Judgement(replace(handed_in, status="off_script", message=TOO_SHORT))
    return Judgement(_without_omissions(result), asdict(answer), transcript.text)


def after(db: Session, attempt: Attempt) -> None:
    if attempt.outcome.get("state") == "waiting":
        jobs.enqueue(db, write_down, key=_job_key(attempt.id), attempt_id=attempt.id)


def write_down(attempt_id: int) -> None:
    """A background job. The attempt goes back to the scoring queue with its transcript."""
    with transaction() as db:
        attempt = db.get(Attempt, attempt_id)
    if attempt is None or attempt.recording is None or "transcript" in attempt.context:
        return
    transcript = recognition.transcribe(recordings.read(attempt.recording), attempt.lang)
    context = attempt.context | {"transcript": asdict(transcript)}
    with transaction() as db:
        db.execute(update(Attempt).filter_by(id=attempt_id).values(context=context, state=State.QUEUED))


def _without_omissions(result: Result) -> Result:
    """A word of the transcript that was not said is the recogniser's mistake, and costs the speaker nothing."""
    from speech.scoring import OF_THE_WHOLE

    said = fmean(unit.verdict != "omitted" for word in result.words for unit in word.units)
    scores = {name: value for name, value in result.scores.items() if name != "completeness"}
    scores |= {name: min(round(scores[name] / said, 1), 100) for name in OF_THE_WHOLE}
    words = tuple(
        replace(word, verdict="unscored", units=()) if word.verdict == "omitted" else word for word in result.words
    )
    return replace(result, scores=scores, words=words)


def _job_key(attempt_id: int) -> str:
    return f"answer:{attempt_id}"
