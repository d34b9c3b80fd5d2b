import io
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from classroom.attempts import recordings, scoring, service
from classroom.attempts.tables import Attempt
from classroom.db import after_commit, transaction
from classroom.errors import ClassroomError, NotFoundError
from tests.support.builders import silence, unique


@pytest.fixture
def room(build):
    return build.school_class()


@pytest.fixture
def amy(build, room):
    return build.student(room)


@pytest.fixture
def submit(db, room, amy):
    def submit(audio, text="Good morning"):
        attempt = service.submit(db, amy, room.id, unique(), audio, text=text)
        db.commit()
        return attempt

    return submit


def test_a_recording_is_scored_played_and_teaches_the_pitch_range(db, client, amy, submit, score_queued, english_clip):
    attempt = submit(io.BytesIO(english_clip.path.read_bytes()), english_clip.text)
    waiting = client(amy).get(f"/api/attempts/{attempt.id}").json()
    assert (waiting["state"], waiting["ahead"], waiting["result"]) == ("queued", 0, None)
    score_queued()
    reply = client(amy).get(f"/api/attempts/{attempt.id}").json()
    assert reply["score"] == reply["result"]["scores"]["overall"] == attempt.overall > 50
    assert attempt.scorer == reply["result"]["scorer"]
    part = client(amy).get(reply["audio_url"], headers={"Range": "bytes=0-3"})
    assert (part.status_code, part.content, part.headers["cache-control"]) == (206, b"RIFF", "no-store")

    heard_s = service.voice_of(db, amy).seconds
    scoring.score_attempt(attempt.id)
    assert service.voice_of(db, amy).seconds == heard_s > 0
    service.reset_voice(db, amy)
    assert service.voice_of(db, amy).seconds == 0


def test_what_cannot_be_judged_gets_a_reason_and_no_score(submit, score_queued):
    attempts = [submit(audio) for audio in (silence(), io.BytesIO(), io.BytesIO(b"<script>" * 99))]
    score_queued()
    assert [each.status for each in attempts] == ["no_speech", "unreadable", "unreadable"]
    assert all(each.score is None and each.result["message"] for each in attempts)


def test_retries_at_the_same_moment_count_once_and_keep_one_file(db, room, amy):
    def upload(_):
        with transaction() as own:
            return service.submit(own, amy, room.id, "same-id", silence(), text="Hello").id

    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(upload, range(6)))) == 1
    assert list(recordings.folder().glob("*/*")) == [recordings.path_of(db.scalars(select(Attempt.recording)).one())]


def test_a_lost_file_fails_alone_but_a_missing_folder_waits(db, submit, score_queued):
    lost, kept = submit(silence()), submit(silence())
    recordings.remove(lost.recording)
    folder = recordings.path_of(kept.recording).parent
    shutil.move(folder, folder.with_name("unmounted"))
    with pytest.raises(recordings.UnavailableError):
        scoring.score_attempt(kept.id)
    shutil.move(folder.with_name("unmounted"), folder)
    score_queued()
    assert (lost.state, kept.state) == ("failed", "done")


def test_a_teachers_correction_counts_until_she_removes_it(db, build, room, amy):
    attempt = build.attempt(amy, room, overall=80)
    for corrected, counts in ((0, 0), (None, 80)):
        service.review(db, room.teacher, attempt.id, comment=" Slower. ", corrected_score=corrected)
        assert attempt.score == db.scalar(select(Attempt.score)) == counts
    assert attempt.comment == "Slower."
    with pytest.raises(NotFoundError):
        service.review(db, amy, attempt.id, comment=None, corrected_score=100)
    with pytest.raises(ClassroomError, match="0 to 100"):
        service.review(db, room.teacher, attempt.id, comment=None, corrected_score=float("nan"))


def test_nobody_submits_into_a_class_that_is_not_theirs(db, build, amy):
    with pytest.raises(NotFoundError):
        service.submit(db, amy, build.school_class().id, unique(), silence())


def test_what_was_rolled_back_has_no_effect_at_a_later_commit(db):
    done = []
    after_commit(db, lambda: done.append("dropped"))
    db.rollback()
    after_commit(db, lambda: done.append("kept"))
    db.commit()
    db.commit()
    assert done == ["kept"]
