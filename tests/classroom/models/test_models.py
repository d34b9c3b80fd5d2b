import pytest

from classroom.errors import ClassroomError
from classroom.models import service
from speech.downloads import MODELS
from tests.support.mirror import mirror
from tests.support.models import own_cache, zipped


def vosk(db, user):
    return next(status for status in service.statuses(db, user) if status.model.name == "vosk-en")


def test_an_administrator_downloads_and_removes_a_model_and_a_teacher_only_looks(
    db, build, run_jobs, monkeypatch, tmp_path
):
    own_cache(monkeypatch, tmp_path / "models")
    administrator, teacher = build.administrator(), build.teacher()
    with mirror({MODELS["vosk-en"].location: zipped({"model/am/final.mdl": b"weights"})}) as server:
        monkeypatch.setenv("CLASSROOM_VOSK_ENDPOINT", server.url)
        service.request(db, administrator, "vosk-en")
        assert vosk(db, teacher).busy and not server.starts
        run_jobs()
    assert vosk(db, teacher).installed and not vosk(db, teacher).busy

    for action in (service.request, service.remove):
        with pytest.raises(ClassroomError):
            action(db, teacher, "vosk-en")
    with pytest.raises(ClassroomError, match="in use"):
        service.remove(db, administrator, "whisper-base")
    with pytest.raises(ClassroomError, match="no such folder"):
        service.request(db, administrator, "vosk-yue", "Downloads")
    service.remove(db, administrator, "vosk-en")
    assert not vosk(db, teacher).installed
