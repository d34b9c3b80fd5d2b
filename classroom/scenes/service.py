"""Starting a scene, alone or at a table, and coming and going."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from itertools import count

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session, selectinload

from classroom.accounts.tables import User
from classroom.assignments import service as assignments
from classroom.assignments.tables import Assignment
from classroom.classes import permissions
from classroom.classes import service as classes
from classroom.classes.tables import SchoolClass
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from classroom.scenes import library
from classroom.scenes.library import SceneCard
from classroom.scenes.tables import Conversation, Help, Play, Side
from speech.dialogue import play as dialogue

MAX_AT_TABLE = 8
TABLE_IDLE = timedelta(hours=1)
"""A table at which nothing has happened for this long is no longer offered or drawn."""


@dataclass(frozen=True)
class Offer:
    """A scene that someone may play, and the class and assignment for which it then counts."""

    card: SceneCard
    school_class: SchoolClass
    assignment_id: int | None


def offer(
    db: Session, actor: User, scene_id: str, class_id: int | None = None, assignment_id: int | None = None
) -> Offer:
    """A play counts for the newest open assignment of its scene, however the student came to it."""
    if assignment_id is not None:
        assignment = assignments.get(db, actor, assignment_id)
        if assignment.scene_id == scene_id:
            school_class = permissions.require_member(db, actor, assignment.class_id)
            return Offer(library.find(db, scene_id), school_class, assignment_id)
    for school_class in classes.classes_of(db, actor):
        for card in library.for_class(db, actor, school_class.id) if class_id in (None, school_class.id) else ():
            if card.id == scene_id:
                permissions.require_member(db, actor, school_class.id)
                return Offer(card, school_class, _assigned(db, school_class.id, scene_id))
    raise NotFoundError("This scene does not exist any more.")


def start(db: Session, actor: User, offered: Offer, help_level: Help, *, side: Side | None = None) -> Play:
    """Begin alone, or with a `side`, open a new table."""
    school_class = permissions.require_member(db, actor, offered.school_class.id)
    if school_class.archived:
        raise ClassroomError("This class has ended.")
    conversation = Conversation(
        class_id=school_class.id,
        owner_id=None if side else actor.id,
        table_number=_free_number(db, school_class) if side else None,
        scene_id=offered.card.id,
        digest=library.keep(db, offered.card.source),
        state=asdict(dialogue.begin(offered.card.scene)),
    )
    db.add(conversation)
    db.flush()
    return _seat(db, actor, conversation, side or Side.GUEST, help_level, offered.assignment_id)


def join(db: Session, actor: User, conversation_id: int, side: Side, help_level: Help) -> Play:
    conversation = db.get(Conversation, conversation_id)
    if conversation is None or conversation.table_number is None:
        raise NotFoundError("This table has closed.")
    permissions.require_member(db, actor, conversation.class_id)
    lock(db, conversation)
    others = [play for play in conversation.plays if play.present and play.student_id != actor.id]
    if conversation.finished_at:
        raise ClassroomError("This table has closed.")
    if len(others) >= MAX_AT_TABLE:
        raise ClassroomError("This table is full. Open a new one.")
    if side == Side.PARTNER and any(play.side == Side.PARTNER for play in others):
        raise ClassroomError("Someone at this table already has that part.")
    assignment_id = _assigned(db, conversation.class_id, conversation.scene_id)
    return _seat(db, actor, conversation, side, help_level, assignment_id)


def leave(db: Session, actor: User, play_id: int) -> None:
    """Step away. When the partner does, the computer takes over."""
    play = own(db, actor, play_id)
    lock(db, play.conversation)
    play.present = False
    if play.side == Side.PARTNER:
        play.conversation.pending = None


def set_help(db: Session, actor: User, play_id: int, help_level: Help) -> None:
    play = own(db, actor, play_id)
    lock(db, play.conversation)
    _show_help(play, help_level)


def own(db: Session, actor: User, play_id: int) -> Play:
    play = get(db, actor, play_id)
    if play.student_id != actor.id:
        raise NotFoundError("This conversation does not exist, or is not yours.")
    permissions.require_member(db, actor, play.class_id)
    return play


def get(db: Session, actor: User, play_id: int) -> Play:
    """For its student and the teachers of its class."""
    play = db.get(Play, play_id)
    if play is None or not (play.student_id == actor.id or permissions.teaches(db, actor, play.class_id)):
        raise NotFoundError("This conversation does not exist, or is not yours.")
    return play


def tables(db: Session, actor: User, class_id: int) -> list[Conversation]:
    """The class's tables at which someone sits, by number, including those that have just finished."""
    permissions.require_member(db, actor, class_id)
    return _tables(db, class_id)


