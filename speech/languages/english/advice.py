"""Says what was heard, in IPA, and how to make the right sound."""

from functools import cache
from typing import Any

import yaml

import assets
from speech.languages.english.phones import IPA
from speech.result import Unit, Word


@cache
def _texts() -> dict[str, Any]:
    return yaml.safe_load((assets.ROOT / "advice" / "english.yaml").read_bytes())


def advise(word: Word, unit: Unit, locale: str, romanisation: str = "jyutping") -> str:
    phone = _texts()["phones"][unit.expected]
    frame = "dropped" if unit.heard == "" else "unclear" if unit.heard in (None, unit.expected) else "replaced"
    expected, example = IPA[unit.expected], phone["example"]
    if unit.expected == "AH" and "AH0" in word.reading and "AH1" not in word.reading:
        expected, example = "ə", "about"
    return _texts()["frames"][frame][locale].format(
        word=word.text, expected=expected, heard=IPA.get(unit.heard or ""), example=example, tip=phone[locale]
    )
