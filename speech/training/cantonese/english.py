"""English as a side task. It brings the real voices of women and children, which the Cantonese recordings lack.

English sounds that Cantonese also has are trained on the Cantonese symbols; the rest get symbols of their own,
which are dropped from the finished head.
"""

from collections.abc import Sequence

from speech.languages.cantonese.sounds import SYMBOLS

_ONSETS = {"HH": "h", "Y": "j", "SH": "s", "JH": "z", "CH": "c"} | {name: name.lower() for name in "BPMFDTNLGKWS"}
_AFTER_S = {"P": "b", "T": "d", "K": "g"}
_ENDINGS = {"M": "-m", "N": "-n", "NG": "-ng", "P": "-p", "T": "-t", "K": "-k"}
_VOWELS = {
    **{"AE": "e", "EH": "e", "IY": "i", "IH": "i", "UW": "u", "UH": "u", "AO": "o", "AH1": "aa"},
    **{"EY": "ɪ -i", "OW": "ʊ -u", "AY": "aa -i", "AW": "aa -u", "OY": "o -i"},
}
OWN = ("AA", "AH", "ER", "B", "CH", "D", "DH", "F", "G", "JH", "L", "R", "S", "SH", "TH", "V", "Z", "ZH")

_ALL = (*SYMBOLS, *OWN)
_UNMARKED = {"+": "blank", "-": "blank", "a": "aa", "m": "-m", "ng": "-ng"}
COLUMNS = [_ALL.index(_UNMARKED.get(symbol, symbol)) for symbol in _ALL]
"""Where each symbol's probability counts in English, which draws fewer distinctions."""


def sounds(phones: Sequence[str]) -> list[int]:
    """One word's ARPAbet as columns of the head's output."""
    names: list[str] = []
    for before, phone, after in zip(["", *phones], phones, [*phones[1:], ""], strict=False):
        bare = phone.rstrip("012")
        opens = after[:1] in tuple("AEIOURLWY") or not before
        if vowel := _VOWELS.get(phone) or _VOWELS.get(bare):
            names += vowel.split()
        elif bare in _ONSETS and (opens or bare in ("HH", "W", "Y")):
            names.append((_AFTER_S if before == "S" and bare in _AFTER_S else _ONSETS)[bare] + "+")
        else:
            names.append(_ENDINGS.get(bare, bare))
    return [_ALL.index(name) for name in names]
