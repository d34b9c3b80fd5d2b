"""Lines with their translations and gaps: `一共{price}蚊 // That is {price} dollars // 一共{price}元`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from speech.dialogue.document import Node
from speech.dialogue.formulas import TRUTH, Formula, Kind, Scope, Values, formula
from speech.dialogue.scene import Line, Scene
from speech.languages.cantonese.text.numerals import cardinal
from speech.languages.english.numbers import quantity

if TYPE_CHECKING:
    from opencc import OpenCC

Versions = Mapping[str, str]
"""A line with its gaps filled, by "text", "en" and "zh"."""

_MAX_CHARACTERS = 600
_GAP = re.compile(r"[{｛]([^{}｛｝]*)[}｝]")
_CHINESE = re.compile(r"[\u3400-\u9fff\U00020000-\U0003134f]")


def parse_line(node: Node, scope: Scope, *, spoken: bool = True) -> Line:
    """A spoken line starts with the words in the scene's language. Each translation's script tells its language."""
    versions: dict[str, tuple[str | Formula, ...]] = {}
    for index, part in enumerate(re.split("//|／／", node.text())):
        pieces = _GAP.split(part.strip())
        words = "".join(pieces[::2])
        version = "text" if spoken and not index else "zh" if _CHINESE.search(words) else "en"
        if version in versions:
            raise node.fault("give one English and one Chinese translation at most. The other script is made for you.")
        if not part.strip() or len(part) > _MAX_CHARACTERS:
            raise node.fault("each side of // needs from 1 to {most} characters.", most=_MAX_CHARACTERS)
        if re.search("[{}｛｝]", words):
            raise node.fault("a curly bracket has no partner.")
        gaps = {at: formula(replace(node, value=pieces[at]), scope) for at in range(1, len(pieces), 2)}
        if any(gap.kind == TRUTH for gap in gaps.values()):
            raise node.fault("true or false cannot be said. Use 'cases:' to say different things.")
        versions[version] = tuple(gaps.get(at, piece) for at, piece in enumerate(pieces))
    return Line(node.line, versions)


def fill(scene: Scene, line: Line, values: Values | None = None) -> dict[str, str]:
    return {
        version: "".join(
            piece if isinstance(piece, str) else _word(scene, piece.kind, piece.value(values or {}), version)
            for piece in template
        )
        for version, template in line.versions.items()
    }


def localised(versions: Versions, locale: str) -> str:
    """The version for a reader of `en`, `zh-Hans` or `zh-Hant`, or the nearest that was written."""
    order = ("en", "text", "zh") if locale == "en" else ("zh", "text", "en")
    version = next(version for version in order if version in versions)
    text = versions[version]
    if version != "zh":
        return text
    simplified = _converter("hk2s").convert(text)
    if locale == "zh-Hans":
        return simplified
    # Converting text that is already Traditional would spoil characters that both scripts use, such as 只 and 里.
    return _converter("s2hk").convert(text) if simplified == text else text


@cache
def _converter(name: str) -> "OpenCC":
    from opencc import OpenCC

    return OpenCC(name)


def _word(scene: Scene, kind: Kind, value: Any, version: str) -> str:
    language = scene.lang if version == "text" else version
    if kind.name == "number":
        digits = f"{value:z.2f}".rstrip("0").removesuffix(".")
        if version != "text" or not digits.isdigit():
            return digits
        # In words, because saying numbers is part of the exercise. The language's reader spells any fraction.
        return cardinal(int(digits), counting=True) if language == "yue" else quantity(digits)[0]
    if kind.name == "option":
        names = fill(scene, scene.slots[kind.slot][value].name)
        return names.get(version, names["text"])
    if kind.name == "basket":
        items = [_item(scene, kind.slot, key, count, version) for key, count in value.items()]
        return (", " if language == "en" else "、").join(items)
    return str(value)


def _item(scene: Scene, slot: str, key: str, count: float, version: str) -> str:
    name, amount = _word(scene, Kind("option", slot), key, version), _word(scene, Kind("number"), count, version)
    if version != "text":
        return f"{name} × {amount}"
    unit = str(scene.slots[slot][key].details.get("unit", ""))
    return ("" if scene.lang == "yue" else " ").join(filter(None, [amount, unit, name]))
