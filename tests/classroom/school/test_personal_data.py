import io
import json
import os
import zipfile
from datetime import timedelta

import pytest
from sqlalchemy import select

from classroom.accounts import credentials
from classroom.attempts import recordings
from classroom.attempts.tables import Attempt
from classroom.db import Base, now
from classroom.errors import NotAllowedError
from classroom.school import personal_data, retention
from tests.support.builders import silence


@pytest.fixture
def room(build):
    return build.school_class()


@pytest.fixture
def record(build, room):
    return lambda student, **fields: build.attempt(
        student, room, recording=recordings.store(student.id, silence()), **fields
    )


def test_recordings_expire_and_scores_stay(db, build, client, room, record):
    amy, long_ago = build.student(room), now() - timedelta(days=31)
    old, new, unscored = record(amy, created_at=long_ago), record(amy), record(amy, created_at=long_ago, state="queued")
    head = build.administrator()
    assert retention.would_expire(db, head, 30) == 1
    retention.set_days(db, head, 30)
    retention.expire(db)
    db.commit()
    assert set(recordings.folder().glob("*/*")) == {recordings.path_of(each.recording) for each in (new, unscored)}
    assert client(amy).get(f"/api/attempts/{old.id}").json()["score"] == 80
    assert "expired" in client(amy).get(f"/api/attempts/{old.id}/audio").json()["detail"]
    with pytest.raises(NotAllowedError):
        retention.set_days(db, room.teacher, 1)


def test_a_file_without_a_row_expires_too(db, build, room, record):
    amy = build.student(room)
    named, stray, fresh = (
        record(amy).recording,
        recordings.store(amy.id, silence()),
        recordings.store(amy.id, silence()),
    )
    for name in (named, stray):
        os.utime(recordings.path_of(name), (0, 0))
    retention.sweep(db)
    assert [recordings.path_of(name).exists() for name in (named, stray, fresh)] == [True, False, True]


def test_an_export_holds_the_students_data_and_nobody_elses(build, client, room, record):
    amy, ben = build.student(room, "陳大文"), build.student(room, "Ben")
    amy.secret_hash = credentials.hash_pin("8264")
    hers = record(amy, comment="Well done")
    record(ben, comment="About Ben")
    build.cookies(amy)
    download = client(build.administrator()).get(f"/api/school/students/{amy.id}/export")
    archive = zipfile.ZipFile(io.BytesIO(download.content))
    text = archive.read("data.json").decode()
    assert archive.namelist() == ["data.json", f"recordings/{hers.id}.wav"]
    assert set(json.loads(text)["tables"]) == {"users", "enrolments", "attempts"}
    assert "陳大文" in text and "Well done" in text
    assert "Ben" not in text and "argon2" not in text


def test_erasing_leaves_no_byte_of_the_student_in_the_data_folder(db, build, home, room, record):
    amy, ben = build.student(room, "Amy Zzyzx", "S-90417"), build.student(room)
    record(amy, comment="Zzyzx mumbles")
    his = record(ben)
    with pytest.raises(NotAllowedError):
        personal_data.erase(db, room.teacher, amy.id)
    head = build.administrator()
    assert [(found.id, classes) for found, classes in personal_data.find_students(db, head, "zzy")] == [
        (amy.id, ["4A"])
    ]
    assert personal_data.find_students(db, head, "%") == []
    personal_data.erase(db, head, amy.id)
    db.commit()
    assert db.scalars(select(Attempt.id)).all() == [his.id]
    assert list(recordings.folder().glob("*/*")) == [recordings.path_of(his.recording)]
    assert not [path for path in home.rglob("*") if path.is_file() and b"Zzyzx" in path.read_bytes()]


def test_every_table_lets_a_student_be_erased(db):
    """A new column that names a student must cascade, or erasing would fail or leave it behind."""
    for table in Base.metadata.sorted_tables:
        for key in table.foreign_keys:
            if "student" in key.parent.name or key.column.table.name == "attempts":
                assert key.ondelete in {"CASCADE", "SET NULL"}, key
        assert "student_id" not in table.c or table.c.student_id.foreign_keys, table
