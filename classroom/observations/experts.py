"""Expert ratings. Only a class's observers give them: a teacher's view of her own class would bend the school's model."""

from collections.abc import Mapping

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import observes, require_staff
from classroom.db import insert_once
from classroom.errors import ClassroomError, NotAllowedError
from classroom.observations.tables import ExpertRating
from classroom.rounds.service import numbered

ABILITIES = {
    "listening": "Listening skills",
    "speaking": "Speaking skills",
    "reading": "Reading skills",
    "writing": "Writing skills",
    "independence": "Independent learning",
}


def rate(
    db: Session, actor: User, class_id: int, number: int | None, overall: float | None, abilities: Mapping[str, float]
) -> None:
    """Give or replace one's rating of a round, with scores from 0 to 100. Abilities may be left out."""
    round_ = numbered(db, require_staff(db, actor, class_id), number)
    if not observes(db, actor, class_id):
        raise NotAllowedError("Only an observer of this class can give an expert rating.")
    if overall is None:
        raise ClassroomError("Give an overall score as well.")
    if not all(0 <= score <= 100 for score in (overall, *abilities.values())) or abilities.keys() - ABILITIES.keys():
        raise ClassroomError("A score runs from 0 to 100.")
    insert_once(db, ExpertRating, round_id=round_.id, rater_id=actor.id, overall=overall, abilities={})
    rating = db.get_one(ExpertRating, (round_.id, actor.id))
    rating.overall, rating.abilities = overall, dict(abilities)


def own_rating(db: Session, actor: User, class_id: int, number: int | None) -> ExpertRating | None:
    return db.get(ExpertRating, (numbered(db, require_staff(db, actor, class_id), number).id, actor.id))
