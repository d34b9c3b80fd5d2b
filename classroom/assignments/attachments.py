"""What goes with an assignment: the teacher's own recordings, and files."""

from pathlib import PureWindowsPath

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import service
from classroom.assignments.tables import Item, Material
from classroom.errors import ClassroomError, NotFoundError

MAX_MATERIAL_MB = 25
MAX_MATERIALS = 10
MAX_VOICE_S = 120


def set_voice(db: Session, actor: User, item_id: int, recording: bytes) -> None:
    """Make the teacher's recording the model for an item. It is kept as WAV, which every phone can play."""
    from speech import audio

    item = _own_item(db, actor, item_id)
    samples = audio.decode(recording, max_s=MAX_VOICE_S)
    if not samples.size or abs(samples).max() < 0.005:
        raise ClassroomError("This recording is silent. Check the microphone and record it again.")
    item.voice, item.voice_s = audio.to_wav(samples), samples.size / audio.SAMPLE_RATE


def remove_voice(db: Session, actor: User, item_id: int) -> None:
    item = _own_item(db, actor, item_id)
    item.voice = item.voice_s = None


def voice(db: Session, actor: User, item_id: int) -> bytes:
    recording = service.get_item(db, actor, item_id).voice
    if recording is None:
        raise NotFoundError("Your teacher has not recorded this sentence.")
    return recording


def attach(db: Session, actor: User, assignment_id: int, name: str, content: bytes) -> Material:
    """Add a file. It replaces one of the same name."""
    assignment = service.owned(db, actor, assignment_id)
    name = "".join(filter(str.isprintable, PureWindowsPath(name).name))[-150:] or "file"
    if not content:
        raise ClassroomError("{name} is an empty file.", name=name)
    if len(content) > MAX_MATERIAL_MB * 2**20:
        raise ClassroomError("{name} is larger than {most} MB.", name=name, most=MAX_MATERIAL_MB)
    others = [material for material in assignment.materials if material.name != name]
    if len(others) >= MAX_MATERIALS:
        raise ClassroomError("An assignment can hold {most} files.", most=MAX_MATERIALS)
    assignment.materials = [*others, Material(name=name, content=content)]
    db.flush()
    return assignment.materials[-1]


def detach(db: Session, actor: User, material_id: int) -> None:
    found = material(db, actor, material_id)
    service.owned(db, actor, found.assignment_id).materials.remove(found)


def material(db: Session, actor: User, material_id: int) -> Material:
    found = db.get(Material, material_id)
    if found is None:
        raise NotFoundError("This file does not exist any more.")
    service.get(db, actor, found.assignment_id)
    return found


def _own_item(db: Session, actor: User, item_id: int) -> Item:
    item = service.get_item(db, actor, item_id)
    service.owned(db, actor, item.assignment_id)
    return item
