from sqlalchemy.orm import Session

from classroom.attempts.queue import QUEUE


def tick(db: Session) -> None:
    QUEUE.load()
