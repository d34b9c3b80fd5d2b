"""Models arrive whole or not at all, from a server of the test's own or from a folder."""

import hashlib
import random

import pytest
from click.testing import CliRunner

from classroom.cli import main
from speech.downloads import MODELS, Model, is_installed, model_folder, transfer
from speech.downloads.catalogue import MissingModelError, PinnedFile
from speech.downloads.install import damaged_files, install
from speech.errors import SpeechError
from tests.support.mirror import mirror
from tests.support.models import own_cache, zipped

WEIGHTS = random.Random(0).randbytes(50_000)
ARCHIVE = MODELS["vosk-en"].location


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    own_cache(monkeypatch, tmp_path / "models", defaults=False)
    pinned = PinnedFile("deep/weights.bin", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())
    monkeypatch.setitem(MODELS, "small", Model("small", "", "", "maker/small", (pinned,)))
    monkeypatch.setattr(transfer, "_PAUSE_S", 0)
    with mirror({"weights.bin": WEIGHTS, ARCHIVE: zipped({"vosk-model/am/final.mdl": WEIGHTS})}) as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("CLASSROOM_VOSK_ENDPOINT", server.url)
        yield server


def interrupt(hub, name):
    hub.cut_at = 20_000
    with pytest.raises(SpeechError, match="Try again to resume"):
        install(name)
    with pytest.raises(MissingModelError, match=f"classroom download {name}"):
        model_folder(name)
    hub.cut_at, hub.starts = None, []


@pytest.mark.parametrize(("name", "file"), [("small", "weights.bin"), ("vosk-en", "am/final.mdl")])
@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_goes_on_from_where_it_stopped(hub, name, file, resumes):
    interrupt(hub, name)
    hub.resumes, reports = resumes, []
    install(name, progress=lambda done, total: reports.append(done / total))
    install(name)
    assert hub.starts == [20_000 if resumes else 0] and reports[-1] == 1
    assert (model_folder(name) / file).read_bytes() == WEIGHTS


@pytest.mark.parametrize("name", ["small", "vosk-en"])
def test_a_part_that_was_damaged_meanwhile_is_fetched_afresh(hub, tmp_path, name):
    interrupt(hub, name)
    next(tmp_path.rglob("*.part")).write_bytes(bytes(20_000))
    install(name)
    assert hub.starts == [20_000, 0] and is_installed(name)


@pytest.mark.parametrize(
    ("name", "served", "cause"),
    [
        ("small", WEIGHTS[::-1], "checksum is wrong"),
        ("small", WEIGHTS + b"more", "larger file"),
        ("small", None, "Not Found"),
        ("vosk-en", b"<html>Log in to the school's Wi-Fi</html>", "not a zip archive"),
        ("vosk-en", zipped({"am/final.mdl": WEIGHTS}).replace(WEIGHTS[:9], bytes(9)), "damaged"),
        ("vosk-en", zipped({"notes.txt": b"hello"}), "must hold one Vosk model"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_never_installed_and_the_next_try_works(hub, name, served, cause):
    right, hub.files = hub.files, dict.fromkeys(hub.files, served)
    with pytest.raises(SpeechError, match=cause):
        install(name)
    assert not is_installed(name)
    hub.files = right
    install(name)
    assert is_installed(name)


def test_a_file_that_rotted_on_disk_is_found_and_replaced():
    install("small")
    (model_folder("small") / "weights.bin").write_bytes(WEIGHTS[::-1])
    assert damaged_files("small") == ["weights.bin"]
    install("small")
    assert damaged_files("small") == []


def test_a_folder_serves_in_place_of_the_internet(hub, tmp_path):
    stick = tmp_path / "U 盤" / "anywhere"
    stick.mkdir(parents=True)
    command = ["download", "small", "--from", str(stick.parent)]
    assert "has no weights.bin" in CliRunner().invoke(main, command).output
    (stick / "weights.bin").write_bytes(WEIGHTS[:-1])
    assert "damaged or different" in CliRunner().invoke(main, command).output
    (stick / "weights.bin").write_bytes(WEIGHTS)
    assert CliRunner().invoke(main, command).exit_code == 0
    assert is_installed("small") and hub.starts == []
    assert CliRunner().invoke(main, ["download", "small", "--remove"]).exit_code == 0
    assert not is_installed("small")


def test_an_archive_stays_in_its_folder_and_a_bad_one_leaves_the_old_model(tmp_path):
    archive = tmp_path / "model.zip"
    archive.write_bytes(zipped({"am/final.mdl": WEIGHTS, "../../escaped": b""}))
    install("vosk-yue", archive)
    assert [path.parent for path in tmp_path.rglob("escaped")] == [model_folder("vosk-yue")]
    archive.write_bytes(b"junk")
    with pytest.raises(SpeechError):
        install("vosk-yue", archive)
    assert (model_folder("vosk-yue") / "am/final.mdl").read_bytes() == WEIGHTS
