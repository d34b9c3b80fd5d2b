import io
import json
import sqlite3
import zipfile

import pytest
from click.testing import CliRunner

from classroom.assignments import attachments
from classroom.assignments import service as assignments
from classroom.cli import main
from classroom.courseware import cards, service
from classroom.errors import ClassroomError
from classroom.web.notation import Notation
from speech import audio


def notes_and_media(package, tmp_path):
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        media = {name: archive.read(number) for number, name in json.loads(archive.read("media")).items()}
        rows = sqlite3.connect(archive.extract("collection.anki2", tmp_path)).execute("SELECT flds FROM notes")
        return [row[0].split("\x1f") for row in rows], media


def test_a_list_becomes_sounds_a_sheet_and_a_deck(tmp_path):
    source, out = tmp_path / "第一課.txt", tmp_path / "made"
    source.write_bytes("1. 唔該，我要兩籠蝦餃。 | <b>Two</b> [sound:x]\r\n\r\n行\ta row\thong4\r\n".encode("utf-16"))
    command = ["courseware", str(source), "--lang", "yue", "--out", str(out), "--romanisation", "yale"]
    assert CliRunner().invoke(main, command).exit_code == 0

    names = ["001 唔該 我要兩籠蝦餃.mp3", "002 行.mp3"]
    assert sorted(path.name for path in (out / "audio").iterdir()) == names
    assert len(audio.decode(out / "audio-slow" / names[0])) > len(audio.decode(out / "audio" / names[0])) > 30_000
    sheet = (out / "sheet.html").read_text("utf-8")
    assert "<h1>第一課</h1>" in sheet and "hòhng" in sheet and "&lt;b&gt;Two" in sheet
    (first, second), media = notes_and_media((out / "deck.apkg").read_bytes(), tmp_path)
    assert first[2] == "&lt;b&gt;Two&lt;/b&gt; &#91;sound:x]" and second[:3] == ["行", "hòhng", "a row"]
    assert media[second[3].removeprefix("[sound:")[:-1]] == (out / "audio" / names[1]).read_bytes()
    assert "is not empty" in CliRunner().invoke(main, command).output


def test_the_teachers_own_recording_comes_before_the_model_voice(db, build, cantonese_clip):
    room = build.school_class(lang="yue")
    drills = assignments.create(db, room.teacher, room.id, assignments.Terms("A"), items=[assignments.NewItem("好")])
    attachments.set_voice(db, room.teacher, drills.items[0].id, cantonese_clip.path.read_bytes())
    files = service.make(service.cards_of(db, room.teacher, drills.id), "A", Notation("yue"), "en")
    assert len(audio.decode(files["audio/001 好.mp3"])) > 2 * len(audio.decode(files["audio-slow/001 好.mp3"]))
    with pytest.raises(ClassroomError):
        service.cards_of(db, build.teacher(), drills.id)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([" "], "at least one"),
        ([f"{n}個" for n in range(301)], "at most 300"),
        (["好", "你好||nei5"], "你好.*1 syllables"),
    ],
)
def test_a_list_that_cannot_be_made_is_refused_before_any_is_spoken(lines, cause):
    with pytest.raises(ClassroomError, match=cause):
        cards.check(cards.parse(lines), "yue")
