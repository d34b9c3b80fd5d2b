"""The scenes that a class can play: those that come with the product, and those that its teachers added."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.assignments.tables import Assignment
from classroom.classes import permissions
from classroom.classes.tables import ClassStaff, SchoolClass
from classroom.db import insert_once
from classroom.errors import ClassroomError, NotFoundError
from classroom.scenes.tables import OwnScene, SceneFile
from speech.dialogue import checks, shipped
from speech.dialogue.lines import fill, localised
from speech.dialogue.loading import parse_scene
from speech.dialogue.scene import Scene


@dataclass(frozen=True)
class SceneCard:
    id: str
    source: bytes
    teacher_id: int | None = None
    """Who added it. None for a scene that comes with the product."""

    @property
    def scene(self) -> Scene:
        return parsed(self.source)

    @property
    def lang(self) -> str:
        return self.scene.lang

    @property
    def title(self) -> str:
        """In the scene's own language."""
        return fill(self.scene, self.scene.title)["text"]

    def name(self, locale: str) -> str:
        return localised(fill(self.scene, self.scene.title), locale)


parsed = lru_cache(maxsize=128)(parse_scene)


def for_class(db: Session, actor: User, class_id: int) -> list[SceneCard]:
    """For the class's students, teachers and observers."""
    require = permissions.require_student if actor.is_student else permissions.require_staff
    school_class = require(db, actor, class_id)
    co_teachers = select(ClassStaff.user_id).filter_by(class_id=class_id, role=Role.TEACHER)
    theirs = or_(OwnScene.teacher_id == school_class.teacher_id, OwnScene.teacher_id.in_(co_teachers))
    cards = [SceneCard(scene_id, source) for scene_id, source in shipped.sources().items()]
    return [card for card in cards if card.lang == school_class.lang] + _own(
        db, theirs, OwnScene.lang == school_class.lang
    )


def find(db: Session, scene_id: str) -> SceneCard:
    """The caller vouches that the scene is the user's to see, as it is when an assignment names it."""
    if scene_id in shipped.sources():
        return SceneCard(scene_id, shipped.sources()[scene_id])
    for card in _own(db, OwnScene.scene_id == scene_id):
        return card
    raise NotFoundError("This scene does not exist any more.")


def add(db: Session, actor: User, source: bytes) -> SceneCard:
    """Add a scene, or replace one's own scene of the same id. A file with a fault is refused."""
    permissions.require_teaching_role(actor)
    report = checks.check(source)
    if report.scene is None:
        raise ClassroomError("Line {line}: {reason}", line=report.faults[0].line, reason=report.faults[0].reason())
    scene_id, lang, digest = _own_id(actor, report.scene.id), report.scene.lang, keep(db, source)
    insert_once(db, OwnScene, scene_id=scene_id, teacher_id=actor.id, lang=lang, digest=digest)
    own = db.get_one(OwnScene, scene_id)
    if own.lang != lang:
        raise ClassroomError("You have a scene with this id in another language. Give this one a new id.")
    own.digest = digest
    return SceneCard(scene_id, source, actor.id)


def has_own(db: Session, actor: User, file_id: str) -> bool:
    """Whether adding a file with this `id:` would replace a scene."""
    return db.get(OwnScene, _own_id(actor, file_id)) is not None


def remove(db: Session, actor: User, scene_id: str) -> None:
    """What students have already played keeps its scores."""
    own = db.get(OwnScene, scene_id)
    if own is None or own.teacher_id != actor.id:
        raise NotFoundError("This scene does not exist any more.")
    set_as = select(Assignment.title).join(SchoolClass).where(Assignment.scene_id == scene_id, ~SchoolClass.archived)
    if (title := db.scalar(set_as)) is not None:
        raise ClassroomError("The assignment “{title}” uses this scene. Delete the assignment first.", title=title)
    db.delete(own)


def keep(db: Session, source: bytes) -> str:
    """Store this version of a scene, and return the digest by which `version` finds it."""
    digest = hashlib.sha256(source).hexdigest()
    insert_once(db, SceneFile, digest=digest, source=source)
    return digest


def version(db: Session, digest: str) -> Scene:
    return parsed(db.get_one(SceneFile, digest).source)


def _own_id(teacher: User, file_id: str) -> str:
    return f"{teacher.id}.{file_id}"


def _own(db: Session, *conditions: permissions.Condition) -> list[SceneCard]:
    query = select(OwnScene.scene_id, SceneFile.source, OwnScene.teacher_id).join(SceneFile).where(*conditions)
    return [SceneCard(*row) for row in db.execute(query.order_by(OwnScene.scene_id))]
