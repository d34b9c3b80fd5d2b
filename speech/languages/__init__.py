"""What a language adds to the engine: its sounds, its text reader, its heads and its advice."""

import importlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Protocol

from speech.errors import TextError
from speech.prompt import Prompt
from speech.result import Kind, Unit, Word

if TYPE_CHECKING:
    from speech.alignment import Alignment, Leniency
    from speech.graph import LogProbs
    from speech.hearing import Hearing
    from speech.refusal import Limits
    from speech.voice_range import VoiceRange

LANGUAGES = {"en": "speech.languages.english.language", "yue": "speech.languages.cantonese.language"}
"""Each language's code, and the module that defines its `LANGUAGE`."""
TONAL = frozenset({"yue"})
"""The languages that are judged against the speaker's pitch range."""


@dataclass(frozen=True, eq=False)
class Evidence:
    """All that is known of one attempt before it is judged."""

    hearing: "Hearing"
    log_probs: "LogProbs"
    prompt: Prompt
    alignment: "Alignment"
    voice: "VoiceRange | None" = None
    tolerate_mergers: bool = True


@dataclass(frozen=True)
class Judgement:
    scores: Mapping[str, float]
    """overall, accuracy, fluency, prosody and the language's own, for what was said. The engine adds completeness."""
    words: Mapping[int, Word]
    """The words that were said, by their index in the prompt. The engine adds the omitted and unscored ones."""


class Language(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the same recording could get another score."""

    @property
    def leniency(self) -> "Leniency": ...

    @property
    def limits(self) -> "Limits": ...

    @property
    def sample_text(self) -> str:
        """A few everyday words, as a teacher would type them."""

    def read(self, text: str, reading: str | None = None) -> Prompt:
        """Raises `TextError`."""

    def sounds(self, reading: str) -> tuple[int, ...]:
        """One word's reading as columns of `log_probs`."""

    def log_probs(self, hearing: "Hearing") -> "LogProbs":
        """CTC posteriors for each encoder frame. Column 0 is the blank."""

    def units(self, reading: str) -> Iterable[tuple[Kind, str]]:
        """One word's reading as the units of a result."""

    def judge(self, evidence: Evidence) -> Judgement: ...

    def advise(self, word: Word, unit: Unit, locale: str, romanisation: str = "jyutping") -> str:
        """What was heard and how to make the right sound, in `en`, `zh-Hans` or `zh-Hant`."""


@cache
def get(code: str) -> Language:
    if code not in LANGUAGES:
        raise TextError(f"Unknown language {code!r}. Use {' or '.join(LANGUAGES)}.")
    return importlib.import_module(LANGUAGES[code]).LANGUAGE
