"""Whisper as a recogniser: greedy decoding, guarded against the text that it invents."""

import json
from pathlib import Path

import numpy as np

from speech.audio import SAMPLE_RATE, Samples
from speech.recognition.transformer import Decoding, Network
from speech.spectrum import log_mel

_PADDING_S = 2
_TOKENS_A_SECOND = 12
_LEAST_MEAN_LOG_PROBABILITY = -1.5
# Byte-level BPE writes each byte as a printable character.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + index): byte for index, byte in enumerate(byte for byte in range(256) if byte not in _PRINTABLE)
}


class Whisper:
    def __init__(self, folder: Path, lang: str) -> None:
        self._network = Network(folder)
        settings = json.loads((folder / "generation_config.json").read_bytes())
        vocabulary = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._end = settings["eos_token_id"]
        self._pieces = {token: bytes(map(_BYTES.__getitem__, piece)) for piece, token in vocabulary.items()}
        # The older models know Cantonese only as Chinese. Told that it is Cantonese, turbo may write it in Latin letters.
        language = settings["lang_to_id"]["<|zh|>" if lang == "yue" else f"<|{lang}|>"]
        task = settings["task_to_id"]["transcribe"]
        self._opening = (settings["decoder_start_token_id"], language, task, settings["no_timestamps_token_id"])
        self._suppressed = [token for token in settings["suppress_tokens"] if token < self._end]
        if lang == "en":
            # A strong accent would otherwise be written in the speaker's own script.
            self._suppressed += [token for token, piece in self._pieces.items() if not piece.isascii()]

    def transcribe(self, samples: Samples) -> str:
        """Whisper was trained on 30 s of sound, but does as well on a sentence and a short silence, far faster."""
        padded = np.pad(samples, (0, _PADDING_S * SAMPLE_RATE))
        mel = log_mel(padded, bands=self._network.config["num_mel_bins"]).astype(np.float32)
        decoding = Decoding(self._network, self._network.encode(mel))
        *start, token = self._opening
        for opening in start:
            decoding.step(opening)
        tokens: list[int] = []
        log_probabilities = []
        for _ in range(8 + _TOKENS_A_SECOND * len(samples) // SAMPLE_RATE):
            logits = decoding.step(token)[: self._end + 1]
            logits[self._suppressed] = -np.inf
            token = int(logits.argmax())
            log_probabilities.append(-np.log(np.exp(logits - logits.max()).sum()))
            if token == self._end:
                break
            tokens.append(token)
            if repeated := _repeated(tokens):
                del tokens[-repeated:]
                break
        if np.mean(log_probabilities) < _LEAST_MEAN_LOG_PROBABILITY:
            return ""
        return b"".join(self._pieces[token] for token in tokens).decode(errors="ignore").strip()


def _repeated(tokens: list[int]) -> int:
    """How many tokens at the end only repeat what came before, once the decoder is clearly going round in a loop."""
    for period in range(1, len(tokens) // 3 + 1):
        times = max(3, 8 // period)
        if tokens[-period * times :] == tokens[-period:] * times:
            return period * (times - 1)
    return 0
