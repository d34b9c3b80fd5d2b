"""`classroom table`: see how a table is read."""

from pathlib import Path
from typing import Any

import click

from classroom.cli._tables import FILE, open_table, print_csv, reading_options


@click.group()
def command() -> None:
    """Check how a table of ratings, marks or names is read."""


@command.command()
@click.argument("table", type=FILE)
@click.option("--columns", is_flag=True, help="List each column's role and scale in place of the rows.")
@reading_options
def show(table: Path, columns: bool, **reading: Any) -> None:
    """Print TABLE (CSV, TSV or Excel) as it was understood, as UTF-8 CSV with ratings as numbers."""
    opened = open_table(table, reading)
    if not columns:
        print_csv(opened.understood())
        return
    rows: list[tuple[object, ...]] = [("column", "role", "low", "high", "answers")]
    for name, role in zip(opened.header, opened.roles, strict=True):
        if role in ("rating", "overall"):
            column = opened.column(name)
            rows.append(
                (name, role, column.scale.low, column.scale.high, len(column.values) - column.values.count(None))
            )
        else:
            rows.append((name, role, None, None, sum(map(bool, opened.texts(name)))))
    print_csv(rows)
