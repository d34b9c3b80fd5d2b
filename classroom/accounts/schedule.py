from sqlalchemy.orm import Session

from classroom.accounts import logins


def tick(db: Session) -> None:
    logins.forget_expired(db)
