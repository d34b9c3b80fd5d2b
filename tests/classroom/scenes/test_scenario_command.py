import json

import pytest
from click.testing import CliRunner

from classroom.cli.scenario import command
from speech.dialogue import shipped
from tests.support.caps import capped

CAFE = shipped.starter("yue")


def test_list_gives_each_scene_its_id_language_and_title():
    rows = json.loads(CliRunner().invoke(command, ["list", "--json"]).stdout)
    assert len(rows) == 8
    assert {"id": "morning-tea", "lang": "yue", "title": "飲早茶"}.items() <= rows[0].items()


def test_check_prints_the_readings_of_a_sound_file_and_the_line_of_a_fault(tmp_path):
    file = tmp_path / "茶餐廳.yaml"
    file.write_text(CAFE, "utf-8")
    sound = CliRunner().invoke(command, ["check", str(file), "--readings"])
    assert sound.exit_code == 0 and "咖啡\tgaa3 fe1" in sound.stdout
    file.write_text(CAFE + "  attic:\n    partner: 你好\n    end: true\n", "utf-8")
    faulty = CliRunner().invoke(command, ["check", str(file)])
    assert faulty.exit_code == 1
    assert f"line {len(CAFE.splitlines()) + 1}: the turn 'attic' is unreachable" in faulty.stderr


BOMBS = {
    "aliases": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
    "phrases": CAFE + "phrases:\n  p0: 好\n" + "".join(f"  p{n + 1}: {f'<p{n}>' * 9}\n" for n in range(30)),
    "nesting": "[" * 900_000,
    "brackets": CAFE.replace("(畀|用)", "(" * 900_000),
}


@pytest.mark.parametrize("text", BOMBS.values(), ids=BOMBS)
def test_a_small_file_that_would_expand_hugely_is_refused_in_one_line(tmp_path, text):
    file = tmp_path / "scene.yaml"
    file.write_text(text, "utf-8")
    done = capped(["-m", "classroom", "scenario", "check", file], memory_mb=300, cpu_s=10)
    assert done.returncode == 1 and len(done.stderr.splitlines()) == 1 and ": line " in done.stderr


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "scene.yaml").open("wb") as file:
        file.truncate(2**31)
    assert "1 MB" in capped(["-m", "classroom", "scenario", "check", file.name], memory_mb=300, cpu_s=10).stderr
