"""Recordings sent over HTTP and judged by the real engine."""

import numpy as np
import pytest
from sqlalchemy import select

from classroom.assignments import progress, service
from classroom.assignments.service import NewItem, Terms
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.errors import NotFoundError
from classroom.practice import uploads
from classroom.practice.drill import Drill, Line
from speech import audio
from tests.support.builders import silence, unique
from tests.support.results import result, word


def test_the_prompt_comes_from_the_server_and_a_retry_counts_once(client, db, build):
    group = build.school_class(lang="yue")
    student = client(build.student(group))
    form = {"class_id": group.id, "ref": "bank:first-words.1.0", "upload_id": "one", "text": "easier"}
    first, again = (student.post("/api/practice/attempts", data=form, files={"audio": silence()}) for _ in range(2))
    assert first.json()["id"] == again.json()["id"]
    assert db.execute(select(Attempt.text, Attempt.reading)).all() == [("早晨。", "zou2 san4")]


def test_no_ref_reaches_another_class_or_student(db, build):
    group, other = build.school_class(), build.school_class()
    student = build.student(group)
    [item] = service.create(db, other.teacher, other.id, Terms("Theirs"), items=[NewItem("Hello")]).items
    theirs = build.attempt(build.student(group), group, result=result(word("hi", "HH AY1")))
    own = build.attempt(student, group, result=result(word("hi", "HH AY1")))
    for ref in (
        f"item:{item.id}",
        f"attempt:{theirs.id}",
        f"word:{theirs.id}.0",
        f"word:{own.id}.1",
        "item:" + "9" * 30,
        "",
    ):
        with pytest.raises(NotFoundError):
            uploads.submit(db, student, group.id, ref, unique(), silence())
    assert uploads.submit(db, student, group.id, f"word:{own.id}.0", unique(), silence()).text == "hi"


def test_a_cantonese_sentence_gets_a_pitch_curve_for_each_syllable(speak, db, cantonese_clip):
    clip = cantonese_clip
    attempt, feedback = speak("yue", Drill("yue", "repeat", Line(clip.text, clip.reading)), clip.path.read_bytes())
    assert feedback.count('class="spoken"') >= len(clip.text)
    assert progress.item_scores(db, attempt.student, attempt.assignment_id) == {attempt.item_id: attempt.overall}


def test_a_question_is_scored_as_the_answer_that_was_given(speak, english_clip):
    def question(*answers):
        return Drill("en", "question", Line("I have no idea."), tuple(map(Line, answers)), Line("Where is Mark going?"))

    attempt, feedback = speak("en", question(english_clip.text), english_clip.path.read_bytes())
    assert attempt.text == english_clip.text and attempt.overall > 70 and "elephant" in feedback
    attempt, feedback = speak("en", question("He went home by bus."), english_clip.path.read_bytes())
    assert attempt.overall is None and "one of the answers" in feedback


@pytest.mark.parametrize(
    ("recording", "reason"),
    [
        (silence().getvalue(), "No speech was heard"),
        (b"", "empty file"),
        (b"not audio", "not a recording that can be read"),
    ],
    ids=["silence", "empty", "broken"],
)
def test_a_bad_recording_gets_a_reason_and_no_score(speak, recording, reason):
    _, feedback = speak("en", "bank:first-words.0.0", recording)
    assert reason in feedback and "data-score" not in feedback


def test_the_voice_check_learns_a_range_from_any_language_and_can_be_reset(speak, db, client, english_clip):
    attempt, feedback = speak("yue", uploads.VOICE_CHECK, silence(3).getvalue())
    assert "too little" in feedback and not attempts.voice_of(db, attempt.student).known
    talk = audio.to_wav(np.tile(audio.decode(english_clip.path), 4))
    attempt, _ = speak("yue", uploads.VOICE_CHECK, talk)
    student = client(attempt.student)
    low, high = attempts.voice_of(db, attempt.student).bounds_hz
    assert 180 < low < high < 500, "the speaker is six years old"
    assert f"{low} and {high} Hz" in student.get("/me/voice").text and attempt.score is None
    assert "Start with a voice check" not in student.get("/practice").text
    student.post("/me/voice/reset")
    assert "Start with a voice check" in student.get("/practice").text
