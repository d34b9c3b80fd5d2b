import json
import random
from collections import defaultdict

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks import choices
from classroom.cli import main
from speech.dialogue import choose
from speech.hearing import hear


@pytest.mark.parametrize("lang", ["en", "yue"])
def test_real_speech_finds_its_line_and_no_other(corpus, lang):
    everyone, rng, hits = choices.spoken(corpus, lang), random.Random(1), defaultdict(list)
    for said in rng.sample(everyone, 25):
        hearing = hear(said.path)
        for measure, lines, right in choices.lists(said, everyone, lang, rng):
            hits[measure].append(choose(hearing, lang, lines) == right)
    assert min(np.mean(hits[each]) for each in ("right line of 20", "other lines rejected", "one word differs")) >= 0.84


def test_the_command_prints_the_line_or_null(english_clip, tmp_path):
    def answer(*lines):
        (tmp_path / "lines.txt").write_text("\r\n\r\n".join(lines), "utf-8-sig")
        arguments = [
            "transcribe",
            str(english_clip.path),
            "--lang",
            "en",
            "--choices",
            str(tmp_path / "lines.txt"),
            "--json",
        ]
        printed = CliRunner().invoke(main, arguments)
        assert printed.exit_code == 0
        return json.loads(printed.stdout)["text"]

    assert answer("Two coffees, please.", english_clip.text) == english_clip.text
    assert answer("Two coffees, please.", "Could I have the bill?") is None


def test_lines_that_differ_only_in_tone_are_told_apart(corpus):
    folder = corpus / "cantonese/syllables-jyutnet/audio"
    assert [choose(folder / f"{said}.opus", "yue", ["賣", "買"]) for said in ("maai5", "maai6")] == ["買", "賣"]
