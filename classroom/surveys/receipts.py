"""One answer per student, without a list of who answered.

A receipt is a keyed hash of the student's id. The key is a file outside the database and outside backups, and is
destroyed when the questionnaire closes. So neither the database, nor its log, nor the difference between two backups
can tie a change in the tallies to a student.
"""

import hmac
import secrets
from pathlib import Path

from classroom.settings import get_settings


def new_key() -> str:
    """Make a key, and return its name."""
    name = secrets.token_hex(16)
    _path(name).write_bytes(secrets.token_bytes(32))
    return name


def has_key(name: str) -> bool:
    return _path(name).exists()


def digest(name: str, student_id: int) -> str | None:
    """The student's receipt, or None once the key is gone."""
    try:
        return hmac.new(_path(name).read_bytes(), str(student_id).encode(), "sha256").hexdigest()
    except FileNotFoundError:
        return None


def destroy_key(name: str) -> None:
    _path(name).unlink(missing_ok=True)


def _path(name: str) -> Path:
    return get_settings().folder("questionnaire-keys") / name
