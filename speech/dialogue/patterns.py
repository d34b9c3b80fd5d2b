"""The ways to say something: `(either|or)`, `[optional]`, `<phrase>` and `{slot}`."""

import random
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from speech.dialogue.document import Node

MAX_WORDS = 20_000
"""The most words that one turn may listen for, with its phrases and slots written out."""
_MAX_DEPTH = 24
_MAX_SENTENCE = 100
_WORD = re.compile(r"[a-z0-9\u00e0-\u024f]+(?:['.][a-z0-9]+)*|[^\W_]")
_SYMBOL = re.compile(r"(<[^<>]*>|\{[^{}]*\}|[()\[\]|<>{}])")
_SPLIT_WORD = re.compile(r"[A-Za-z][(\[]+[A-Za-z']|[A-Za-z][)\]}>]+[A-Za-z']")
_TYPED = str.maketrans("（）［］【】｛｝＜＞｜’‘", "()[][]{}<>|''")

Slots = dict[str, str]
"""What a sentence filled in: the key of an option, by the slot's name as the pattern wrote it."""


@dataclass(frozen=True, eq=False)
class Pattern:
    """Literal `text`, or else `parts`: one after another, or with `either`, any one of them.

    A slot is an either-or with a `slot` name, and one of `keys` for each part.
    """

    line: int
    text: str = ""
    parts: tuple["Pattern", ...] = ()
    either: bool = False
    slot: str = ""
    keys: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    size: int = 1
    longest: int = 0
    """The words of its longest sentence."""
    depth: int = 0
    may_fill: frozenset[str] = frozenset()
    must_fill: frozenset[str] = frozenset()
    may_be_empty: bool = False


def words_of(text: str) -> tuple[str, ...]:
    """English words in lower case and Chinese characters, without punctuation."""
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text.translate(_TYPED)).lower()))


def literal(text: str, line: int = 0) -> Pattern:
    words = words_of(text)
    return Pattern(line, text.strip(), words=words, size=max(len(words), 1), longest=len(words), may_be_empty=not words)


def combine(parts: Sequence[Pattern], *, either: bool, slot: str = "", keys: Sequence[str] = ()) -> Pattern:
    if len(parts) == 1 and not slot:
        return parts[0]
    own = frozenset([slot] if slot else [])
    musts = [part.must_fill for part in parts]
    return Pattern(
        parts[0].line,
        parts=tuple(parts),
        either=either,
        slot=slot,
        keys=tuple(keys),
        size=sum(part.size for part in parts),
        longest=(max if either else sum)(part.longest for part in parts),
        depth=1 + max(part.depth for part in parts),
        may_fill=own.union(*(part.may_fill for part in parts)),
        must_fill=own | (frozenset.intersection(*musts) if either else frozenset.union(*musts)),
        may_be_empty=(any if either else all)(part.may_be_empty for part in parts),
    )


def optional(pattern: Pattern) -> Pattern:
    return combine([pattern, literal("")], either=True)


def slot_kind(name: str) -> str:
    """`dish2` is a second use of the slot `dish`."""
    return name.rstrip("0123456789")


def parse(node: Node, phrases: Mapping[str, Pattern], slots: Mapping[str, Pattern]) -> Pattern:
    source = node.text().translate(_TYPED)
    if split := _SPLIT_WORD.search(source):
        raise node.fault("brackets must hold whole words, as in (box|boxes). Look at '{text}'.", text=split[0])
    symbols = iter([symbol for symbol in _SYMBOL.split(source) if symbol.strip()])

    def named(symbol: str) -> Pattern:
        name = symbol[1:-1].strip()
        if symbol[0] == "<":
            if name not in phrases:
                raise node.unknown("there is no phrase '{name}' above this line.", name, phrases)
            return phrases[name]
        if slot_kind(name) not in slots:
            raise node.unknown("there is no '{name}' under '{part}:'.", name, slots, part="slots")
        slot = slots[slot_kind(name)]
        return combine(slot.parts, either=True, slot=name, keys=slot.keys)

    def group(closer: str, depth: int) -> Pattern:
        options: list[list[Pattern]] = [[]]
        size = 0
        while (symbol := next(symbols, "")) != closer:
            if symbol == "|":
                options.append([])
                continue
            if depth > _MAX_DEPTH:
                raise node.fault("these brackets are nested too deeply.")
            if symbol in ("(", "["):
                part = group(")", depth + 1) if symbol == "(" else optional(group("]", depth + 1))
            elif not symbol:
                raise node.fault("a '{closer}' is missing.", closer=closer)
            elif symbol in (")", "]", "<", ">", "{", "}"):
                raise node.fault("'{symbol}' has no partner.", symbol=symbol)
            else:
                part = named(symbol) if symbol[0] in "<{" else literal(symbol, node.line)
            options[-1].append(part)
            size += part.size
            if size > MAX_WORDS or part.depth > _MAX_DEPTH:
                raise node.fault("written out, this is too deep or has more than {most:,} words.", most=MAX_WORDS)
        return combine([combine(parts or [literal("")], either=False) for parts in options], either=True)

    pattern = group("", 0)
    if pattern.longest > _MAX_SENTENCE:
        raise node.fault("an answer may have {most} words at most. Split it over several turns.", most=_MAX_SENTENCE)
    return pattern


def match(pattern: Pattern, words: Sequence[str]) -> Slots | None:
    """The slots that `words` fill, or None if the pattern does not allow them."""
    return _advance(pattern, tuple(words), {0: {}}).get(len(words))


def _advance(pattern: Pattern, words: tuple[str, ...], starts: dict[int, Slots]) -> dict[int, Slots]:
    """Every position that can be reached from one of `starts` by saying `pattern`. The earliest option wins a tie."""
    if not pattern.parts:
        count = len(pattern.words)
        return {at + count: slots for at, slots in starts.items() if words[at : at + count] == pattern.words}
    if not pattern.either:
        for part in pattern.parts:
            if not (starts := _advance(part, words, starts)):
                break
        return starts
    ends: dict[int, Slots] = {}
    for index, part in enumerate(pattern.parts):
        for at, slots in _advance(part, words, starts).items():
            ends.setdefault(at, {**slots, pattern.slot: pattern.keys[index]} if pattern.slot else slots)
    return ends


def sample(pattern: Pattern, rng: random.Random | None = None) -> list[str]:
    """The pieces of one sentence that the pattern allows: a random one, or without `rng` the first."""
    if not pattern.parts:
        return [pattern.text] if pattern.words else []
    if pattern.either:
        return sample(rng.choice(pattern.parts) if rng else pattern.parts[0], rng)
    return [piece for part in pattern.parts for piece in sample(part, rng)]


def literals(pattern: Pattern, seen: set[Pattern]) -> Iterator[Pattern]:
    """The pieces of literal text that are not yet in `seen`."""
    if pattern in seen:
        return
    seen.add(pattern)
    if pattern.words:
        yield pattern
    for part in pattern.parts:
        yield from literals(part, seen)


def join(pieces: Sequence[str]) -> str:
    """Pieces as one sentence, with spaces between English words and none between Chinese characters."""
    return re.sub(r"(?<=[^\x00-\u2e7f]) (?=[^\x00-\u2e7f])| (?=[,.?!])", "", " ".join(pieces))
