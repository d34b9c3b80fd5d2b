import io
import wave

import numpy as np
import pytest

from speech import audio, encoder
from speech.errors import AudioTooLongError, UnreadableAudioError
from speech.hearing import hear
from speech.spectrum import levels_db, log_mel
from speech.training.augment import FORMATS, encode


def tone(hz, seconds=1.0):
    return (0.3 * np.sin(2 * np.pi * hz * np.arange(int(seconds * 16_000)) / 16_000)).astype(np.float32)


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_decodes_to_the_same_tone(name):
    samples = audio.decode(encode(tone(440), **FORMATS[name]))
    assert len(samples) == pytest.approx(16_000, abs=2_000)
    assert np.abs(np.fft.rfft(samples)).argmax() * 16_000 / len(samples) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"not a recording" * 50, "Use WebM"), (b"#EXTM3U\n#EXTINF:1,\nother.wav\n", "Use WebM")],
)
def test_what_is_no_recording_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableAudioError, match=cause):
        audio.decode(content)


@pytest.mark.parametrize("name", FORMATS)
def test_a_damaged_file_decodes_or_is_refused(name):
    rng = np.random.default_rng(0)
    whole = np.frombuffer(encode(tone(300), **FORMATS[name]), np.uint8)
    for _ in range(25):
        damaged = whole[: rng.integers(20, len(whole))].copy()
        damaged[rng.integers(min(len(damaged), rng.choice([200, 10**6])), size=6)] = rng.integers(256, size=6)
        try:
            assert np.isfinite(audio.decode(damaged.tobytes())).all()
        except (UnreadableAudioError, AudioTooLongError) as error:
            assert "recording" in str(error)


def test_a_title_in_a_legacy_encoding_does_not_stop_the_sound():
    plain = audio.to_wav(tone(440))
    title = "早茶".encode("gbk")
    tags = b"LIST\x10\0\0\0INFOINAM\x04\0\0\0" + title
    tagged = b"RIFF" + (len(plain) + len(tags) - 8).to_bytes(4, "little") + plain[8:36] + tags + plain[36:]
    assert np.array_equal(audio.decode(tagged), audio.decode(plain))


def test_a_small_file_that_unpacks_to_hours_is_refused_at_five_minutes():
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, 100, 0, "NONE", ""))
        file.writeframes(bytes(2 * 100 * 3600 * 5))
    with pytest.raises(AudioTooLongError, match="5 minutes"):
        audio.decode(buffer.getvalue())


def test_a_file_past_50_megabytes_is_refused_unread():
    with pytest.raises(AudioTooLongError, match="50 MB"):
        audio.decode(bytes(audio.MAX_ATTEMPT_BYTES + 1))


def test_a_tone_has_its_level_and_its_mel_band():
    assert levels_db(tone(1000)) == pytest.approx(20 * np.log10(0.3 / np.sqrt(2)), abs=0.01)
    # Slaney's scale is linear up to 1 kHz, where 15 of its 45.2 mels lie.
    assert log_mel(tone(1000)).mean(axis=1).argmax() == round(81 * 15 / 45.25) - 1


def test_hearing_drops_the_silence_and_keeps_the_clock():
    hearing = hear(np.pad(tone(200), 32_000))
    assert (hearing.duration_s, hearing.offset_s) == (5, pytest.approx(1.76))
    assert np.median(hearing.pitch.pitch_hz[hearing.pitch.voiced]) == pytest.approx(200, abs=2)
    assert hearing.features.shape == (6, len(hearing.samples) // 320, 512)


def test_a_long_recording_is_cut_in_its_pauses():
    samples = np.concatenate([np.pad(tone(200, 6), (0, 8_000))] * 6)
    windows = list(encoder.windows(samples))
    assert [start for start, _ in windows[1:]] == [end for _, end in windows[:-1]]
    assert (windows[0][0], windows[-1][1]) == (0, len(samples) // 320)
    assert all(samples[start * 320] == 0 and end - start < 700 for start, end in windows)
