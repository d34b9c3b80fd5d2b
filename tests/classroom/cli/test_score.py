import json
import random
import shutil

import pytest
from click.testing import CliRunner

from classroom.cli import main


def run(*arguments):
    return CliRunner().invoke(main, ["score", *map(str, arguments)])


def lines(outcome):
    assert outcome.exit_code == 0, outcome.output
    return [json.loads(line) for line in outcome.stdout.splitlines()]


@pytest.fixture
def folder(tmp_path, english_clip, cantonese_clip):
    shutil.copy(english_clip.path, tmp_path / "en.opus")
    (tmp_path / "yue clip").symlink_to(cantonese_clip.path)
    (tmp_path / "empty.wav").touch()
    return tmp_path


def test_one_recording_gives_the_score_result(english_clip):
    (result,) = lines(run(english_clip.path, "--lang", "en", "--text", english_clip.text, "--json"))
    assert set(result["scores"]) == {"overall", "accuracy", "fluency", "prosody", "completeness"}
    assert [word["text"] for word in result["words"]] == english_clip.text.split()
    assert {"kind", "expected", "heard", "score", "verdict"} <= set(result["words"][0]["units"][0])
    assert (
        f"overall {result['scores']['overall']:.0f}"
        in run(english_clip.path, "--lang", "EN", "--text", english_clip.text).stdout
    )


@pytest.mark.parametrize("workers", [1, 2])
def test_a_manifest_gives_each_row_its_line_in_order(folder, english_clip, cantonese_clip, workers):
    rows = [
        "path\tlang\ttext\tspeaker",
        f"en.opus\ten\t{english_clip.text}",
        "missing.wav\ten\thello",
        "empty.wav\tyue\t你好\tmei",
        "en.opus\tfr\tbonjour",
        "en.opus\ten",
        f"yue clip\tyue\t{cantonese_clip.text}\tmei",
    ]
    (folder / "all.tsv").write_text("\n".join(rows), "utf-8")
    first, missing, empty, french, short, last = lines(
        run("--manifest", folder / "all.tsv", "--workers", workers, "--json")
    )
    assert (first["status"], last["status"], last["path"]) == ("scored", "scored", "yue clip")
    for result, cause in (missing, "missing.wav"), (empty, "empty"), (french, "'fr'"), (short, "Line 6 has no text"):
        assert (result["status"], "scores" in result) == ("unreadable", False)
        assert cause in result["message"]


def test_a_manifest_as_a_spreadsheet_saves_it_scores_the_same(folder, english_clip):
    (folder / "clean.tsv").write_text(f"path\tlang\ttext\nen.opus\ten\t{english_clip.text}\n")
    (folder / "saved.txt").write_text(
        f"Week 3\r\n\r\nText;Path;Lang\r\n{english_clip.text};en.opus;EN\r\n;;\r\n", "utf-16"
    )
    assert lines(run("--manifest", folder / "saved.txt", "--json")) == lines(
        run("--manifest", folder / "clean.tsv", "--json")
    )


def test_an_opening_quote_does_not_swallow_the_next_rows(folder):
    (folder / "all.tsv").write_text(
        'path\tlang\ttext\nempty.wav\ten\t"Hello\nempty.wav\ten\tshe said."\nempty.wav\ten\tBye\n'
    )
    assert len(lines(run("--manifest", folder / "all.tsv", "--json"))) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--lang", "en"], "Give either"),
        (["--lang", "en", "--text", "we", "--reading", "W EE"], "not an ARPAbet phone"),
    ],
)
def test_bad_arguments_get_one_line(english_clip, arguments, cause):
    outcome = run(english_clip.path, *arguments)
    assert outcome.exit_code != 0
    assert cause in outcome.stderr
    assert len(outcome.stderr.splitlines()) == 1


def test_a_damaged_manifest_never_gives_a_traceback(folder):
    rng = random.Random(0)
    clean = "path\tlang\ttext\treading\tspeaker\nempty.wav\ten\twe\tW IY\ta\nempty.wav\tyue\t好\thou2\tb\n".encode()
    for _ in range(150):
        damaged = bytearray(clean)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(damaged))
            damaged[at : at + rng.randint(0, 3)] = rng.choice(
                [b"", b"\t", b"\n", b'"', b"\0", b"\xff", b"/", b"|", b"x" * 300]
            )
        (folder / "damaged.tsv").write_bytes(damaged)
        outcome = run("--manifest", folder / "damaged.tsv", "--json")
        assert outcome.exception is None or isinstance(outcome.exception, SystemExit), damaged
