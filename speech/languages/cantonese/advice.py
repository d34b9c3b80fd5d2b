"""Says what was heard, and how to make the right tone or sound."""

from functools import cache
from typing import Any

import yaml

import assets
from speech.languages.cantonese.sounds import parts
from speech.languages.cantonese.text.jyutping import is_syllable, romanise, romanise_part, split
from speech.result import Unit, Word

_LOCALES = ("en", "zh-Hans", "zh-Hant")


@cache
def _texts() -> dict[str, Any]:
    return yaml.safe_load((assets.ROOT / "advice" / "cantonese.yaml").read_bytes())


def advise(word: Word, unit: Unit, locale: str, romanisation: str = "jyutping") -> str:
    texts, at = _texts(), _LOCALES.index(locale)
    frame = "plain" if unit.heard in (None, unit.expected) else "wrong" if unit.verdict == "wrong" else "near"
    values = {
        "word": word.text or word.reading,
        "reading": word.reading,
        "expected": unit.expected,
        "heard": unit.heard,
    }
    initial, final, tone = split(word.reading)
    if unit.kind == "tone":
        values["name"], values["tip"] = texts["names"][unit.expected][at], texts["tones"][unit.expected][at]
        values["heard_name"] = texts["names"][unit.heard or unit.expected][at]
    elif unit.kind == "initial":
        values["tip"], values["said"] = texts["initials"][unit.expected][at], f"{unit.heard}{final}{tone}"
        frame = "added" if unit.expected == "" else "dropped" if unit.heard == "" else frame
    else:
        values["tip"], values["said"] = _final_tip(unit, at), f"{initial}{unit.heard}{tone}"
    values |= {key: romanise_part(unit.kind, values[key] or "", romanisation) for key in ("expected", "heard")}
    values |= {key: romanise(value, romanisation) for key, value in values.items() if value and is_syllable(value)}
    frames = texts["tone" if unit.kind == "tone" else "sound"]
    return (texts["remarks"][unit.remark] if unit.remark else frames[frame])[at].format(**values)


def _final_tip(unit: Unit, at: int) -> str:
    """About the part that went wrong: the vowel, the ending or both."""
    vowel, ending = parts(unit.expected)
    heard_vowel, heard_ending = parts(unit.heard) if unit.heard and unit.heard != unit.expected else (None, None)
    tips = [_texts()["vowels"][vowel][at]] * (vowel != heard_vowel)
    if ending != heard_ending and (ending != "-" or not tips):
        tips.append(_texts()["endings"][ending][at])
    return _texts()["then"][at].join(tips)
