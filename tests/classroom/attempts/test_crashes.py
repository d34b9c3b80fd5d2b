import io
import os

import pytest
from sqlalchemy import event, select, text

from benchmarks import crashes
from classroom.attempts import recordings, scoring, service
from classroom.attempts.tables import Attempt
from classroom.backup import opening
from classroom.db import DiskFullError, get_engine, transaction
from tests.support import servers, speakers
from tests.support.builders import Builders, silence, unique

posix = pytest.mark.skipif(os.name != "posix", reason="needs named pipes")


def test_every_acknowledged_attempt_is_scored_exactly_once_through_five_kills(tmp_path):
    report = crashes.run(tmp_path / "home", 5, workers=1, seed=1)
    assert report.faults == []
    assert report.acknowledged and report.retries and report.kills_with_work_waiting


def queue_three(clip):
    """A trap, then the same student's next recording, then a classmate's."""
    opening.migrate()
    speakers.count_results()
    with transaction() as db:
        build = Builders(db)
        room = build.school_class()
        amy, ben = build.student(room), build.student(room)
        audio = io.BytesIO(clip.path.read_bytes())
        attempts = [
            service.submit(db, student, room.id, unique(), audio, text=clip.text) for student in (amy, amy, ben)
        ]
    return speakers.make_trap(attempts[0])


def crashes_noted():
    with transaction() as db:
        return db.get(Attempt, 1).crashes


def outcomes():
    with transaction() as db:
        return [row.status or row.state for row in db.scalars(select(Attempt).order_by(Attempt.id))]


@posix
def test_a_recording_that_kills_its_worker_fails_alone(tmp_path, english_clip):
    home = tmp_path / "home"
    with servers.using(home):
        trap = queue_three(english_clip)
        with servers.Server(home) as server:
            for count in range(1, scoring.MAX_CRASHES + 1):
                with speakers.worker_caught_in(trap):
                    for worker in server.workers():
                        worker.kill()
                servers.wait_until(lambda count=count: crashes_noted() == count)
            servers.wait_until(lambda: "queued" not in outcomes())
        assert outcomes() == ["failed", "scored", "scored"]
        assert speakers.results_given() == [1, 2, 3]


@posix
def test_on_postgresql_and_redis_a_second_worker_finishes_what_a_killed_one_held(tmp_path, postgresql, english_clip):
    home = tmp_path / "home"
    with servers.redis() as broker_url:
        settings = {"database_url": servers.create_database(postgresql, unique("cluster_")), "broker_url": broker_url}
        with servers.using(home, **settings):
            trap = queue_three(english_clip)
            doomed, survivor = (servers.Command(home, "worker", "--processes", "1", **settings) for _ in range(2))
            with servers.Server(home, **settings) as server, doomed, speakers.worker_caught_in(trap), survivor:
                trap.unlink()
                trap.write_bytes(english_clip.path.read_bytes())
                survivor.wait_for(lambda: "is ready" in survivor.output())
                doomed.kill()
                servers.wait_until(lambda: "queued" not in outcomes())
                server.wait_for(lambda: server.health() == "ok")
            assert outcomes() == ["scored"] * 3
            assert speakers.results_given() == [1, 2, 3]


def test_a_nearly_full_disk_refuses_recordings_clearly_and_keeps_the_rest_working(build, client, monkeypatch):
    speaker = speakers.Speaker.enrolled(build, build.school_class(), "Hello", silence().read())
    browser = client()
    browser.cookies.update(speaker.cookies)
    monkeypatch.setattr(recordings, "RESERVE_BYTES", 2**60)
    refused = speaker.send(browser)
    assert refused.status_code == 507 and "disk is full" in refused.json()["detail"]
    assert list(recordings.folder().glob("*/*")) == []
    assert browser.get("/progress").status_code == 200


def test_a_database_that_cannot_grow_loses_nothing_and_scoring_resumes(tmp_path):
    def cap(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    with servers.using(tmp_path / "home"):
        opening.migrate()
        with transaction() as db:
            room = Builders(db).school_class()
            amy = Builders(db).student(room)

        def submit():
            with transaction() as db:
                return service.submit(db, amy, room.id, unique(), silence(), text="Hello " * 800).id

        kept = [submit()]
        get_engine().dispose()
        event.listen(get_engine(), "connect", cap)
        with pytest.raises(DiskFullError):
            for _ in range(50):
                kept.append(submit())
        event.remove(get_engine(), "connect", cap)
        get_engine().dispose()
        for attempt_id in kept:
            scoring.score_attempt(attempt_id)
        assert outcomes() == ["no_speech"] * len(kept)
        with transaction() as db:
            assert db.scalar(text("PRAGMA integrity_check")) == "ok"
