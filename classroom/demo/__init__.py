"""A simulated school. Its people and recordings are made up; its evaluations, models and verdicts are computed."""

from sqlalchemy.orm import Session


def seed(db: Session) -> None:
    """Fill an empty database."""
    # Every server imports this package for its routes, and only a demo should pay for the rest.
    from classroom.demo import school

    school.build(db)
