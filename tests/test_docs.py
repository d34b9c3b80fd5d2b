"""The manual's `console` and `python` blocks are run, on files with the names that they use."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from classroom.frameworks import schema
from evaluator.tables import to_csv
from speech import audio
from tests.evaluator.files import NAMES, planted
from tests.support import servers
from tests.support.lessons import lesson

PAGES = [servers.ROOT / "README.md", *sorted((servers.ROOT / "docs").glob("*.md"))]
# Its commands need a server and other machines. The tests of backups, the proxy and the workers run them.
RUN = [page for page in PAGES if page.name != "administrators.md"]


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture
def folder(tmp_path, monkeypatch, corpus, english_clip):
    ratings = planted(60)
    rows = [
        (f"T{teacher}", *x.round(1), round(y, 1))
        for teacher, x, y in zip(ratings.groups, ratings.x, ratings.y, strict=True)
    ]
    (tmp_path / "ratings.csv").write_text(to_csv([("teacher", *NAMES, "expert"), *rows]), "utf-8")
    (tmp_path / "answer.wav").write_bytes(audio.to_wav(audio.decode(english_clip.path)))
    (tmp_path / "lesson.wav").write_bytes(lesson(corpus, turns=2)[0])
    (tmp_path / "class.tsv").write_text(f"path\tlang\ttext\nanswer.wav\ten\t{english_clip.text}\n")
    (tmp_path / "sentences.txt").write_text("唔該，埋單。 | The bill, please.\n", "utf-8")
    (tmp_path / "lines.txt").write_text(f"Good morning\n{english_clip.text}\n")
    (tmp_path / "my-scene.yaml").write_text(blocks(servers.ROOT / "docs/scenes.md", "yaml")[0], "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", [page for page in RUN if blocks(page, "console")], ids=lambda page: page.name)
def test_the_commands_work(page, folder):
    for line in "".join(blocks(page, "console")).splitlines():
        command = [sys.executable, "-m", *shlex.split(line, comments=True)]
        done = subprocess.run(
            command, env=os.environ | {"PYTHONPATH": str(servers.ROOT)}, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, f"{line}\n{done.stderr}"
        assert done.stdout or (folder / command[-1]).stat().st_size, line


def test_the_librarys_examples_work(folder, capsys):
    exec("\n".join(blocks(servers.ROOT / "docs/library.md", "python")), {})
    printed = capsys.readouterr().out
    assert printed.startswith("scored") and "\n5 6 wrong\n" in printed and "Effect(indicator='clarity'" in printed


def test_the_framework_example_is_a_framework():
    [example] = blocks(servers.ROOT / "docs/evaluation.md", "yaml")
    assert schema.parse(example).weights == {"clarity": 10}


def anchors(page):
    return {
        re.sub(r"[^\w\- ]", "", title).lower().replace(" ", "-")
        for title in re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_pictures_and_named_files_exist(page):
    text = page.read_text("utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+\.(?:md|png)[^)"]*)', text):
        name, _, anchor = link.partition("#")
        assert (page.parent / name).is_file() and (not anchor or anchor in anchors(page.parent / name)), link
    for name in re.findall(r"`((?:assets|classroom|dashboard|evaluator|speech|tests)/[\w/.-]+)`", text):
        assert (servers.ROOT / name).exists(), name
    for module in re.findall(r"python -m ((?:benchmarks|speech|tests|classroom)[\w.]*)", text):
        path = Path(servers.ROOT, *module.split("."))
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module
