"""Jyutping syllables: their parts, and their spelling in Yale."""

import re
import unicodedata

from speech.errors import TextError

INITIALS = ("", "b", "p", "m", "f", "d", "t", "n", "l", "g", "k", "ng", "h", "gw", "kw", "w", "z", "c", "s", "j")
FINALS = (
    *("aa", "aai", "aau", "aam", "aan", "aang", "aap", "aat", "aak"),
    *("a", "ai", "au", "am", "an", "ang", "ap", "at", "ak"),
    *("e", "ei", "eu", "em", "en", "eng", "ep", "et", "ek"),
    *("i", "iu", "im", "in", "ing", "ip", "it", "ik"),
    *("o", "oi", "ou", "om", "on", "ong", "op", "ot", "ok"),
    *("u", "ui", "um", "un", "ung", "up", "ut", "uk"),
    *("oe", "oeng", "oet", "oek", "eoi", "eon", "eot"),
    *("yu", "yun", "yut"),
    *("m", "ng"),
)
TONES = ("1", "2", "3", "4", "5", "6")

_VOWEL_FINALS = "|".join(FINALS[:-2])
_SYLLABLE = re.compile(rf"({'|'.join(INITIALS)})({_VOWEL_FINALS})([1-6])|(h?)(m|ng)([1-6])")
_YALE_INITIALS = {"z": "j", "c": "ch", "j": "y"}
_YALE_MARKS = {"1": "\u0304", "2": "\u0301", "3": "", "4": "\u0300", "5": "\u0301", "6": ""}


def is_syllable(text: str) -> bool:
    return _SYLLABLE.fullmatch(text) is not None


def split(syllable: str) -> tuple[str, str, str]:
    """`maai5` is `("m", "aai", "5")`. Syllabic m and ng are finals, with the initial ""."""
    match = _SYLLABLE.fullmatch(syllable)
    if match is None:
        raise TextError(
            "{syllable!r} is not a Jyutping syllable with a tone from 1 to 6, such as nei5.", syllable=syllable[:20]
        )
    initial, final, tone = (part for part in match.groups() if part is not None)
    return initial, final, tone


def is_checked(final: str) -> bool:
    """Whether the final ends in a stop, which cuts the syllable short."""
    return final.endswith(("p", "t", "k"))


def traditional_tone(syllable: str) -> int:
    """The tone among the traditional nine, which number 1, 3 and 6 as 7, 8 and 9 before a stop."""
    _, final, tone = split(syllable)
    return int({"1": "7", "3": "8", "6": "9"}.get(tone, tone) if is_checked(final) else tone)


def yale(syllable: str) -> str:
    """`maai5` is `máaih`."""
    initial, final, tone = split(syllable)
    initial = "" if initial == "j" and final.startswith("yu") else _YALE_INITIALS.get(initial, initial)
    final = "a" if final == "aa" else re.sub("oe|eo", "eu", "eeu" if final == "eu" else final)
    nucleus = re.search("[aeiou]+", final)
    start, end = nucleus.span() if nucleus else (0, len(final))
    low = "h" if tone in "456" else ""
    marked = final[: start + 1] + _YALE_MARKS[tone] + final[start + 1 : end] + low + final[end:]
    return unicodedata.normalize("NFC", initial + marked)


def romanise_part(kind: str, name: str, system: str = "jyutping") -> str:
    """An initial, final or tone on its own, as a class sees it."""
    if kind == "tone" or system != "yale" or not name:
        return name
    # Yale writes tone 3 without a mark.
    return yale(f"{name}aa3")[:-1] if kind == "initial" else yale(f"{name}3")


def romanise(reading: str, system: str = "jyutping") -> str:
    """Syllables separated by spaces, as a class sees them: in `jyutping` or `yale`."""
    return " ".join(map(yale, reading.split())) if system == "yale" else reading
