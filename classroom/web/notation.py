"""How readings and sounds are written for a learner: IPA for English, Jyutping or Yale for Cantonese."""

from dataclasses import dataclass

from speech import languages
from speech.languages.cantonese.text import jyutping
from speech.languages.english import phones
from speech.result import Unit, Word

NOTHING = "∅"
TONE_NAMES = {
    "1": "high level",
    "2": "high rising",
    "3": "mid level",
    "4": "low falling",
    "5": "low rising",
    "6": "low level",
}
TRADITIONAL_NAMES = ("陰平", "陰上", "陰去", "陽平", "陽上", "陽去", "陰入", "中入", "陽入")


@dataclass(frozen=True)
class Notation:
    lang: str
    romanisation: str = "jyutping"
    nine_tone_labels: bool = False

    def reading(self, reading: str) -> str:
        """One word's reading."""
        return "".join(self.symbols(reading))

    def symbols(self, reading: str) -> list[str]:
        """The same in pieces: one for each English phone, or the whole of a Cantonese syllable."""
        return phones.transcribe(reading) if self.lang == "en" else [jyutping.romanise(reading, self.romanisation)]

    def sound(self, kind: str, name: str) -> str:
        """A unit of a score result, expected or heard."""
        if not name:
            return NOTHING
        return phones.ipa(name) if kind == "phone" else jyutping.romanise_part(kind, name, self.romanisation)

    def advice(self, word: Word, unit: Unit, locale: str) -> str:
        return languages.get(self.lang).advise(word, unit, locale, self.romanisation)

    def traditional(self, reading: str) -> str:
        """A syllable's tone among the traditional nine, such as `8 中入`, for those who asked for it."""
        if not (self.nine_tone_labels and self.lang == "yue" and reading):
            return ""
        tone = jyutping.traditional_tone(reading)
        return f"{tone} {TRADITIONAL_NAMES[tone - 1]}"
