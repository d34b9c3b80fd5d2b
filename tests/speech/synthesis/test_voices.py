"""The model voices, measured with Praat."""

import shutil
import subprocess
import sys

import numpy as np
import parselmouth
import pytest
from click.testing import CliRunner

from benchmarks.transcription import edits, units
from benchmarks.voice import contours, name_tones
from classroom.cli import main
from speech import audio, recognition
from speech.audio import SAMPLE_RATE
from speech.downloads.install import install
from speech.errors import SpeechError
from speech.languages.cantonese.text import jyutping
from speech.synthesis import cache, say
from tests.support.models import own_cache


@pytest.fixture(autouse=True)
def models(monkeypatch, tmp_path):
    return own_cache(monkeypatch, tmp_path / "models")


def length_s(wav):
    return len(audio.decode(wav)) / SAMPLE_RATE


def pitch_hz(wav):
    found = parselmouth.Sound(audio.decode(wav).astype(float), SAMPLE_RATE).to_pitch().selected_array["frequency"]
    return found[found > 0]


@pytest.mark.parametrize(("voice", "slow"), [("built-in", False), ("built-in", True), ("espeak", False)])
def test_95_in_100_tones_match_their_targets_over_a_natural_range(voice, slow):
    rng = np.random.default_rng(0)
    sounds = [
        "si",
        "fu",
        "maa",
        "jyun",
        "gwong",
        "zoeng",
        "ceoi",
        "hau",
        "ng",
        "lei",
        "baak",
        "sik",
        "aa",
        "ping",
        "doi",
        "gam",
    ]
    phrases = [[rng.choice(sounds) + tone for tone in rng.permutation(jyutping.TONES)] for _ in range(8)]
    heard, range_st = name_tones([contour for phrase in phrases for contour in contours(phrase, voice, slow=slow)])
    assert np.mean(np.array(heard) == [syllable[-1] for phrase in phrases for syllable in phrase]) >= 0.95
    assert 8 < range_st < 13


def test_a_reading_changes_what_is_said():
    assert say("行", "yue", reading="hong4") == say("hong4", "yue") != say("行", "yue")


@pytest.mark.parametrize(("text", "lang"), [("唔該，我要$3.5 OK？𠮩 да", "yue"), ("Send me 25 pumps, please.", "en")])
def test_slow_is_slower_at_the_same_pitch(text, lang):
    normal, slow = say(text, lang), say(text, lang, slow=True)
    assert length_s(slow) > 1.15 * length_s(normal)
    assert np.median(pitch_hz(slow)) == pytest.approx(np.median(pitch_hz(normal)), rel=0.15)


def test_the_english_voice_is_understood():
    """The voice draws random numbers, so a word or two goes astray now and then."""
    text = "Your order ships on Monday. Could you send me a new price list? We would like to meet your team next week."
    heard = recognition.transcribe(say(text, "en"), "en").text
    assert edits(units(text, "en"), units(heard, "en")) <= 4


@pytest.mark.parametrize(("text", "lang"), [("早晨", "yue"), ("Good morning", "en")])
def test_the_system_voice_speaks_through_pyttsx3(text, lang):
    assert len(pitch_hz(say(text, lang, voice="system"))) > 20


def test_no_other_program_is_needed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    script = (
        "from speech.synthesis import say; from pathlib import Path; "
        "assert len(say('你好 OK', 'yue')) > 20000 < len(say('Hello there', 'en', voice='espeak')); "
        "print(Path('/proc/self/maps').read_text() if Path('/proc').exists() else '')"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert all("site-packages" in line for line in loaded.splitlines() if "espeak" in line or "libavcodec" in line)


def test_recorded_syllables_are_preferred_where_there_are_all_that_a_text_needs(corpus, tmp_path):
    built_in = {text: say(text, "yue") for text in ("你好", "你哋")}
    for syllable in ("nei5", "hou2"):
        shutil.copy(next((corpus / "cantonese/syllables-jyutnet").rglob(f"{syllable}.*")), tmp_path)
    install("cantonese-syllables", tmp_path)
    assert say("你好", "yue") == say("你好", "yue", voice="bank") != built_in["你好"]
    assert length_s(say("你好", "yue", slow=True)) > length_s(say("你好", "yue"))
    assert say("你哋", "yue") == built_in["你哋"]
    with pytest.raises(SpeechError, match="No recording of dei6"):
        say("你哋", "yue", voice="bank")


def test_the_cache_remembers_and_stays_small(models, monkeypatch):
    monkeypatch.setattr(cache, "_SHELF_BYTES", 20)
    for key in range(600):
        cache.remember(key, lambda: bytes(10))
    assert cache.remember(599, lambda: b"new") == bytes(10)
    assert max(len(list(shelf.iterdir())) for shelf in (models / "spoken").iterdir()) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["！", "--lang", "yue"], "nothing to say"), (["Hi", "--lang", "en", "--voice", "bank"], "no voice 'bank'")],
)
def test_the_command_writes_the_file_or_says_why_not(tmp_path, arguments, cause):
    out = tmp_path / "out"
    refused = CliRunner().invoke(main, ["say", *arguments, "--out", str(out)])
    assert refused.exit_code == 1 and cause in refused.output and not out.exists()
    assert CliRunner().invoke(main, ["say", "早晨", "--lang", "yue", "--out", str(out)]).exit_code == 0
    assert out.read_bytes() == say("早晨", "yue")
