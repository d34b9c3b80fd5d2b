"""An attempt has at most 5 minutes, 50 MB and 5,000 characters. Each limit is tried from both sides, under caps."""

import io
import json
import struct

import numpy as np
import psutil

from speech import audio
from speech.training.augment import FORMATS, encode
from tests.support import speakers
from tests.support.caps import capped


def wav(data, *, rate, channels=1):
    """Eight bits a sample, with any header."""
    form = struct.pack("<IHHIIHH", 16, 1, channels, rate, rate * channels % 2**32, channels, 8)
    return (
        b"RIFF" + struct.pack("<I", 36 + len(data)) + b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    )


def score_capped(folder, rows, **caps):
    """`rows` are pairs of a file's content and its text."""
    lines = ["path\tlang\ttext"]
    for number, (content, text) in enumerate(rows):
        (folder / f"{number}.audio").write_bytes(content)
        lines.append(f"{number}.audio\ten\t{text}")
    (folder / "list.tsv").write_text("\n".join(lines))
    done = capped(["-m", "classroom", "score", "--manifest", folder / "list.tsv", "--workers", 1, "--json"], **caps)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_what_is_past_a_limit_is_refused_before_the_memory_is_spent(tmp_path, english_clip):
    cases = [
        ("5 minutes", wav(b"\x80" * 8_000 * 301, rate=8_000), "Hello"),
        # Small files that unpack to 20 minutes, to 14 hours, and to a day in a single packet.
        ("5 minutes", encode(np.zeros(1_200 * 16_000, np.float32), "flac", "flac", rate=16_000), "Hello"),
        ("5 minutes", wav(b"\x80" * 500_000, rate=10), "Hello"),
        ("5 minutes", wav(b"\x80" * 86_400, rate=1), "Hello"),
        ("Use WebM", wav(b"\x80" * 65_535, rate=16_000, channels=65_535), "Hello"),
        ("Use WebM", wav(b"\x80" * 65_535, rate=10**8 + 7), "Hello"),
        ("50 MB", wav(bytes(audio.MAX_ATTEMPT_BYTES), rate=192_000), "Hello"),
        ("5,000", english_clip.path.read_bytes(), "a " * 2_500 + "a"),
    ]
    results = score_capped(tmp_path, [case[1:] for case in cases], memory_mb=400, cpu_s=15)
    for (cause, _, _), result in zip(cases, results, strict=True):
        assert cause in result["message"] and not result.get("scores")


def test_the_longest_attempt_is_scored_within_the_servers_memory(tmp_path, english_clip):
    sentence = audio.decode(english_clip.path)
    times = min(300 * audio.SAMPLE_RATE // len(sentence), 5_000 // (len(english_clip.text) + 2))
    recording = audio.to_wav(np.pad(np.tile(sentence, times), (0, 300 * audio.SAMPLE_RATE - times * len(sentence))))
    (result,) = score_capped(tmp_path, [(recording, f"{english_clip.text}. " * times)], memory_mb=1_200, cpu_s=120)
    assert result["duration_s"] == 300 and result["scores"]["completeness"] > 95


def test_damaged_recordings_get_a_status_and_never_fail(db, build, client, score_queued, english_clip, pytestconfig):
    rng, samples = np.random.default_rng(0), audio.decode(english_clip.path)
    speaker = speakers.Speaker.enrolled(build, build.school_class(), english_clip.text, b"")
    browser, sent = client(), []
    browser.cookies.update(speaker.cookies)
    for options in FORMATS.values():
        whole = np.frombuffer(encode(samples, **options), np.uint8)
        for _ in range(3 * pytestconfig.getoption("--fuzz")):
            damaged = whole[: rng.choice([len(whole), rng.integers(1, len(whole))])].copy()
            damaged[rng.integers(min(len(damaged), rng.choice([100, 10**6])), size=8)] = rng.integers(256, size=8)
            sent.append(speaker.send(browser, audio=damaged.tobytes()).json()["id"])
            score_queued()
    replies = [browser.get(f"/api/attempts/{each}").json() for each in sent]
    assert {reply["state"] for reply in replies} == {"done"}
    assert {"scored", "unreadable"} <= {reply["result"]["status"] for reply in replies}
    assert {browser.get(reply["audio_url"]).status_code for reply in replies} == {200, 404}


def test_an_oversized_upload_is_refused_without_standing_in_memory(server, build):
    speaker = speakers.Speaker.enrolled(build, build.school_class(), "Hello", b"")
    browser, process = server.client(speaker.cookies), psutil.Process(server.process.pid)
    refused = speaker.send(browser, audio=io.BytesIO(bytes(audio.MAX_ATTEMPT_BYTES + 1)))
    assert refused.status_code == 413 and "50 MB" in refused.json()["detail"]
    used = []

    def without_a_stated_length():
        yield b'--x\r\nContent-Disposition: form-data; name="audio"; filename="a"\r\n\r\n'
        for _ in range(120):
            used.append(process.memory_info().rss)
            yield bytes(2**20)

    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    assert browser.post("/api/practice/attempts", content=without_a_stated_length(), headers=headers).status_code == 413
    assert max(used) - used[0] < 30 * 2**20
