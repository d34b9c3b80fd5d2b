"""The models that the product can use, and their place on disk. Nothing here touches the network."""

import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import platformdirs

from speech.errors import SpeechError

_SERVERS = {"HF_ENDPOINT": "https://huggingface.co", "CLASSROOM_VOSK_ENDPOINT": "https://alphacephei.com/vosk/models"}


class MissingModelError(SpeechError):
    """The model has not been downloaded."""


@dataclass(frozen=True)
class PinnedFile:
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Model:
    """Pinned files on a model hub, or a folder that is recognised by its contents."""

    name: str
    purpose: str
    licence: str
    location: str = ""
    """The path on the server: the folder of `files`, or a zip archive. Empty if it can only come from a folder."""
    files: tuple[PinnedFile, ...] = ()
    server_variable: str = "HF_ENDPOINT"
    """The environment variable that names a mirror."""
    default: bool = False
    archive_megabytes: int = 0

    @property
    def url(self) -> str:
        server = os.environ.get(self.server_variable) or _SERVERS[self.server_variable]
        return f"{server.rstrip('/')}/{self.location}"

    @property
    def megabytes(self) -> int:
        return self.archive_megabytes or round(sum(file.size for file in self.files) / 1e6)


_PIPER_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_ALL = (
    Model(
        "whisper-base",
        "Scores speech, and transcribes free answers",
        "MIT",
        "openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb",
        (
            PinnedFile("config.json", 1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
            PinnedFile(
                "generation_config.json", 3807, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"
            ),
            PinnedFile("tokenizer.json", 2480466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"),
            PinnedFile(
                "model.safetensors", 290403936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"
            ),
        ),
        default=True,
    ),
    Model(
        "piper-en",
        "The English model voice",
        "Public domain (LJ Speech)",
        "rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413",
        (
            PinnedFile(
                f"{_PIPER_VOICE}.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
            ),
            PinnedFile(_PIPER_VOICE, 63531379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        ),
        default=True,
    ),
    Model(
        "whisper-large-v3-turbo",
        "Transcribes free answers in Cantonese",
        "MIT",
        "openai/whisper-large-v3-turbo/resolve/41f01f3fe87f28c78e2fbf8b568835947dd65ed9",
        (
            PinnedFile("config.json", 1256, "c5b526b3e3cd64cd8940dabb45e8ba726629e22d8ed389c29b552f9140daf04a"),
            PinnedFile(
                "generation_config.json", 3772, "cce11bfe3aaa6ae9e072ea2637caaec8795e68d9b67e655a5af16ee509681a4c"
            ),
            PinnedFile("tokenizer.json", 2710337, "297b13372ac43916285644fb9687add3cc62ee2a1adb60da3dc25cc94c1871fd"),
            PinnedFile(
                "model.safetensors", 1617824864, "542566a422ae4f3fd23f1ba11add198fca01bbf82e66e6a2857b3f608b1eb9d1"
            ),
        ),
    ),
    Model(
        "vosk-en",
        "Transcribes free answers in English with Vosk",
        "Apache-2.0",
        "vosk-model-small-en-us-0.15.zip",
        server_variable="CLASSROOM_VOSK_ENDPOINT",
        archive_megabytes=40,
    ),
    Model("vosk-yue", "Transcribes free answers in Cantonese with a Vosk model of your own", ""),
    Model("cantonese-syllables", "A Cantonese model voice made of recorded syllables", ""),
)
MODELS = {model.name: model for model in _ALL}


def models_home() -> Path:
    """The models' cache, which is apart from the data folder so that backups stay small."""
    chosen = os.environ.get("CLASSROOM_MODELS")
    return Path(chosen) if chosen else platformdirs.user_cache_path("voice-classroom", appauthor=False) / "models"


def is_installed(name: str) -> bool:
    """A quick look at names and sizes. Contents are verified when they are installed."""
    folder = models_home() / name
    return folder.is_dir() and all(
        (folder / file.name).is_file() and (folder / file.name).stat().st_size == file.size
        for file in MODELS[name].files
    )


def model_folder(name: str) -> Path:
    if not is_installed(name):
        command = "classroom download" if MODELS[name].default else f"classroom download {name}"
        raise MissingModelError(f"The model {name} is not installed. Run `{command}`.")
    return models_home() / name
