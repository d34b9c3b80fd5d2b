"""A backup is one ZIP file: a manifest, a snapshot of the database, and the data folder's files under `files/`."""

import contextlib
import json
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from classroom import migrations
from classroom.backup import snapshots
from classroom.db import DiskFullError, get_engine, now
from classroom.errors import ClassroomError
from classroom.settings import DEMO_FOLDER, get_settings

FORMAT = 1
Progress = Callable[[int, int], object]

_MANIFEST, _DATABASE, _FILES = "manifest.json", "classroom.db", "files"
# With a questionnaire's key, two backups would show who had answered between them, and what.
_THIS_MACHINE_ONLY = {"backups", "tmp", "tls", "questionnaire-keys", DEMO_FOLDER}
_NOT_A_BACKUP = "{name} is not a Voice Classroom backup, or it is damaged."


def stamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def write(path: Path, *, with_files: bool = True, progress: Progress = lambda done, total: None) -> None:
    """Safe while the server is running. The file gets its name only once it is whole."""
    # mkstemp makes a file that only this user can read.
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive, _scratch() as scratch:
                archive.writestr(_MANIFEST, json.dumps({"format": FORMAT, "made_at": now().isoformat()}))
                # The database first: a recording is written before its row, so every row finds its file.
                snapshots.take(Path(scratch, _DATABASE))
                archive.write(Path(scratch, _DATABASE), _DATABASE, zipfile.ZIP_DEFLATED, 1)
                names = _data_files() if with_files else []
                for done, name in enumerate(names, 1):
                    with contextlib.suppress(FileNotFoundError):
                        archive.write(get_settings().folder() / name, f"{_FILES}/{name.as_posix()}")
                    progress(done, len(names))
            file.flush()
            os.fsync(file.fileno())
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def restore(path: Path, *, replace: bool, progress: Progress = lambda done, total: None) -> Path | None:
    """Put a backup in place, once all of it has been checked. Returns the folder that holds what it replaced."""
    home = get_settings().folder()
    occupied = _has_database()
    if occupied and not replace:
        raise ClassroomError("{folder} already holds data. Add --replace to set that aside.", folder=home)
    with _scratch() as scratch:
        unpacked = Path(scratch)
        _unpack(path, unpacked, progress)
        snapshots.check(unpacked / _DATABASE)
        snapshots.end_logins(unpacked / _DATABASE)
        aside = Path(tempfile.mkdtemp(prefix=f"replaced-{stamp()}-", dir=get_settings().folder("backups")))
        _replace_database(unpacked / _DATABASE, aside)
        # Other files stay, so a backup of the database alone leaves the recordings where they are.
        for name in _data_files(unpacked / _FILES):
            if (home / name).exists():
                if (home / name).read_bytes() == (unpacked / _FILES / name).read_bytes():
                    continue
                _move(home / name, aside / name)
            _move(unpacked / _FILES / name, home / name)
    if any(aside.iterdir()):
        return aside
    aside.rmdir()
    return None


def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(dir=get_settings().folder("tmp"))


def _data_files(root: Path | None = None) -> list[Path]:
    root = root or get_settings().folder()
    folders = [each for each in root.glob("*") if each.is_dir() and each.name not in _THIS_MACHINE_ONLY]
    return [
        Path(parent, name).relative_to(root) for top in folders for parent, _, names in os.walk(top) for name in names
    ]


def _has_database() -> bool:
    engine = get_engine()
    if engine.dialect.name == "sqlite":
        # Without opening it: a damaged database is the usual reason to restore.
        return Path(str(engine.url.database)).exists()
    with engine.connect() as connection:
        return migrations.revision_of(connection) is not None


def _unpack(path: Path, folder: Path, progress: Progress) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            with archive.open(_MANIFEST) as manifest:
                if json.loads(manifest.read(4096))["format"] > FORMAT:
                    raise ClassroomError("This backup was made by a newer Voice Classroom. Install that release first.")
            archive.getinfo(_DATABASE)
            members = archive.infolist()
            # zipfile never writes more than a member declares, and keeps every path inside the folder.
            if sum(member.file_size for member in members) > shutil.disk_usage(folder).free:
                raise DiskFullError
            for done, member in enumerate(members, 1):
                archive.extract(member, folder)
                progress(done, len(members))
    except ClassroomError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise ClassroomError(_NOT_A_BACKUP, name=path.name) from error


def _replace_database(snapshot: Path, aside: Path) -> None:
    engine = get_engine()
    if engine.dialect.name != "sqlite":
        if _has_database():
            snapshots.take(aside / _DATABASE)
        snapshots.load_into_postgresql(snapshot)
        return
    engine.dispose()
    database = Path(str(engine.url.database))
    for part in database.parent.glob(f"{database.name}*"):
        _move(part, aside / part.name)
    _move(snapshot, database)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)
