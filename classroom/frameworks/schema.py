"""The framework file: its form, and reading and writing it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from classroom.errors import ClassroomError
from classroom.frameworks.sources import Source

MAX_CHARACTERS = 300_000
MAX_DEPTH = 12
MAX_INDICATORS = 60
MAX_WEIGHT = 1000

_NO_FRAMEWORK = "This is not a framework file."
_LAYOUT = (
    "Line {line} of the framework file cannot be read. Indent with spaces and not tabs, follow each key with a plain "
    "colon and a space, and put quotes round a text that holds a colon."
)
_PROBLEMS = {
    "missing": "Line {line} of the framework file: “{key}” is missing.",
    "string_too_short": "Line {line} of the framework file: “{key}” is missing.",
    "extra_forbidden": "Line {line} of the framework file: “{key}” is misspelt, or does not belong here.",
    "string_pattern_mismatch": "Line {line} of the framework file: an id has small letters, digits, _ and - only.",
}

Line = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=600),
    AfterValidator(lambda text: text.replace("\x00", "")),
]
Text = Annotated[
    dict[Literal["en", "zh-Hans", "zh-Hant"], Line],
    Field(min_length=1),
    BeforeValidator(lambda value: {"en": value} if isinstance(value, str) else value),
]
Key = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]{0,47}$")]
Weight = Annotated[float, Field(gt=0, le=MAX_WEIGHT)]
Score = Annotated[float, Field(gt=0, lt=100)]


def wording(text: dict[Any, str], locale: str) -> str:
    """A framework's text in the interface language, or else in the first language that it has."""
    return text.get(locale) or next(iter(text.values()))


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Rubric(_Strict):
    """What a rating of 1, 3 and 5 looks like."""

    low: Text
    middle: Text
    high: Text


class Indicator(_Strict):
    id: Key
    name: Text
    weight: Weight
    sources: dict[Source, Weight] = Field(min_length=1)
    """Each with its share of the value. The first is the one that plans prefer for their check."""
    definition: Text
    rubric: Rubric
    statement: Text | None = None
    """What students agree or disagree with, in the questionnaire."""
    action: Text

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        if Source.QUESTIONNAIRE in self.sources and self.statement is None:
            raise ValueError("an indicator with the source questionnaire needs a statement")
        return self


class Dimension(_Strict):
    id: Key
    name: Text
    indicators: tuple[Indicator, ...] = Field(min_length=1)


class Cuts(_Strict):
    """The lowest score of each grade."""

    excellent: Score = 90
    good: Score = 75
    passing: Score = 60

    @property
    def ascending(self) -> list[float]:
        return [self.passing, self.good, self.excellent]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.passing < self.good < self.excellent:
            raise ValueError("passing must be below good, and good below excellent")
        return self


class Framework(_Strict):
    format: Annotated[int, Field(ge=1, le=1)]
    id: Key
    name: Text
    language: Literal["en", "yue"]
    method: Literal["cma-svr", "gwo-bpnn", "ga-rbf", "ridge"] = "cma-svr"
    """The learned model that is preferred while no other does clearly better."""
    cuts: Cuts = Cuts()
    dimensions: tuple[Dimension, ...] = Field(min_length=1)

    @property
    def indicators(self) -> dict[str, Indicator]:
        return {indicator.id: indicator for dimension in self.dimensions for indicator in dimension.indicators}

    @property
    def weights(self) -> dict[str, float]:
        return {key: indicator.weight for key, indicator in self.indicators.items()}

    def fed_by(self, source: Source) -> list[Indicator]:
        return [indicator for indicator in self.indicators.values() if source in indicator.sources]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        _require_distinct(dimension.id for dimension in self.dimensions)
        _require_distinct(indicator.id for dimension in self.dimensions for indicator in dimension.indicators)
        if len(self.indicators) > MAX_INDICATORS:
            raise ValueError(f"a framework has at most {MAX_INDICATORS} indicators")
        return self


def _require_distinct(keys: Iterable[str]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            raise ValueError(f"the id {key} is used twice")


@lru_cache(maxsize=64)
def parse(text: str) -> Framework:
    """Read a framework file. A mistake is named with its line."""
    if len(text) > MAX_CHARACTERS:
        raise ClassroomError("This file is too large to be a framework.")
    try:
        _require_plain(text)
        # Every value stays text until the schema says what it is: YAML alone would read a name such as "No" as false.
        return Framework.model_validate(yaml.load(text, yaml.CBaseLoader))
    except yaml.MarkedYAMLError as error:
        raise ClassroomError(_LAYOUT, line=error.problem_mark.line + 1 if error.problem_mark else 1) from error
    except yaml.YAMLError as error:
        raise ClassroomError(_NO_FRAMEWORK) from error
    except ValidationError as error:
        raise _explained(text, error) from error


def dump(framework: Framework) -> str:
    data = framework.model_dump(mode="json", exclude_none=True)
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=200)


def _explained(text: str, error: ValidationError) -> ClassroomError:
    # A misspelt key is also a missing one, and its own line is the one to show.
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    line, problem = _line_of(text, first["loc"]), first["msg"].removeprefix("Value error, ")
    key = next((part for part in reversed(first["loc"]) if isinstance(part, str) and part not in ("[key]", "en")), None)
    if key is None:
        return _mistake(line, problem) if first["type"] == "value_error" else ClassroomError(_NO_FRAMEWORK)
    if first["type"] in _PROBLEMS:
        return ClassroomError(_PROBLEMS[first["type"]], line=line + 1, key=key[:60])
    return _mistake(line, f"{key[:60]}: {problem}")


def _mistake(line: int, problem: str) -> ClassroomError:
    return ClassroomError("Line {line} of the framework file: {problem}", line=line + 1, problem=problem)


def _require_plain(text: str) -> None:
    """Refuse aliases and deep nesting, with which a small file takes huge memory, and keys that YAML would drop."""
    open_nodes: list[list[str | None] | None] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        line = event.start_mark.line if event.start_mark else 0
        if isinstance(event, yaml.AliasEvent):
            raise _mistake(line, "write the text out in place of an alias (*)")
        if isinstance(event, yaml.NodeEvent) and open_nodes and (entries := open_nodes[-1]) is not None:
            value = getattr(event, "value", None)
            if len(entries) % 2 == 0 and (value in entries[::2] or len(entries) > 100):
                raise _mistake(line, f"{value} is given twice or does not belong here")
            entries.append(value)
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            if len(open_nodes) > MAX_DEPTH:
                raise _mistake(line, "nested too deeply")
        elif isinstance(event, yaml.CollectionEndEvent):
            open_nodes.pop()


def _line_of(text: str, path: tuple[int | str, ...]) -> int:
    """The line of the deepest part of `path` that the file has."""
    node, line = yaml.compose(text, yaml.CBaseLoader), 0
    for part in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode) and (found := [pair for pair in node.value if pair[0].value == part]):
            key, node = found[0]
            line = key.start_mark.line
    return line
