"""Synthetic native speech, for training only. The corpus has no native speakers, few single words and few rare sounds."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from speech import encoder, runtime
from speech.audio import Samples, decode, to_wav
from speech.downloads import model_folder
from speech.languages.english import lexicon
from speech.languages.english.acoustics import Frames
from speech.languages.english.phones import bare, ipa
from speech.training import augment
from speech.training.english.cache import cached
from speech.training.english.corpus import RatedSentence, RatedWord

# Each voice, all public domain, with how many prompts it reads.
_VOICES = {
    "en_US/john/medium/en_US-john-medium": 500,
    "en_US/ljspeech/medium/en_US-ljspeech-medium": 500,
    "en_GB/cori/high/en_GB-cori-high": 200,
}


def _common_words() -> list[str]:
    """Words with one reading, from Whisper's vocabulary, which is in order of frequency."""
    tokens = json.loads((model_folder(encoder.MODEL) / "tokenizer.json").read_bytes())["model"]["vocab"]
    common = [token[1:] for token in tokens if token.startswith("Ġ") and token[1:].islower() and len(token) > 3]
    return [word for word in common if lexicon.is_known(word) and not lexicon.is_known(f"{word}(2)")][:7000]


def sentences(learners: Sequence[RatedSentence]) -> list[RatedSentence]:
    """The learners' texts, runs of common words and single words, all with top marks."""
    rng = np.random.default_rng(0)
    words = _common_words()
    made = []
    for voice, count in _VOICES.items():
        for number in range(count):
            if number % 3 == 0:
                text = [word.text.lower() for word in learners[int(rng.integers(len(learners)))].words]
            else:
                text = [str(word) for word in rng.choice(words, 1 if number % 3 == 1 else rng.integers(4, 11))]
            readings = [lexicon.readings(word)[-1 if voice.startswith("en_GB") else 0].split() for word in text]
            made.append(_perfect(voice, text, readings))
    return made


def misstressed() -> list[RatedSentence]:
    """Words with the stress moved to another full vowel, so that stress cannot be learned from the word alone."""
    rng = np.random.default_rng(1)
    moved = []
    for word in rng.permutation(_common_words()):
        reading = lexicon.readings(word)[0].split()
        full = [at for at, phone in enumerate(reading) if phone[-1] in "02" and phone != "AH0"]
        if full and len(reading) < 9:
            at = rng.choice(full)
            moved.append((str(word), [f"{p[:-1]}1" if i == at else p.replace("1", "0") for i, p in enumerate(reading)]))
    voices = list(_VOICES)[:2]
    return [_perfect(voices[at % 2], *zip(*moved[3 * at : 3 * at + 1 + at % 3], strict=True)) for at in range(300)]


def _perfect(voice: str, text: Sequence[str], readings: Sequence[Sequence[str]]) -> RatedSentence:
    words = (RatedWord(w, tuple(r), (2.0,) * len(r), 10, 10, 10) for w, r in zip(text, readings, strict=True))
    return RatedSentence(Path(), voice, False, "john" not in voice, tuple(words), 9.7, 9.7, 9.7, 9.7)


def _espeak(word: RatedWord) -> str:
    """The word's phones in the notation that Piper was trained on."""
    long = {"IY": "iː", "UW": "uː", "AA": "ɑː", "AO": "ɔː", "ER": "ɜː"}
    return "".join(
        f"ˈ{long.get(bare(phone)) or ipa(phone)}" if phone[-1] == "1" else ipa(phone) for phone in word.phones
    )


def frames(
    made: Sequence[RatedSentence], learners: Sequence[RatedSentence], folder: Path, *, by_phones: bool = False
) -> list[Frames]:
    def recordings() -> Iterable[Samples]:
        rng = np.random.default_rng(0)
        chatter = [decode(learners[index].path) for index in rng.choice(len(learners), 100)]
        voices = {name: _voice(name) for name in _VOICES}
        for sentence in made:
            pace = SynthesisConfig(length_scale=rng.uniform(0.85, 1.4))
            text = f"[[{' '.join(map(_espeak, sentence.words))}.]]" if by_phones else f"{sentence.text}."
            chunk = next(iter(voices[sentence.speaker].synthesize(text, pace)))
            samples = np.pad(decode(to_wav(chunk.audio_float_array, chunk.sample_rate)), rng.integers(0, 6000, 2))
            samples = augment.change_speed(samples, rng.uniform(0.88, 1.18))
            yield augment.degrade(augment.mix(samples, augment.hiss(len(samples), rng), 45), chatter, rng)

    return cached(folder / ("misstressed" if by_phones else "native"), recordings)


def _voice(name: str) -> PiperVoice:
    model, config = (Path(hf_hub_download("rhasspy/piper-voices", f"en/{name}.onnx{end}")) for end in ("", ".json"))
    return PiperVoice(runtime.session(model), PiperConfig.from_dict(json.loads(config.read_bytes())))
