import json
import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks.transcription import clips, edits, units
from classroom.cli import main
from speech import audio, recognition
from speech.downloads.install import install
from speech.training import augment
from tests.support.mirror import mirror
from tests.support.models import KOREAN_VOSK, own_cache


def test_whisper_writes_down_most_words_of_adult_learners(corpus):
    adults = [(path, text) for path, text, group in clips(corpus, "en", 30) if group == "adults"][:8]
    pairs = [(units(text, "en"), units(recognition.transcribe(path, "en").text, "en")) for path, text in adults]
    assert sum(edits(*pair) for pair in pairs) < 0.45 * sum(len(truth) for truth, _ in pairs)


@pytest.mark.parametrize("lang", ["en", "yue"])
@pytest.mark.parametrize("sound", ["silence", "hiss", "hum", "tune"])
def test_no_text_is_invented_where_nobody_speaks(lang, sound):
    rng, times = np.random.default_rng(0), np.arange(3 * audio.SAMPLE_RATE) / audio.SAMPLE_RATE
    hz = 120 if sound == "hum" else 220 * 2 ** (np.floor(times * 3) % 5 / 6)
    tone = sum(np.sin(2 * np.pi * hz * order * times) / order for order in range(1, 6)) / 10
    samples = {"silence": 0 * times, "hiss": augment.hiss(len(times), rng) / 30}.get(sound, tone)
    assert recognition.transcribe(samples.astype(np.float32), lang).text == ""


def test_vosk_is_used_once_its_model_is_downloaded(monkeypatch, tmp_path, english_clip):
    """The model is Korean, so it writes any speech in Hangul."""
    own_cache(monkeypatch, tmp_path / "models")
    assert recognition.model_for("en") == "whisper-base"
    archive = shutil.make_archive(tmp_path / "vosk", "zip", KOREAN_VOSK.parent, KOREAN_VOSK.name)
    with mirror({"vosk-model-small-en-us-0.15.zip": (tmp_path / archive).read_bytes()}) as server:
        monkeypatch.setenv("CLASSROOM_VOSK_ENDPOINT", server.url)
        install("vosk-en", None, lambda done, total: None)
    printed = CliRunner().invoke(main, ["transcribe", str(english_clip.path), "--lang", "en", "--json"]).stdout
    transcript = json.loads(printed)
    assert transcript["model"] == "vosk-en" and any("가" <= char <= "힣" for char in transcript["text"])
    assert recognition.transcribe(np.zeros(32_000, np.float32), "en").text == ""
    assert recognition.model_for("yue") == "whisper-base"
