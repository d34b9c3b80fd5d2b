"""The school's own choices."""

from sqlalchemy import update
from sqlalchemy.orm import Session

from classroom.db import insert_once
from classroom.school.tables import DEFAULT_RECORDING_DAYS, School


def get(db: Session) -> School:
    return db.get(School, 1, populate_existing=True) or School(recording_days=DEFAULT_RECORDING_DAYS, lan=False)


def change(db: Session, **values: object) -> None:
    """The caller checks who may."""
    insert_once(db, School, id=1)
    db.execute(update(School).values(**values))
