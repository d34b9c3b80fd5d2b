import json

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks import lessons
from classroom.cli import main
from speech import audio
from speech.errors import SpeechError
from speech.lesson import analyse, measures
from speech.lesson.cells import Cells
from tests.support.lessons import lesson


def test_on_real_meetings_speech_and_the_teacher_are_found(corpus):
    assert lessons.detection(corpus) > 0.8
    truth, found = (np.concatenate(side) for side in zip(*lessons.teachers(corpus), strict=True))
    assert found[truth].mean() > 0.7 and found[~truth].mean() < 0.4


def test_the_command_gives_the_timeline_of_a_lesson_with_known_turns(corpus, tmp_path):
    sound, hers, sample_s = lesson(corpus, turns=4)
    (path := tmp_path / "lesson.wav").write_bytes(sound)
    found = json.loads(
        CliRunner().invoke(main, ["lesson", str(path), "--teacher-at", "0", str(sample_s), "--json"]).stdout
    )
    assert found["teacher_share"] / (1 - found["silence_share"]) == pytest.approx(hers, abs=0.12)
    assert found["turns"] in (3, 4, 5) and 100 < found["syllables_per_minute"] < 330
    plain = json.loads(CliRunner().invoke(main, ["lesson", str(path), "--json"]).stdout)
    assert plain["speech"] == found["speech"] and plain["teacher"] is None


def test_the_figures_follow_the_timeline():
    """Three times over: she talks for 50 s, waits 2 s, and someone answers for 10 s."""
    hers, theirs = (
        np.tile(np.repeat(part, [500, 20, 100]), 3) for part in ([True, False, False], [False, False, True])
    )
    semitones = np.resize(np.linspace(0, 6.25, 100), len(hers))
    found = measures.describe(
        Cells(hers | theirs, np.full(len(hers), 0.4), np.zeros((len(hers), 1)), semitones, 0 * semitones),
        hers | theirs,
        hers,
    )
    assert (found.turns, found.wait_s, found.syllables_per_minute) == (3, 2, 240)
    assert found.pitch_spread_semitones == pytest.approx(5, abs=0.1)
    assert found.indicators == pytest.approx({"interaction": 51.1, "intonation": 65}, abs=1)


@pytest.mark.parametrize("seconds", [0.01, 12])
def test_silence_is_silence(seconds):
    found = analyse(audio.to_wav(np.zeros(int(seconds * audio.SAMPLE_RATE), np.float32)))
    assert found.speech == () and found.indicators == {}


@pytest.mark.parametrize(
    ("teacher", "cause"),
    [((0, 1), "must last 3 seconds"), ((60, 70), "after the end"), ((0, 9), "less than 3 seconds of speech")],
)
def test_a_useless_sample_is_refused(teacher, cause):
    with pytest.raises(SpeechError, match=cause):
        analyse(audio.to_wav(np.zeros(10 * audio.SAMPLE_RATE, np.float32)), teacher=teacher)
