from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.surveys import receipts, service
from classroom.surveys.tables import Survey


def tick(db: Session) -> None:
    """Close questionnaires that a restored backup brought back without their keys: students could answer twice."""
    for survey in db.scalars(select(Survey).where(~Survey.closed)).all():
        if not receipts.has_key(survey.key_name):
            service.close(db, survey)
