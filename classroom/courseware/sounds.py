"""A card's sound, as MP3, which every phone and Anki can play."""

import io
import re

import av

from classroom.courseware.cards import Card
from speech import audio
from speech.synthesis import say


def mp3(card: Card, lang: str, *, slow: bool) -> bytes:
    wav = card.recording if card.recording and not slow else say(card.text, lang, reading=card.reading, slow=slow)
    frame = av.AudioFrame.from_ndarray(audio.decode(wav, max_s=7200, max_bytes=None)[None], "flt", "mono")
    frame.sample_rate = audio.SAMPLE_RATE
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp3") as file:
        track = file.add_stream("mp3", rate=audio.SAMPLE_RATE, layout="mono", bit_rate=64_000)
        file.mux([*track.encode(frame), *track.encode(None)])
    return buffer.getvalue()


def file_name(number: int, card: Card) -> str:
    """Sorts in the list's order, and is allowed on every file system."""
    words = " ".join(re.findall(r"[\w']+", card.text))[:40].strip()
    return f"{number:03} {words}.mp3"
