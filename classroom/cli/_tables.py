"""The options that say how a table is to be read, shared by `table` and `model`."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from evaluator.scale import Scale
from evaluator.tables import Declared, Sheet, Table, read_sheet, to_csv

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

_OPTIONS = (
    click.option("--scale", multiple=True, metavar="[COL=]LOW-HIGH", help="The scale of one column, or of all."),
    click.option("--words", multiple=True, metavar="[COL=]A,B,C", help="A scale's words, from worst to best."),
    click.option("--reverse", multiple=True, metavar="COL", help="A column where a high answer is bad."),
    click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark, if the numbers do not show it."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook; by default its first table."),
)


def reading_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


def open_table(path: Path, options: Mapping[str, Any], known: Mapping[str, Declared] | None = None) -> Table:
    """The table as the reading options declare it. `known` is how a model's columns were read when it was fitted."""
    sheet = read_sheet(path, sheet=options["sheet"])
    declared: dict[str, Declared] = {}

    def declare(name: str, **facts: Any) -> None:
        index = sheet.find(name) if name else None
        name = name if index is None else sheet.header[index]
        declared[name] = replace(declared.get(name, Declared()), **facts)

    for name, reading in (known or {}).items():
        if sheet.find(name) is not None:
            declare(name, **vars(reading))
    for text in options["scale"]:
        name, _, scale = text.rpartition("=")
        declare(name, scale=Scale.parse(scale))
    for text in options["words"]:
        name, _, words = text.rpartition("=")
        declare(name, words=tuple(split(words)))
    for text in options["reverse"]:
        for name in column_names(text, sheet):
            declare(name, reverse=True)
    if sheet.notes:
        lines = ", ".join(map(str, sheet.notes[:20]))
        click.echo(f"Left out as titles, totals or notes: line {lines}.", err=True)
    default = declared.pop("", Declared())
    return Table(sheet, declared, default=default, decimal=options["decimal"])


def split(text: str) -> list[str]:
    return [part.strip() for part in text.replace("，", ",").split(",") if part.strip()]


def column_names(text: str, sheet: Sheet) -> list[str]:
    """The names in a comma-separated list, where a name may hold commas of its own."""
    parts, names = text.replace("，", ",").split(","), []
    while parts:
        lengths = range(min(len(parts), 8), 1, -1)
        length = next((count for count in lengths if sheet.find(",".join(parts[:count])) is not None), 1)
        names.append(",".join(parts[:length]).strip())
        del parts[:length]
    return [name for name in names if name]


def print_csv(rows: Iterable[Iterable[object]]) -> None:
    click.echo(to_csv(rows), nl=False)


def print_records(header: Sequence[str], rows: Iterable[Sequence[object]], as_json: bool) -> None:
    """Results as CSV, or as a JSON list of objects."""

    def shown(value: object) -> object:
        if isinstance(value, float):
            return float(f"{value:.8g}")
        if as_json:
            return value
        return (
            "; ".join(value) if isinstance(value, tuple) else str(value).lower() if isinstance(value, bool) else value
        )

    if as_json:
        click.echo(json.dumps([dict(zip(header, map(shown, row), strict=True)) for row in rows], ensure_ascii=False))
    else:
        print_csv([header, *(map(shown, row) for row in rows)])
