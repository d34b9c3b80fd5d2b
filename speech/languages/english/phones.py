"""The 39 ARPAbet phones, and their IPA."""

import re

from speech.alignment import Leniency

LENIENCY = Leniency(filler=6.5, wrong_sound=6.5, skipped_word=3, skipped_sound=3.6)

IPA = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ", "ER": "ɝ", "EY": "eɪ", "IH": "ɪ",
    "IY": "i", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ", "UW": "u", "B": "b", "CH": "tʃ", "D": "d", "DH": "ð", "F": "f",
    "G": "ɡ", "HH": "h", "JH": "dʒ", "K": "k", "L": "l", "M": "m", "N": "n", "NG": "ŋ", "P": "p", "R": "ɹ", "S": "s",
    "SH": "ʃ", "T": "t", "TH": "θ", "V": "v", "W": "w", "Y": "j", "Z": "z", "ZH": "ʒ",
}  # fmt: skip

SYMBOLS = ("", *IPA)
"""The CTC head's columns. The first is the blank."""
COLUMNS = {phone: column for column, phone in enumerate(SYMBOLS)}
VOWELS = frozenset(phone for phone in IPA if phone[0] in "AEIOU")
_ONSET = re.compile("s?[pk][lɹwj]?|s?t[ɹw]?|s[lmnw]|[bɡf][lɹj]|[dθʃ]ɹ|[dɡθ]w|[hmv]j|tʃ|dʒ|[bdðfɡhjlmnɹsʃθvwzʒ]?")
"""The consonants with which a syllable can begin."""


def bare(phone: str) -> str:
    """Without its stress digit."""
    return phone.rstrip("012")


def sounds(reading: str) -> tuple[int, ...]:
    return tuple(COLUMNS[bare(phone)] for phone in reading.split())


def ipa(phone: str) -> str:
    return {"AH0": "ə", "ER0": "ɚ"}.get(phone) or IPA[bare(phone)]


def transcribe(reading: str) -> list[str]:
    """Each phone in IPA. In a word of several syllables, the stress mark comes before the stressed one."""
    phones = reading.split()
    symbols = [ipa(phone) for phone in phones]
    if sum(bare(phone) in VOWELS for phone in phones) > 1:
        for vowel in (index for index, phone in enumerate(phones) if phone.endswith("1")):
            start = next(at for at in range(vowel + 1) if _ONSET.fullmatch("".join(map(ipa, phones[at:vowel]))))
            symbols[start] = "ˈ" + symbols[start]
    return symbols
