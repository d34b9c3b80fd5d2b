"""Exporting and erasing one student's data. Both follow the foreign keys, so a new feature's rows are included."""

import contextlib
import json
import shutil
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, delete, or_, select
from sqlalchemy.orm import Session

from classroom import features
from classroom.accounts.tables import Invitation, Login, Role, User
from classroom.attempts import recordings, service
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_administrator
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.db import Base, after_commit, clear_log, now
from classroom.errors import NotFoundError
from speech.errors import SpeechError

FORMAT = 1
_USERS = Base.metadata.tables[User.__tablename__]
_MAX_FOUND = 30


def find_students(db: Session, actor: User, query: str) -> Sequence[tuple[User, list[str]]]:
    """The students whose name or number contains the text, each with the names of their classes."""
    require_administrator(actor)
    query = query.strip()
    matches = or_(User.name.icontains(query, autoescape=True), User.number.icontains(query, autoescape=True))
    found = db.scalars(select(User).where(User.role == Role.STUDENT, matches).order_by(User.name).limit(_MAX_FOUND))
    classes: dict[int, tuple[User, list[str]]] = {student.id: (student, []) for student in found}
    enrolled = select(Enrolment.student_id, SchoolClass.name).join(SchoolClass).where(Enrolment.student_id.in_(classes))
    for student_id, name in db.execute(enrolled):
        classes[student_id][1].append(name)
    return list(classes.values())


def export(db: Session, actor: User, student_id: int, path: Path) -> None:
    """Write a ZIP file: every row that belongs to the student, and their recordings as WAV."""
    student = _student(db, actor, student_id)
    data = {"format": FORMAT, "exported_at": now(), "tables": _rows(db, student.id)}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("data.json", json.dumps(data, ensure_ascii=False, indent=1, default=str))
        kept = select(Attempt).where(Attempt.student_id == student.id, Attempt.recording.is_not(None))
        for attempt in db.scalars(kept):
            try:
                archive.writestr(f"recordings/{attempt.id}.wav", service.audio_of(attempt))
            except (NotFoundError, SpeechError):
                with contextlib.suppress(FileNotFoundError):
                    archive.write(recordings.path_of(attempt.recording or ""), f"recordings/{attempt.id}.original")


def erase(db: Session, actor: User, student_id: int) -> None:
    """Remove a student for good, from every class. Class figures that were already frozen keep their values."""
    student = _student(db, actor, student_id)
    db.execute(delete(User).where(User.id == student.id))
    after_commit(db, lambda: _leave_no_trace(student_id))


def _leave_no_trace(student_id: int) -> None:
    with contextlib.suppress(FileNotFoundError):
        shutil.rmtree(recordings.path_of(str(student_id)))
    clear_log()


def _student(db: Session, actor: User, student_id: int) -> User:
    require_administrator(actor)
    student = db.get(User, student_id)
    if student is None or not student.is_student:
        raise NotFoundError("There is no such student.")
    return student


def _rows(db: Session, student_id: int) -> dict[str, list[dict[str, Any]]]:
    """The rows that erasing the student would delete, by table."""
    features.modules("tables")
    theirs: dict[Table, ColumnElement[bool]] = {_USERS: _USERS.c.id == student_id}
    for table in Base.metadata.sorted_tables:
        links = [
            key.parent.in_(select(key.column).where(theirs[key.column.table]))
            for key in table.foreign_keys
            if key.ondelete == "CASCADE" and key.column.table in theirs
        ]
        if links and table.name not in {Login.__tablename__, Invitation.__tablename__}:
            theirs[table] = or_(*links)
    rows = {
        table.name: [
            {
                column.name: value
                for column, value in zip(table.c, row, strict=True)
                if _may_show(column, value, student_id)
            }
            for row in db.execute(select(table).where(condition))
        ]
        for table, condition in theirs.items()
    }
    return {name: found for name, found in rows.items() if found}


def _may_show(column: Column[Any], value: object, student_id: int) -> bool:
    """Neither the PIN's hash, nor who else a row concerns, such as the classmate who gave a rating."""
    return column is not _USERS.c.secret_hash and (value == student_id or not column.references(_USERS.c.id))