def recent(db: Session, actor: User, class_id: int, limit: int = 200) -> Sequence[Play]:
    """The plays in which something was said, newest first: a student's own, or the whole class's for its teachers."""
    permissions.require_member(db, actor, class_id)
    query = select(Play).where(Play.class_id == class_id, Play.spoke_at.is_not(None))
    if actor.is_student:
        query = query.filter_by(student_id=actor.id)
    loads = selectinload(Play.student), selectinload(Play.conversation)
    return db.scalars(query.options(*loads).order_by(Play.spoke_at.desc()).limit(limit)).all()


def latest(db: Session, actor: User, class_id: int, scene_id: str) -> Play | None:
    """One's own last play of a scene."""
    query = select(Play).filter_by(student_id=actor.id, class_id=class_id, scene_id=scene_id)
    return db.scalar(query.order_by(Play.id.desc()).limit(1))


def best_scores(db: Session, actor: User) -> dict[str, float]:
    """One's best language expression in each scene that one has finished."""
    query = select(Play.scene_id, func.max(Play.expression)).filter_by(student_id=actor.id).group_by(Play.scene_id)
    return {scene_id: best for scene_id, best in db.execute(query.where(Play.finished_at.is_not(None))) if best}


def lock(db: Session, conversation: Conversation, at: datetime | None = None) -> None:
    """Begin a change: wait for any other change to this conversation to commit, then read it afresh."""
    marked = update(Conversation).filter_by(id=conversation.id)
    db.execute(marked.values(version=Conversation.version + 1, updated_at=at or now()))
    db.expire(conversation)
    for play in conversation.plays:
        db.expire(play)


def _tables(db: Session, class_id: int) -> list[Conversation]:
    query = select(Conversation).where(
        Conversation.class_id == class_id,
        Conversation.updated_at > now() - TABLE_IDLE,
        Conversation.table_number.is_not(None),
        Conversation.plays.any(Play.present),
    )
    loads = selectinload(Conversation.plays).joinedload(Play.student)
    return list(db.scalars(query.options(loads).order_by(Conversation.table_number)))


def _free_number(db: Session, school_class: SchoolClass) -> int:
    # A class opens its tables all at once. Writing to its row makes them take numbers one by one.
    db.execute(update(SchoolClass).filter_by(id=school_class.id).values(name=SchoolClass.name))
    taken = {table.table_number for table in _tables(db, school_class.id)}
    return next(number for number in count(1) if number not in taken)


def _assigned(db: Session, class_id: int, scene_id: str) -> int | None:
    query = select(Assignment.id).filter_by(class_id=class_id, scene_id=scene_id).where(Assignment.opens_at <= now())
    return db.scalar(query.order_by(Assignment.opens_at.desc(), Assignment.id.desc()).limit(1))


def _seat(
    db: Session, actor: User, conversation: Conversation, side: Side, help_level: Help, assignment_id: int | None
) -> Play:
    # Nobody sits at two tables, and no table is left waiting for a partner who has gone elsewhere.
    elsewhere = select(Play).join(Conversation).where(Play.student_id == actor.id, Play.present)
    for other in db.scalars(
        elsewhere.where(Conversation.table_number.is_not(None), Conversation.id != conversation.id)
    ):
        other.present = False
        other.conversation.version += 1
        if other.side == Side.PARTNER:
            other.conversation.pending = None
    play = next((play for play in conversation.plays if play.student_id == actor.id), None)
    if play is None:
        play = Play(
            student_id=actor.id,
            class_id=conversation.class_id,
            assignment_id=assignment_id,
            scene_id=conversation.scene_id,
            side=side,
            help=help_level,
            help_seen=help_level,
        )
        conversation.plays.append(play)
    elif play.side != side:
        raise ClassroomError("You already have the other part at this table. Open a new table to change parts.")
    play.present = True
    _show_help(play, help_level)
    if side == Side.PARTNER and conversation.step == 0:
        conversation.pending = {**conversation.state, "said": []}
    db.flush()
    return play


def _show_help(play: Play, help_level: Help) -> None:
    play.help = help_level
    play.help_seen = min(Help(play.help_seen), help_level, key=list(Help).index)
