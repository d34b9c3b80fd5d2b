"""Put a model in the cache, from its makers or from a folder. A half-installed model is never taken for whole."""

import hashlib
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from speech.downloads.catalogue import MODELS, Model, PinnedFile, is_installed, models_home
from speech.downloads.transfer import Progress, fetch
from speech.errors import SpeechError

_MAX_ARCHIVE_BYTES = 8_000_000_000


def install(name: str, source: Path | None = None, progress: Progress = lambda done, total: None) -> None:
    """Download the model, or copy it from the folder or zip archive `source`. Damaged files are replaced."""
    if name not in MODELS:
        raise SpeechError(f"There is no model {name!r}. Choose from {', '.join(MODELS)}.")
    model, folder = MODELS[name], models_home() / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{name}.lock")):
        if model.files:
            _install_files(model, folder, source, progress)
        elif source is not None:
            _install_folder(model, folder, source, progress)
        elif not is_installed(name):
            _install_archive(model, folder, progress)


def remove(name: str) -> None:
    if (models_home() / name).exists():
        shutil.rmtree(models_home() / name)


def bytes_on_disk(name: str) -> int:
    """How far a download has come, for a process other than the one that runs it."""
    total = 0
    for path in (*(models_home() / name).glob("*"), models_home() / f"{name}.zip.part"):
        with suppress(FileNotFoundError):
            total += path.stat().st_size
    return total


def damaged_files(name: str) -> list[str]:
    """The model's files that are missing or fail their checksum."""
    return [file.name for file in MODELS[name].files if not _matches(models_home() / name / file.name, file)]


def _matches(path: Path, file: PinnedFile) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def _install_files(model: Model, folder: Path, source: Path | None, progress: Progress) -> None:
    folder.mkdir(exist_ok=True)
    damaged = damaged_files(model.name)
    wanted = [file for file in model.files if file.name in damaged]
    total, before = sum(file.size for file in wanted), 0

    def report(done: int, _: int) -> None:
        progress(before + done, total)

    for file in wanted:
        partial = folder / f"{file.name}.part"
        if source is None:
            _download(f"{model.url}/{file.path}", partial, file, report)
        else:
            shutil.copyfile(_find(source, model, file), partial)
        partial.replace(folder / file.name)
        report(file.size, total)
        before += file.size


def _download(url: str, partial: Path, file: PinnedFile, progress: Progress) -> None:
    if not _fetch_whole(url, partial, file.size, progress, lambda: _matches(partial, file)):
        raise SpeechError(f"{file.name} arrived damaged: its checksum is wrong. Try the download again.")


def _fetch_whole(url: str, partial: Path, limit: int, progress: Progress, is_whole: Callable[[], bool]) -> bool:
    # A resumed file may have been damaged before, so it earns one more try from its first byte.
    for _ in range(2 if partial.exists() else 1):
        fetch(url, partial, limit, progress)
        if is_whole():
            return True
        partial.unlink()
    return False


def _find(source: Path, model: Model, file: PinnedFile) -> Path:
    """Look through the whole folder, so that another machine's cache serves as well as a hub's."""
    candidates = list(source.rglob(file.name))
    for path in candidates:
        if _matches(path, file):
            return path
    problem = "a damaged or different" if candidates else "no"
    raise SpeechError(f"{source} has {problem} {file.name} for the model {model.name}.")


def _install_archive(model: Model, folder: Path, progress: Progress) -> None:
    if not model.location:
        raise SpeechError(f"{model.name} comes from a folder: `classroom download {model.name} --from FOLDER`.")
    archive = folder.with_name(f"{model.name}.zip.part")
    if not _fetch_whole(model.url, archive, _MAX_ARCHIVE_BYTES, progress, lambda: _is_sound(archive)):
        raise SpeechError(f"{model.location} arrived damaged, or is not a zip archive. Try the download again.")
    try:
        _install_folder(model, folder, archive, progress)
    finally:
        archive.unlink()


def _is_sound(archive: Path) -> bool:
    """No checksum of the archive is pinned, so those of its members are checked."""
    try:
        with _members(archive) as members:
            return members.testzip() is None
    except SpeechError:
        return False


def _install_folder(model: Model, folder: Path, source: Path, progress: Progress) -> None:
    with _scratch(folder, "unpacked") as unpacked, _scratch(folder, "new") as staged:
        if source.is_file():
            with _members(source) as members:
                members.extractall(unpacked)
        contents = unpacked if source.is_file() else source
        if (contents / model.name).is_dir():
            contents /= model.name
        if model.name == "cantonese-syllables":
            from speech.synthesis import bank

            bank.gather(contents, staged, progress)
        else:
            shutil.copytree(_vosk_root(contents, source), staged, dirs_exist_ok=True)
        remove(model.name)
        staged.rename(folder)


@contextmanager
def _members(archive: Path) -> Iterator[zipfile.ZipFile]:
    """Extraction checks each member's CRC, and keeps every path inside its folder."""
    try:
        with zipfile.ZipFile(archive) as members:
            if sum(member.file_size for member in members.infolist()) > _MAX_ARCHIVE_BYTES:
                raise SpeechError(f"{archive.name} unpacks to more than {_MAX_ARCHIVE_BYTES // 10**9} GB.")
            yield members
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SpeechError(f"{archive.name} is damaged, or is not a zip archive.") from error


def _vosk_root(contents: Path, source: Path) -> Path:
    roots = {path.parent.parent if path.parent.name == "am" else path.parent for path in contents.rglob("final.mdl")}
    if len(roots) != 1:
        raise SpeechError(f"{source} must hold one Vosk model (a folder with am/final.mdl), but has {len(roots)}.")
    return roots.pop()


@contextmanager
def _scratch(folder: Path, suffix: str) -> Iterator[Path]:
    """An empty folder beside `folder`. Its name is fixed, so that what a killed run left is cleared away."""
    path = folder.with_name(f"{folder.name}.{suffix}")
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir()
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)
