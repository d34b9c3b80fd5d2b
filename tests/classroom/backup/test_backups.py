import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select

from classroom import migrations
from classroom.accounts.tables import Login, User
from classroom.attempts import recordings
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.backup import archives, opening
from classroom.db import Base, get_engine, transaction
from classroom.errors import ClassroomError
from tests.support import servers
from tests.support.builders import Builders, silence, unique


def contents():
    """Every row and every recording."""
    with transaction() as db:
        tables = [table for table in Base.metadata.sorted_tables if table.name != "logins"]
        rows = {table.name: db.execute(select(table).order_by(*table.primary_key)).all() for table in tables}
    return rows, {path.name: path.read_bytes() for path in recordings.folder().glob("*/*")}


@pytest.fixture
def backup(db, build, tmp_path):
    room = build.school_class(lang="yue", name="四甲", grade_cuts=[50, 65, 80])
    amy = build.student(room, "陳大文")
    build.attempt(amy, room, comment="好")
    build.cookies(amy)
    attempts.submit(db, amy, room.id, unique(), silence(), text="早晨", context={"turn": [1, None]})
    db.commit()
    db.close()
    archives.write(tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_a_round_trip_through_postgresql_and_back_loses_nothing(backup, tmp_path, postgresql):
    before = contents()
    url = servers.create_database(postgresql, unique("restored_"))
    with servers.using(tmp_path / "large", database_url=url):
        assert archives.restore(backup, replace=False) is None
        assert contents() == before
        archives.write(tmp_path / "second.zip")
        with transaction() as db:
            assert Builders(db).teacher().id == len(before[0]["users"]) + 1
    with servers.using(tmp_path / "laptop"):
        archives.restore(tmp_path / "second.zip", replace=False)
        assert contents() == before


def test_restoring_over_data_needs_asking_and_keeps_what_it_replaces(backup, db, build):
    before = contents()
    build.teacher("Came later")
    db.close()
    with pytest.raises(ClassroomError, match="--replace"):
        archives.restore(backup, replace=False)
    aside = archives.restore(backup, replace=True)
    assert contents() == before
    assert db.scalars(select(Login)).all() == []
    with closing(sqlite3.connect(aside / "classroom.db")) as replaced:
        assert ("Came later",) in replaced.execute("SELECT name FROM users").fetchall()


def rewritten(backup, changes):
    path = backup.with_name("changed.zip")
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(path, "w") as target:
        for name, data in ({name: source.read(name) for name in source.namelist()} | changes).items():
            target.writestr(name, data)
    return path


def test_a_bad_backup_changes_nothing(backup, home):
    before, whole = contents(), backup.read_bytes()
    for changes, reason in [
        ({"manifest.json": '{"format": 99}'}, "newer"),
        ({"manifest.json": "[]"}, "not a Voice Classroom backup"),
        ({"classroom.db": "no database" * 500}, "damaged"),
    ]:
        with pytest.raises(ClassroomError, match=reason):
            archives.restore(rewritten(backup, changes), replace=True)
    for damaged in (b"", whole[: len(whole) // 2], whole[:-2000] + b"\xff" + whole[-1999:]):
        backup.write_bytes(damaged)
        with pytest.raises(ClassroomError, match="damaged"):
            archives.restore(backup, replace=True)
    assert contents() == before


def test_a_backup_cannot_write_outside_the_data_folder(backup, tmp_path):
    archives.restore(rewritten(backup, {"files/../../../../escaped": "x"}), replace=True)
    assert not list(tmp_path.parent.glob("escaped")) and not list(tmp_path.rglob("escaped"))


def test_the_commands_make_a_round_trip_while_the_server_takes_uploads(server, build, tmp_path):
    room = build.school_class()
    amy, stop = build.student(room), threading.Event()

    def upload():
        with transaction() as own:
            return attempts.submit(own, amy, room.id, unique(), silence(0.1), text="Hello").id

    def keep_uploading():
        for _ in range(60):
            if not stop.wait(0.1):
                upload()

    first, uploads = upload(), threading.Thread(target=keep_uploading)
    uploads.start()
    made = servers.run_classroom(server.home, "backup", tmp_path)
    stop.set()
    uploads.join()
    file = made.stdout.strip()
    assert "already running" in servers.run_classroom(server.home, "restore", "--replace", file).stderr
    assert servers.run_classroom(tmp_path / "new", "restore", file).returncode == 0
    with servers.using(tmp_path / "new"), transaction() as db:
        restored = db.scalars(select(Attempt).filter_by(student_id=amy.id).order_by(Attempt.id)).all()
        assert restored[0].id == first
        assert all(recordings.read(each.recording) == silence(0.1).read() for each in restored)


def test_the_migrations_build_exactly_the_tables(tmp_path, postgresql):
    for url in ("", servers.create_database(postgresql, unique("migrated_"))):
        with servers.using(tmp_path / "home", database_url=url):
            assert opening.migrate() is None
            with get_engine().connect() as connection:
                assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", {head!r}
def upgrade():
    with op.batch_alter_table("users", recreate="always" if op.get_bind().dialect.name == "sqlite" else "auto") as users:
        users.add_column(sa.Column("nickname", sa.String()))
    {then}
"""


def test_an_upgrade_is_backed_up_and_all_or_nothing_and_the_old_release_then_refuses(backup, db, tmp_path, monkeypatch):
    before, head = contents(), migrations.history()[0]
    release = shutil.copytree(migrations.FOLDER, tmp_path / "next-release")
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "FOLDER", release)
        (release / "versions/next.py").write_text(NEXT_RELEASE.format(head=head, then="raise KeyboardInterrupt"))
        with pytest.raises(KeyboardInterrupt):
            opening.migrate()
        assert opening.current_revision() == head
        (release / "versions/next.py").write_text(NEXT_RELEASE.format(head=head, then=""))
        made_first = opening.migrate()
        assert (opening.current_revision(), contents()) == ("next", before)
    with pytest.raises(ClassroomError, match="newer"):
        opening.migrate()
    assert contents() == before
    archives.restore(made_first, replace=True)
    assert (opening.current_revision(), contents()) == (head, before)
    assert db.scalar(select(User.id))


def test_serve_leaves_a_newer_releases_data_untouched(home):
    with closing(sqlite3.connect(home / "classroom.db")) as database:
        database.executescript("UPDATE alembic_version SET version_num = 'future'")
    before = (home / "classroom.db").read_bytes()
    refused = servers.run_classroom(home, "serve", "--no-browser", "--port", 0, workers=1)
    assert refused.returncode == 1 and "newer" in refused.stderr and "Traceback" not in refused.stderr
    assert (home / "classroom.db").read_bytes() == before
