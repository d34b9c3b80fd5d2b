"""A scene file as plain texts, lists and mappings that remember their line.

Every value stays text, so that `no` is a word and `1.10` keeps its zero. Aliases are refused: nothing in a file can
be larger in memory than it is on disk.
"""

import difflib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

import yaml

from speech.errors import SpeechError, TextError

MAX_BYTES = 1_000_000
_MAX_DEPTH = 12


def _format(template: str, /, **values: object) -> str:
    return template.format(**values)


class SceneError(SpeechError):
    """A fault in a scene file, and the line that it is on."""

    def __init__(self, line: int, template: str, /, **values: object) -> None:
        super().__init__(line, template)
        self.line, self.template, self.values = line, template, values

    def reason(self, render: Callable[..., str] = _format) -> str:
        """`render(template, **values)` may translate it. The values `cause` and `near` each add a sentence."""
        sentences = [render(self.template, **self.values)]
        if isinstance(cause := self.values.get("cause"), TextError):
            sentences.append(render(cause.template, **cause.values))
        if near := self.values.get("near"):
            sentences.append(render("Did you mean '{near}'?", near=near))
        return " ".join(sentences)

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason()}"


@dataclass(frozen=True)
class Node:
    """One value of the file. A value in a mapping carries its key's line in `key_line`."""

    value: "str | list[Node] | dict[str, Node]"
    line: int
    key_line: int = 0

    def fault(self, template: str, /, **values: object) -> SceneError:
        return SceneError(self.key_line or self.line, template, **values)

    def unknown(self, template: str, name: str, known: Collection[str], **values: object) -> SceneError:
        """The fault of a `{name}` that does not exist, with the nearest that does."""
        near = difflib.get_close_matches(name[:60], [other for other in list(known)[:200] if len(other) < 60], n=1)
        return self.fault(template, name=name[:60], near="".join(near), **values)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault("expected text here. Put quotes around text that starts with a bracket or contains ': '.")
        if not self.value.strip():
            raise self.fault("this is empty.")
        return " ".join(self.value.split())

    def flag(self) -> bool:
        word = self.text().lower()
        if word not in ("true", "yes", "false", "no"):
            raise self.fault("expected true or false, not '{word}'.", word=word)
        return word in ("true", "yes")

    def items(self) -> list["Node"]:
        """A list's items, or the lines of a text."""
        if isinstance(self.value, dict):
            raise self.fault("expected a list here: start each item with '- '.")
        if isinstance(self.value, list):
            return self.value
        return [Node(text, self.line + index) for index, text in enumerate(self.value.split("\n")) if text.strip()]

    def entries(self) -> dict[str, "Node"]:
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise self.fault("expected 'name: value' lines here.")
        return self.value

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> dict[str, "Node"]:
        """A mapping's entries, with every required key and no unknown one. An optional key may be left blank."""
        entries = self.entries()
        for key, node in entries.items():
            if key not in required and key not in optional:
                raise node.unknown("there is no key '{name}'.", key, [*required, *optional])
        for key in required:
            if key not in entries:
                raise self.fault("'{key}:' is missing here.", key=key)
        return {key: node for key, node in entries.items() if key in required or node.value != ""}


def read_document(source: bytes) -> Node:
    if len(source) > MAX_BYTES:
        raise SceneError(1, "a scene file may be 1 MB at most.")
    try:
        events = yaml.parse(source, yaml.CSafeLoader)
        starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
        if next(starts, None) is None:
            raise SceneError(1, "the file is empty.")
        root = _node(next(events), events, 0)
        for start in starts:
            if getattr(next(events), "value", None) != "":
                raise SceneError(_line(start), "a file holds one scene, but a second one starts here.")
    except yaml.MarkedYAMLError as error:
        # A quote or key that is never closed shows only further down; the author needs its start.
        unclosed = (error.context or "").endswith(("quoted scalar", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        raise SceneError(
            mark.line + 1 if mark else 1,
            "this is not valid YAML ({problem}). Indent with spaces; quote text that starts with a bracket or has ': '.",
            problem=error.problem,
        ) from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise SceneError(
            line, "this is not plain UTF-8 text ({problem}). Save the file as UTF-8.", problem=error.reason
        ) from None
    return root


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int, key_line: int = 0) -> Node:
    line = _line(event)
    if isinstance(event, yaml.AliasEvent):
        raise SceneError(line, "YAML aliases (*name) are not allowed. Use 'phrases:' for wording that repeats.")
    if depth > _MAX_DEPTH:
        raise SceneError(line, "this is nested too deeply.")
    if isinstance(event, yaml.ScalarEvent):
        return Node(event.value, line + (event.style in ("|", ">")), key_line)
    if isinstance(event, yaml.SequenceStartEvent):
        items = []
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            items.append(_node(item, events, depth + 1))
        return Node(items, line, key_line)
    entries: dict[str, Node] = {}
    while not isinstance(item := next(events), yaml.MappingEndEvent):
        key = _node(item, events, depth + 1)
        if key.text() in entries:
            raise key.fault("'{key}' is already on line {other}.", key=key.text(), other=entries[key.text()].key_line)
        entries[key.text()] = _node(next(events), events, depth + 1, key.line)
    return Node(entries, line, key_line)
