"""The readings of characters in context: ToJyutping's dictionary, amended by assets/cantonese/readings.yaml."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml

import assets
from speech.downloads import models_home
from speech.languages.cantonese.text.jyutping import is_syllable
from speech.prompt import PromptWord

_LONGEST_WORD = 6
_CONTEXT = 12
# Written Cantonese uses these in both scripts; a converter takes them for Simplified 嚇, 曬, 喫 and so on.
_SAME_IN_BOTH_SCRIPTS = "吓晒吃咸床群峰秘"


@dataclass(frozen=True)
class _Rule:
    """The readings of a character that is part of no listed word, when its neighbours match."""

    readings: tuple[str, ...]
    before: re.Pattern[str]
    after: re.Pattern[str]


@dataclass(frozen=True)
class _Lexicon:
    words: dict[str, str]
    """Syllables joined by spaces, and each syllable's accepted readings by slashes."""
    characters: dict[str, str]
    """Every reading that a character has in any word, the commonest first, joined by commas."""
    rules: dict[str, list[dict[str, str]]]
    classes: dict[str, str]
    interchangeable: dict[str, str]
    polyphones: str


def candidates(character: str) -> tuple[str, ...]:
    """Every reading of a character, for a teacher to choose from."""
    return tuple(filter(is_syllable, _lexicon().characters.get(character, "").split(",")))


def look_up(text: str, following: str, *, simplified: bool) -> list[PromptWord]:
    """The syllables of a run of characters. `following` is what ends it: a mark, another script or nothing."""
    traditional = to_traditional(text) if simplified else text
    context = traditional + following
    words: list[PromptWord] = []
    start = 0
    while start < len(text):
        found = _word_at(text, traditional, start)
        if found:
            words += [
                PromptWord(text[index], _with_variants(traditional[index], tuple(syllable.split("/"))))
                for index, syllable in enumerate(found, start)
            ]
        else:
            words += [replace(word, text=word.text and text[start]) for word in _character_at(context, start)]
        start += len(found) or 1
    return words


def is_simplified(text: str) -> bool:
    """Whether any character is in the mainland's basic set but not in Big5."""
    return any(
        char.encode("gb2312", "ignore") and not char.encode("cp950", "ignore") for char in set(text) - set("着啰")
    )


def to_traditional(text: str) -> str:
    converted = _converter().convert(text)
    if len(converted) != len(text):
        converted = "".join(_converter().convert(char)[0] for char in text)
    return "".join(old if old in _SAME_IN_BOTH_SCRIPTS else new for old, new in zip(text, converted, strict=True))


def _word_at(text: str, traditional: str, start: int) -> list[str]:
    """The longest listed word. The dictionary is pruned on the assumption that it is searched in this way."""
    words = _lexicon().words
    for end in range(min(len(text), start + _LONGEST_WORD), start + 1, -1):
        if reading := words.get(traditional[start:end]) or words.get(text[start:end]):
            return reading.split()
    return []


def _character_at(text: str, index: int) -> list[PromptWord]:
    lexicon, character = _lexicon(), text[index]
    for rule in _rules(character):
        if rule.before.search(text[max(0, index - _CONTEXT) : index]) and rule.after.match(text, index + 1):
            return [PromptWord(character, _with_variants(character, rule.readings))]
    usual = lexicon.characters.get(character, "").partition(",")[0].split()
    if not usual or not all(map(is_syllable, usual)):
        return [PromptWord(character, (), guessed=True)]
    guessed = character in lexicon.polyphones
    # A few characters, such as 卅, have two syllables.
    return [
        PromptWord("" if position else character, _with_variants(character, (syllable,)), guessed=guessed)
        for position, syllable in enumerate(usual)
    ]


def _with_variants(character: str, readings: tuple[str, ...]) -> tuple[str, ...]:
    variants = _lexicon().interchangeable.get(character, "").split("/")
    return tuple(dict.fromkeys((*readings, *variants))) if readings[0] in variants else readings


@cache
def _rules(character: str) -> list[_Rule]:
    classes = _lexicon().classes
    return [
        _Rule(
            tuple(rule["read"].split("/")),
            re.compile(f"(?:{rule.get('before', '').format(**classes)})$"),
            re.compile(rule.get("after", "").format(**classes)),
        )
        for rule in _lexicon().rules.get(character, [])
    ]


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("s2hk")


@cache
def _lexicon() -> _Lexicon:
    ours = yaml.load((assets.ROOT / "cantonese" / "readings.yaml").read_bytes(), yaml.CSafeLoader)
    words, characters = _dictionary()
    for word in ours["not_words"].split():
        words.pop(word, None)
    rules: dict[str, list[dict[str, str]]] = {}
    for rule in ours["rules"]:
        for character in rule["for"]:
            rules.setdefault(character, []).append(rule)
    interchangeable = {char: readings for chars, readings in ours["interchangeable"].items() for char in chars}
    return _Lexicon(words | ours["words"], characters, rules, ours["classes"], interchangeable, ours["polyphones"])


def _dictionary() -> tuple[dict[str, str], dict[str, str]]:
    """ToJyutping's words and characters, through a cache: importing it takes twenty times as long."""
    path = models_home() / f"tojyutping-{version('ToJyutping')}-v1.json"
    with suppress(OSError, ValueError):
        words, characters = json.loads(path.read_bytes())
        return words, characters
    from ToJyutping.Trie import root

    entries = dict(_entries(root, ""))
    characters = {key: ",".join(readings) for key, readings in entries.items() if len(key) == 1}
    words = {
        key: readings[0]
        for key, readings in entries.items()
        if 1 < len(key) == len(readings[0].split()) and all(map(is_syllable, readings[0].split()))
    }
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(json.dumps([words, characters], ensure_ascii=False).encode())
        partial.replace(path)
    return words, characters


def _entries(node: Any, key: str) -> Iterator[tuple[str, list[str]]]:
    if node.v:
        yield key, [reading.jyutping for reading in node.v]
    for character, child in node.items():
        yield from _entries(child, key + character)
