"""Answers in the student's own words, through the real recogniser."""

import numpy as np

from classroom.assignments import progress
from classroom.attempts import service as attempts
from classroom.practice import free_answers
from classroom.practice.drill import Drill, Line
from speech import audio, recognition
from tests.support.builders import silence

QUESTIONS = {
    "en": Drill("en", "open", Line("Where is Mark going?")),
    "yue": Drill("yue", "open", Line("你鍾意食咩呀？")),
}


def test_an_answer_is_written_down_and_scored_against_its_own_words(speak, english_clip):
    attempt, feedback = speak("en", QUESTIONS["en"], english_clip.path.read_bytes())
    assert "going to see" in attempt.text and attempt.overall > 60 and attempt.completeness is None
    assert "Where is Mark going?" in feedback and "What was heard" in feedback and "Words said" not in feedback


def test_silence_noise_and_a_lone_word_are_no_answer(speak, db, english_clip):
    noise = audio.to_wav(np.random.default_rng(0).normal(0, 0.05, 2 * audio.SAMPLE_RATE).astype(np.float32))
    last_word = audio.to_wav(audio.decode(english_clip.path)[2 * audio.SAMPLE_RATE :])
    for recording, reason in ((silence(2).getvalue(), "No speech"), (noise, "No speech"), (last_word, "a word or two")):
        attempt, feedback = speak("en", QUESTIONS["en"], recording)
        assert reason in feedback and "<blockquote" not in feedback
        assert progress.item_scores(db, attempt.student, attempt.assignment_id) == {}


def test_a_rough_transcript_earns_no_score_but_hands_the_answer_in(speak, db, client, cantonese_clip, monkeypatch):
    monkeypatch.setitem(recognition.MODELS, "yue", ("whisper-base",))
    attempt, feedback = speak("yue", QUESTIONS["yue"], cantonese_clip.path.read_bytes())
    assert attempt.score is None and set(attempt.outcome["heard"]) & set(cantonese_clip.text)
    assert "A rough guess" in feedback and "data-score" not in feedback
    assert "Finished" in client(attempt.student).get(f"/practice/assignments/{attempt.assignment_id}").text
    attempts.review(db, attempt.school_class.teacher, attempt.id, comment=None, corrected_score=70)
    assert progress.item_scores(db, attempt.student, attempt.assignment_id) == {attempt.item_id: 70}


def test_a_slow_recogniser_works_in_the_background(speak, db, run_jobs, score_queued, english_clip, monkeypatch):
    monkeypatch.setattr(recognition, "is_slow", lambda lang: True)
    attempt, feedback = speak("en", QUESTIONS["en"], english_clip.path.read_bytes())
    assert attempt.score is None and f'data-waiting="{attempt.id}"' in feedback
    run_jobs()
    score_queued()
    assert "going to see" in free_answers.Answer.of(db, attempt).heard and attempt.score > 60
