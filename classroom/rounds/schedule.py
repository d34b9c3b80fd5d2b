import logging

from sqlalchemy.orm import Session

from classroom.db import now, transaction
from classroom.rounds import closing
from classroom.rounds.tables import Round

_log = logging.getLogger(__name__)


def tick(db: Session) -> None:
    """Close overdue rounds, each in its own transaction: uploads need not wait for all, and one fault stops no other."""
    for round_id in closing.overdue(db, now()):
        try:
            with transaction() as own:
                closing.close(own, own.get_one(Round, round_id), now())
        except Exception:
            _log.exception("Round %s could not be closed", round_id)
