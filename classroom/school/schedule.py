import itertools

from sqlalchemy.orm import Session

from classroom.school import retention

_ticks = itertools.count()
_TICKS_A_DAY = 24 * 60


def tick(db: Session) -> None:
    # Walking the whole folder is slow, so it waits until the lesson that the server was started for is under way.
    if next(_ticks) % _TICKS_A_DAY == 15:
        retention.sweep(db)
    retention.expire(db)
