"""The one entrance for sound: any ordinary container in, 16 kHz mono float32 out."""

import io
import os
import wave
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import av
import av.container
import numpy as np
from numpy.typing import NDArray

from speech.errors import AudioTooLongError, UnreadableAudioError
from speech.result import Seconds

SAMPLE_RATE = 16_000
MAX_ATTEMPT_S = 300.0
MAX_ATTEMPT_BYTES = 50 * 1024 * 1024

Samples = NDArray[np.float32]
Source = str | os.PathLike[str] | bytes | BinaryIO

# Playlists and concatenation scripts would make FFmpeg open other files and addresses.
_CONTAINERS = "wav,w64,aiff,caf,flac,mp3,aac,ogg,matroska,webm,mov,mp4,m4a,3gp,amr,asf,avi"
_UNREADABLE = "This is not a recording that can be read. Use WebM, Ogg, M4A, MP3, WAV or FLAC."
# Encoders pad the end, so a recording of exactly the limit decodes a little longer.
_PADDING_S = 0.25
_BLOCK_SAMPLES = SAMPLE_RATE
# The resampler's filter grows with the rate: a damaged header that claims 100 MHz would cost 800 MB.
_MAX_RATE = 768_000


def decode(source: Source, *, max_s: Seconds = MAX_ATTEMPT_S, max_bytes: int | None = MAX_ATTEMPT_BYTES) -> Samples:
    """A whole recording. Raises `UnreadableAudioError` or `AudioTooLongError`."""
    return np.concatenate([np.zeros(0, np.float32), *stream(source, max_s=max_s, max_bytes=max_bytes)])


def stream(source: Source, *, max_s: Seconds, max_bytes: int | None = None) -> Iterator[Samples]:
    """A recording in blocks of one second, so that a long one never stands in memory whole."""
    with _open(source, max_bytes) as container:
        count = 0
        for block in _blocks(container):
            count += len(block)
            _check_length(count / SAMPLE_RATE, max_s)
            yield block


def measure(source: Source, *, max_s: Seconds) -> Seconds:
    """The length, without decoding. It is summed over the packets, since a browser's recording has none in its header."""
    with _open(source, None) as container:
        total_s = 0.0
        for packet in container.demux(container.streams.audio[0]):
            total_s += (packet.duration or 0) * float(packet.time_base or 0)
            _check_length(total_s, max_s)
        return total_s


def _check_length(length_s: Seconds, max_s: Seconds) -> None:
    if length_s > max_s + _PADDING_S:
        limit = f"{max_s / 3600:g} hours" if max_s > 3600 else f"{max_s / 60:g} minutes"
        raise AudioTooLongError(f"The recording is longer than {limit}.")


@contextmanager
def _open(source: Source, max_bytes: int | None) -> Iterator[av.container.InputContainer]:
    with ExitStack() as stack:
        try:
            if isinstance(source, str | os.PathLike):
                source = stack.enter_context(Path(source).open("rb"))
        except OSError as error:
            raise UnreadableAudioError(f"Cannot open {error.filename}: {error.strerror}.") from error
        file = io.BytesIO(source) if isinstance(source, bytes) else source
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        if size == 0:
            raise UnreadableAudioError("The recording is an empty file.")
        if max_bytes is not None and size > max_bytes:
            raise AudioTooLongError(f"The recording is larger than {max_bytes // 2**20} MB.")
        try:
            with av.open(file, "r", container_options={"format_whitelist": _CONTAINERS}) as container:
                if not container.streams.audio:
                    raise ValueError("no audio track")
                yield container
        except AudioTooLongError:
            raise
        except (av.FFmpegError, ValueError, OSError) as error:
            raise UnreadableAudioError(_UNREADABLE) from error


def _blocks(container: av.container.InputContainer) -> Iterator[Samples]:
    resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE, frame_size=_BLOCK_SAMPLES)
    for frame in container.decode(container.streams.audio[0]):
        if frame.sample_rate > _MAX_RATE:
            raise ValueError("no recorder has this sample rate")
        frame.pts = None
        yield from map(_samples, resampler.resample(frame))
    yield from map(_samples, resampler.resample(None))


def _samples(frame: av.AudioFrame) -> Samples:
    # A float WAV can hold NaN, infinity or values far past full scale.
    return np.nan_to_num(frame.to_ndarray()[0].astype(np.float32)).clip(-4, 4)


def to_wav(samples: Samples, sample_rate: int = SAMPLE_RATE) -> bytes:
    """Samples in -1..1 as a 16-bit mono WAV file."""
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, sample_rate, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return buffer.getvalue()
