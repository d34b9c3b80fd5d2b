from sqlalchemy.orm import Session

from classroom.db import now
from classroom.plans import stages


def tick(db: Session) -> None:
    stages.begin_due_checks(db, now())
