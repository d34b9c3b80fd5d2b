from sqlalchemy.orm import Session

from classroom.backup import service


def tick(db: Session) -> None:
    service.discard_old_download()
