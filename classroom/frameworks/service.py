"""The frameworks that ship with the product, and a school's own."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from charset_normalizer import from_bytes
from sqlalchemy import exists, select
from sqlalchemy.orm import Session

import assets
from classroom.accounts.tables import User
from classroom.classes import service as classes
from classroom.classes.permissions import require_teacher, require_teaching_role
from classroom.classes.tables import SchoolClass
from classroom.errors import ClassroomError, NotAllowedError, NotFoundError
from classroom.fields import clean_name
from classroom.frameworks import schema
from classroom.frameworks.schema import Cuts, Framework
from classroom.frameworks.tables import SchoolFramework

DEFAULTS = {"yue": "cantonese", "en": "engineering-english"}


@dataclass(frozen=True)
class Entry:
    text: str
    owner_id: int | None
    """None for a framework that ships with the product."""

    @property
    def framework(self) -> Framework:
        return schema.parse(self.text)

    def changeable_by(self, user: User) -> bool:
        return self.owner_id is not None and (self.owner_id == user.id or user.is_administrator)


@cache
def _shipped() -> dict[str, Entry]:
    paths = sorted((assets.ROOT / "frameworks").glob("*.yaml"))
    return {path.stem: Entry(path.read_text(encoding="utf-8"), None) for path in paths}


def entries(db: Session) -> list[Entry]:
    own = db.scalars(select(SchoolFramework).order_by(SchoolFramework.id))
    return [*_shipped().values(), *(Entry(row.text, row.owner_id) for row in own)]


def entry(db: Session, framework_id: str) -> Entry:
    if framework_id in _shipped():
        return _shipped()[framework_id]
    if row := db.get(SchoolFramework, framework_id):
        return Entry(row.text, row.owner_id)
    raise NotFoundError("There is no such framework.")


def id_of(school_class: SchoolClass) -> str:
    return school_class.framework_id or DEFAULTS[school_class.lang]


def of_class(db: Session, school_class: SchoolClass) -> Framework:
    return entry(db, id_of(school_class)).framework


def cuts_of(school_class: SchoolClass, framework: Framework) -> Cuts:
    """The class's own cuts, or else its framework's."""
    if school_class.grade_cuts is None:
        return framework.cuts
    passing, good, excellent = school_class.grade_cuts
    return Cuts(excellent=excellent, good=good, passing=passing)


def use(db: Session, actor: User, class_id: int, framework_id: str, *, round_days: int, cuts: list[float]) -> None:
    """Set how a class is evaluated from its open round on. `cuts` ascend."""
    framework = entry(db, framework_id).framework
    school_class = require_teacher(db, actor, class_id)
    if framework.language != school_class.lang:
        raise ClassroomError("This framework is for another language.")
    own_cuts = None if cuts == framework.cuts.ascending else cuts
    model = school_class.grading_model if framework_id == id_of(school_class) else "auto"
    settings = {"framework_id": framework_id, "round_days": round_days, "grade_cuts": own_cuts, "grading_model": model}
    classes.update_class(db, actor, class_id, name=None, **settings)


def add_file(db: Session, actor: User, content: bytes) -> Framework:
    """Add a framework file, or replace the school's file that has the same id."""
    return _store(db, actor, read_file(content))


def read_file(content: bytes) -> str:
    # Four bytes a character is the most that any encoding takes: a longer file is refused as too large all the same.
    decoded = from_bytes(content[: 4 * schema.MAX_CHARACTERS + 8]).best()
    if not decoded or not str(decoded).strip():
        raise ClassroomError("This is not a framework file.")
    # Text pasted from a page brings no-break spaces, which YAML does not take for spaces.
    return unicodedata.normalize("NFC", str(decoded)).replace("\xa0", " ")


def copy(db: Session, actor: User, framework_id: str, name: str) -> Framework:
    """The school's own copy of a framework, under a new name."""
    taken = {each.framework.id for each in entries(db)}
    new_id = next(key for number in range(1, len(taken) + 2) if (key := f"school-{number}") not in taken)
    copied = entry(db, framework_id).framework.model_copy(update={"id": new_id, "name": {"en": clean_name(name)}})
    return _store(db, actor, schema.dump(copied))


def reweigh(db: Session, actor: User, framework_id: str, weights: Mapping[str, float]) -> Framework:
    """Change the weights of a school's framework. A weight of 0 removes its indicator."""
    data = entry(db, framework_id).framework.model_dump(mode="json", exclude_none=True)
    for dimension in data["dimensions"]:
        changed = [each | {"weight": weights.get(each["id"], each["weight"])} for each in dimension["indicators"]]
        dimension["indicators"] = [each for each in changed if each["weight"] != 0]
    data["dimensions"] = [dimension for dimension in data["dimensions"] if dimension["indicators"]]
    if not data["dimensions"] or not all(0 <= weight <= schema.MAX_WEIGHT for weight in weights.values()):
        raise ClassroomError("Weights run from 0 to {most}, and one at least must be above 0.", most=schema.MAX_WEIGHT)
    return _store(db, actor, schema.dump(Framework.model_validate(data)))


def remove(db: Session, actor: User, framework_id: str) -> None:
    _require_changeable(entry(db, framework_id), actor)
    if db.scalar(select(exists().where(SchoolClass.framework_id == framework_id))):
        raise ClassroomError("A class uses this framework, so it cannot be deleted.")
    db.delete(db.get_one(SchoolFramework, framework_id))
    db.flush()


def _store(db: Session, actor: User, text: str) -> Framework:
    require_teaching_role(actor)
    framework = schema.parse(text)
    if framework.id in _shipped():
        raise ClassroomError("The id {id} belongs to a built-in framework. Give your copy another id.", id=framework.id)
    if row := db.get(SchoolFramework, framework.id):
        existing = Entry(row.text, row.owner_id)
        _require_changeable(existing, actor)
        if existing.framework.language != framework.language:
            raise ClassroomError("This framework is for another language.")
        row.text = text
    else:
        db.add(SchoolFramework(id=framework.id, owner_id=actor.id, text=text))
    db.flush()
    return framework


def _require_changeable(found: Entry, actor: User) -> None:
    if not found.changeable_by(actor):
        raise NotAllowedError("Only its author or an administrator can change this framework. Make a copy instead.")
