"""Students who send recordings over HTTP, as their browsers do."""

import os
import time
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import text

from classroom.attempts import recordings
from classroom.db import transaction
from tests.support.builders import unique
from tests.support.servers import PATIENCE_S


@dataclass(frozen=True)
class Speaker:
    id: int
    cookies: dict
    class_id: int
    ref: str
    audio: bytes

    @classmethod
    def enrolled(cls, build, school_class, prompt, audio):
        """A new student who says `prompt` again, as after an earlier attempt."""
        student = build.student(school_class)
        earlier = build.attempt(student, school_class, text=prompt)
        return cls(student.id, build.cookies(student), school_class.id, f"attempt:{earlier.id}", audio)

    def send(self, client, upload_id=None, audio=None):
        form = {"class_id": self.class_id, "ref": self.ref, "upload_id": upload_id or unique()}
        return client.post("/api/practice/attempts", data=form, files={"audio": self.audio if audio is None else audio})

    def speak(self, client, audio=None):
        """Send a recording, and return its reply once it has a result."""
        return finished(client, self.send(client, audio=audio).raise_for_status().json())


def finished(client, reply):
    deadline = time.monotonic() + PATIENCE_S
    while reply["state"] == "queued":
        assert time.monotonic() < deadline, f"Attempt {reply['id']} is still queued"
        reply = client.get(f"/api/attempts/{reply['id']}?wait=10").raise_for_status().json()
    return reply


def count_results():
    """Have the database itself note, in the table `results`, each time that an attempt is given a result."""
    with transaction() as db:
        db.execute(text("CREATE TABLE results (attempt_id integer)"))
        note, when = "INSERT INTO results VALUES (NEW.id);", "AFTER UPDATE OF scored_at ON attempts FOR EACH ROW"
        if db.get_bind().dialect.name == "sqlite":
            db.execute(text(f"CREATE TRIGGER note {when} BEGIN {note} END"))
        else:
            db.execute(
                text(f"CREATE FUNCTION note() RETURNS trigger AS $$ BEGIN {note} RETURN NEW; END $$ LANGUAGE plpgsql")
            )
            db.execute(text(f"CREATE TRIGGER note {when} EXECUTE FUNCTION note()"))


def results_given():
    """The ids of the attempts that were given a result, each as many times as it was."""
    with transaction() as db:
        return db.scalars(text("SELECT attempt_id FROM results ORDER BY attempt_id")).all()


def make_trap(attempt):
    """Turn an attempt's recording into a named pipe, on which the worker that takes it stands still."""
    path = recordings.path_of(attempt.recording)
    path.unlink()
    os.mkfifo(path)
    return path


@contextmanager
def worker_caught_in(trap):
    """Waits until a worker has opened the trap, and holds it there."""
    with trap.open("wb"):
        yield
