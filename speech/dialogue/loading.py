"""From a scene file to a `Scene`. The format is described in docs/scenes.md."""

import re
from dataclasses import replace
from pathlib import Path

from speech.dialogue import patterns
from speech.dialogue.document import MAX_BYTES, Node, read_document
from speech.dialogue.formulas import NUMBER, TRUTH, Formula, Kind, Scope, Values, action, formula
from speech.dialogue.lines import parse_line
from speech.dialogue.patterns import MAX_WORDS, Pattern, combine, literal, slot_kind
from speech.dialogue.scene import Answer, Line, Note, Option, Outcome, Scene, Turn
from speech.languages import LANGUAGES

FORMAT = "1"
_REQUIRED = ("format", "id", "lang", "title", "about", "partner", "goals", "turns")
_OPTIONAL = (
    *("author", "picture", "vocabulary", "notes", "readings", "phrases"),
    *("slots", "state", "openers", "closers", "anytime"),
)
_OUTCOME = ("do", "goal", "reply", "next")
_NUMBER = re.compile(r"-?[0-9]{1,11}(\.[0-9]{1,6})?")
_NOTHING = Node("", 1)
_NO_NAMES = Scope({}, {}, {})


def read_source(path: Path) -> bytes:
    """A scene file's bytes; of a file that is too large, just enough to show it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def parse_scene(source: bytes) -> Scene:
    """Raises `SceneError` at the first fault of form. `check` finds the faults of sense."""
    root = read_document(source)
    if not isinstance(root.value, dict) or "format" not in root.value:
        raise root.fault("this is not a scene file: it needs the line 'format: {format}'.", format=FORMAT)
    if (version := root.value["format"]).text() != FORMAT:
        raise version.fault(
            "this version of Voice Classroom reads format {format}, not '{found}'.", format=FORMAT, found=version.text()
        )
    return _Reader(root.fields(_REQUIRED, _OPTIONAL)).scene()


def _name(name: str, node: Node) -> str:
    if not name.isidentifier() or name != slot_kind(name):
        raise node.fault("'{name}' cannot be a name: use letters and _, with no digit at the end.", name=name)
    return name


class _Reader:
    def __init__(self, fields: dict[str, Node]) -> None:
        self.fields = {**dict.fromkeys(_OPTIONAL, _NOTHING), **fields}
        self.phrases: dict[str, Pattern] = {}
        self.slot_patterns: dict[str, Pattern] = {}
        self.slots: dict[str, dict[str, Option]] = {}
        self.kinds: dict[str, Kind] = {}
        self.initial: Values = {}
        for name, node in self.fields["slots"].entries().items():
            self._slot(_name(name, node), node)
        for name, node in self.fields["phrases"].entries().items():
            self.phrases[name] = combine(self._ways(node), either=True)
        for name, node in self.fields["state"].entries().items():
            self._state(_name(name, node), node)
        details = {slot: {key: one.details for key, one in options.items()} for slot, options in self.slots.items()}
        self.scope = Scope(self.kinds, {}, details)

    def scene(self) -> Scene:
        fields = self.fields
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", fields["id"].text()):
            raise fields["id"].fault("an id has up to 60 small letters, digits and hyphens, as in 'morning-tea'.")
        if (lang := " ".join(patterns.words_of(fields["lang"].text()))) not in LANGUAGES:
            raise fields["lang"].fault("lang is 'yue' for Cantonese or 'en' for English.")
        for key in ("turns", "goals"):
            if not fields[key].entries():
                raise fields[key].fault("a scene needs at least one entry under '{key}:'.", key=key)
        return Scene(
            id=fields["id"].text(),
            lang=lang,
            title=parse_line(fields["title"], _NO_NAMES),
            about=parse_line(fields["about"], _NO_NAMES, spoken=False),
            partner=parse_line(fields["partner"], _NO_NAMES, spoken=False),
            author=fields["author"].text() if fields["author"].value else None,
            picture=self._picture(fields["picture"]) if fields["picture"].value else None,
            goals={key: parse_line(node, _NO_NAMES, spoken=False) for key, node in fields["goals"].entries().items()},
            vocabulary=tuple(parse_line(node, _NO_NAMES) for node in fields["vocabulary"].items()),
            notes=tuple(map(self._note, fields["notes"].items())),
            readings={word: (node.text(), node.line) for word, node in fields["readings"].entries().items()},
            slots=self.slots,
            kinds=self.kinds,
            initial=self.initial,
            openers=self._filler(fields["openers"]),
            closers=self._filler(fields["closers"]),
            anytime=tuple(map(self._answer, fields["anytime"].items())),
            turns={key: self._turn(node) for key, node in fields["turns"].entries().items()},
        )

    def _picture(self, node: Node) -> str:
        if node.text() != "tea-house":
            raise node.fault("the only picture is 'tea-house'.")
        if self.kinds.get("people") != NUMBER or self.kinds.get("order", NUMBER).name != "basket":
            raise node.fault("the tea house draws the state 'people' (a number) and 'order' (a basket): add them.")
        return node.text()

    def _ways(self, node: Node) -> list[Pattern]:
        ways = [patterns.parse(item, self.phrases, self.slot_patterns) for item in node.items()]
        if not ways:
            raise node.fault("give at least one way to say this.")
        if sum(way.size for way in ways) > MAX_WORDS:
            raise node.fault("written out, this has more than {most:,} words.", most=MAX_WORDS)
        return ways

    def _filler(self, node: Node) -> Pattern:
        filler = patterns.optional(combine(self._ways(node), either=True)) if node.value else literal("")
        if filler.may_fill:
            raise node.fault("openers and closers cannot hold slots.")
        return filler

    def _slot(self, name: str, node: Node) -> None:
        options, ways = {}, []
        for key, entry in node.entries().items():
            details = dict(entry.entries()) if isinstance(entry.value, dict) else {"say": entry}
            if "say" not in details:
                raise entry.fault("'say:' is missing here.")
            say = details.pop("say")
            wording, *translations = say.text().split("//")
            ways.append(patterns.parse(replace(say, value=wording), {}, {}))
            if ways[-1].may_be_empty:
                raise say.fault("this allows saying nothing at all.")
            usual = patterns.join(patterns.sample(ways[-1]))
            texts = {detail: value.text() for detail, value in details.items()}
            options[key] = Option(
                parse_line(replace(say, value="//".join([usual, *translations])), _NO_NAMES),
                {detail: float(text) if _NUMBER.fullmatch(text) else text for detail, text in texts.items()},
            )
        if not options:
            raise node.fault("the slot '{name}' has no options.", name=name)
        self.slot_patterns[name] = combine(ways, either=True, slot=name, keys=list(options))
        if not all(map(_NUMBER.fullmatch, options)):
            self.slots[name] = options

    def _state(self, name: str, node: Node) -> None:
        text = node.text()
        slot = text.removeprefix("basket of ")
        if name in self.slot_patterns:
            raise node.fault("'{name}' is already the name of a slot.", name=name)
        if _NUMBER.fullmatch(text):
            self.kinds[name], self.initial[name] = NUMBER, float(text)
        elif text.lower() in ("true", "false"):
            self.kinds[name], self.initial[name] = TRUTH, node.flag()
        elif slot not in self.slots:
            raise node.fault("state starts as a number, true, false, a slot's name, or 'basket of' a slot's name.")
        elif slot == text:
            self.kinds[name], self.initial[name] = Kind("option", slot), next(iter(self.slots[slot]))
        else:
            self.kinds[name], self.initial[name] = Kind("basket", slot), {}

    def _note(self, node: Node) -> Note:
        fields = node.fields(["show"], ["if"]) if isinstance(node.value, dict) else {"show": node}
        return Note(parse_line(fields["show"], self.scope, spoken=False), _condition(fields, self.scope))

    def _turn(self, node: Node) -> Turn:
        fields = node.fields(["partner"], ["again", "answers", "end"])
        answers = tuple(map(self._answer, fields.get("answers", _NOTHING).items()))
        ends = "end" in fields and fields["end"].flag()
        if ends and answers:
            raise fields["end"].fault("a turn that ends the scene takes no answers.")
        partner = parse_line(fields["partner"], self.scope)
        return Turn(node.key_line, partner, _line(fields, "again", self.scope), answers, ends)

    def _answer(self, node: Node) -> Answer:
        fields = node.fields(["say"], ["hint", "example", "if", "assume", "cases", "repeat", *_OUTCOME])
        ways = self._ways(fields["say"])
        for way, item in zip(ways, fields["say"].items(), strict=True):
            if way.may_be_empty:
                raise item.fault("this allows saying nothing at all.")
        whole = combine(ways, either=True)
        assumed = {}
        for slot, value in fields.get("assume", _NOTHING).entries().items():
            if slot not in whole.may_fill:
                raise value.unknown("this answer has no slot '{name}'.", slot, whole.may_fill)
            if value.text() not in (keys := self.slot_patterns[slot_kind(slot)].keys):
                raise value.unknown("the slot '{slot}' has no option '{name}'.", value.text(), keys, slot=slot)
            assumed[slot] = value.text()
        if ("hint" in fields) != ("example" in fields):
            raise node.fault("'hint:' and 'example:' go together: give both, or neither to keep the answer unlisted.")
        heard = {
            slot: Kind("option", slot_kind(slot)) if slot_kind(slot) in self.slots else NUMBER
            for slot in whole.must_fill | set(assumed)
        }
        scope = replace(self.scope, heard=heard)
        cases = [(case, case.fields(["if"], _OUTCOME)) for case in fields.get("cases", _NOTHING).items()]
        usual = {key: value for key, value in fields.items() if key in _OUTCOME}
        return Answer(
            line=node.line,
            ways=tuple(ways),
            condition=_condition(fields, self.scope),
            hint=_line(fields, "hint", self.scope, spoken=False),
            examples=tuple(parse_line(item, self.scope) for item in fields.get("example", _NOTHING).items()),
            assumed=assumed,
            outcomes=tuple(self._outcome(*case, scope) for case in [*cases, (node, usual)]),
            repeats="repeat" in fields and fields["repeat"].flag(),
        )

    def _outcome(self, node: Node, fields: dict[str, Node], scope: Scope) -> Outcome:
        for key, part in (("goal", "goals"), ("next", "turns")):
            if key in fields and fields[key].text() not in (known := self.fields[part].entries()):
                raise fields[key].unknown("there is no '{name}' under '{part}:'.", fields[key].text(), known, part=part)
        return Outcome(
            line=node.line,
            condition=_condition(fields, scope),
            actions=tuple(action(item, scope) for item in fields.get("do", _NOTHING).items()),
            goal=fields["goal"].text() if "goal" in fields else None,
            reply=_line(fields, "reply", scope),
            next=fields["next"].text() if "next" in fields else None,
        )


def _condition(fields: dict[str, Node], scope: Scope) -> Formula | None:
    return formula(fields["if"], scope, TRUTH) if "if" in fields else None


def _line(fields: dict[str, Node], key: str, scope: Scope, *, spoken: bool = True) -> Line | None:
    return parse_line(fields[key], scope, spoken=spoken) if key in fields else None
