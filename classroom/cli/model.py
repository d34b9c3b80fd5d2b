"""`classroom model`: learn a grading model from a table of ratings, and use it."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import evaluator
from classroom.cli._progress import progress_bar
from classroom.cli._tables import FILE, column_names, open_table, print_csv, print_records, reading_options, split
from evaluator.grades import GRADES, Grades
from evaluator.names import BASELINES, MODELS

if TYPE_CHECKING:
    import numpy as np

    from evaluator import Grader, Ratings

_SHARE = click.FloatRange(0, 1, min_open=True)
_table = click.argument("table", type=FILE)
_model_file = click.argument("file", type=FILE)
_features = click.option("--features", metavar="A,B", help="The indicators. By default, every column of ratings.")
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of CSV.")
_cuts = click.option(
    "--cuts",
    default="90,75,60",
    show_default=True,
    callback=lambda context, option, text: Grades.parse(text),
    help="The least percentages of the top mark for excellent, good and passing.",
)


def _training(function: Callable[..., None]) -> Callable[..., None]:
    for option in (
        reading_options,
        click.option(
            "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="The same seed gives the same result."
        ),
        click.option("--published", is_flag=True, help="Use the studies' settings in place of the defaults."),
        click.option("--screen", "share", type=_SHARE, help="Screen the indicators by PCA to this share first."),
        click.option("--group", metavar="COL", help="The teacher's column, so that checks hold out whole teachers."),
        _features,
        click.option("--target", required=True, metavar="COL", help="The rating to predict."),
        _table,
    ):
        function = option(function)
    return function


@click.group()
def command() -> None:
    """Fit, compare and use grading models, on tables in CSV, TSV or Excel."""


@command.command()
@_training
@click.option("--model", type=click.Choice(list(MODELS)), default="auto", show_default=True)
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The model file to write.")
def fit(table: Path, model: str, out: Path, share: float | None, published: bool, seed: int, **options: Any) -> None:
    """Learn the target from TABLE, check the model on held-out rows, and save it."""
    if not out.parent.is_dir():
        raise click.UsageError(f"There is no folder {out.parent} to write the model in.")
    if out.exists() and out.samefile(table):
        raise click.UsageError("--out names the table itself, which would be lost.")
    ratings = _ratings(table, options)
    if share:
        ratings = ratings.only(evaluator.screen(ratings.indicators, ratings.x, share).kept)
    ratings.check()
    with progress_bar("Fitting", "step") as progress:
        grader = evaluator.fit(ratings, model, seed=seed, published=published, progress=progress)
    out.write_bytes(evaluator.to_bytes(grader))
    held = grader.held_out
    groups = f" in {grader.groups} groups" if options["group"] else ""
    accuracy = "" if held.accuracy is None else f", 1 - MAPE {held.accuracy:.1%}"
    click.echo(f"Model: {grader.model}, fitted to {grader.rows} rows{groups}")
    click.echo(f"Target: {grader.target}, on a scale of {grader.scale}")
    click.echo(f"Indicators: {', '.join(grader.indicators)}")
    click.echo(f"Held out: R² {held.r2:.3f}, MAE {held.mae:.3g}{accuracy}, same grade {held.agreement:.1%}")
    if not grader.informative:
        click.echo("It is not clearly better than always predicting the mean, so it will give no advice.")


@command.command()
@_model_file
@_table
@_cuts
@_json
@reading_options
def predict(file: Path, table: Path, cuts: Grades, as_json: bool, **options: Any) -> None:
    """Print each row's prediction, 90% interval and grade, by the model in FILE."""
    grader = _load(file)
    predictions = grader.predict_many(_rows(grader, table, options), cuts)
    header = ("prediction", "low", "high", "grade", "near_cut", "unusual", "missing")
    rows = [
        (p.value, p.low, p.high, p.grade, p.near_cut, p.unusual, p.missing) if p else (*[None] * 6, grader.indicators)
        for p in predictions
    ]
    print_records(header, rows, as_json)


@command.command()
@_training
@click.option("--models", "--model", metavar="A,B", default=",".join(MODELS), help="By default, all of them.")
@click.option("--folds", type=click.IntRange(2, 50), default=5, show_default=True)
@_cuts
@_json
def compare(
    table: Path, models: str, folds: int, cuts: Grades, share: float | None, published: bool, seed: int, **options: Any
) -> None:
    """Compare models, ridge and the plain means by nested cross-validation. `_sd` is the spread over folds."""
    ratings = _ratings(table, options)
    ratings.check()
    with progress_bar("Comparing", "fit") as progress:
        comparison = evaluator.compare(
            ratings,
            split(models),
            fold_count=folds,
            grades=cuts,
            share=share,
            published=published,
            seed=seed,
            progress=progress,
        )
    best, figures = comparison.best, ("r2", "mae", "accuracy", "agreement", "fit_s", "predict_s")
    header = [
        "model",
        *(f"{name}{end}" for name in figures for end in ("", "_sd")),
        *(f"agreement_{g}" for g in GRADES),
    ]
    rows = [
        (
            name,
            *(value for figure in figures for value in asdict(getattr(result, figure)).values()),
            *map(result.agreement_by_grade.get, GRADES),
            comparison.beats(name, "ridge"),
            name == best,
        )
        for name, result in comparison.results.items()
    ]
    print_records([*header, "beats_ridge", "best"], rows, options["as_json"])
    verdict = (
        "The simple model wins: no other is clearly better than" if best in (*BASELINES, "ridge") else "The best is"
    )
    click.echo(f"{verdict} {best}.", err=True)


@command.command()
@_table
@click.option("--target", metavar="COL", help="A target to leave out of the indicators.")
@_features
@click.option("--group", metavar="COL", help="A group column to leave out of the indicators.")
@click.option("--share", type=_SHARE, default=0.9, show_default=True, help="The share of variance to keep.")
@_json
@reading_options
def screen(table: Path, features: str | None, share: float, as_json: bool, **options: Any) -> None:
    """Screen the indicators by principal components, and give their entropy weights and Cronbach's alpha."""
    from evaluator.ratings import pick_indicators, table_matrix

    opened = open_table(table, options)
    besides = [name for name in (options["target"], options["group"]) if name]
    names = (
        [opened.name(name) for name in column_names(features, opened.sheet)]
        if features
        else pick_indicators(opened, besides)
    )
    x = table_matrix(opened, names)
    found = evaluator.screen(names, x, share)
    rows = [
        (
            name,
            name in found.kept,
            found.kept.index(name) + 1 if name in found.kept else None,
            found.importance[name],
            weight,
        )
        for name, weight in sorted(found.entropy_weights.items(), key=lambda item: -item[1])
    ]
    print_records(("indicator", "kept", "component", "importance", "entropy_weight"), rows, as_json)
    click.echo(
        f"{len(found.kept)} of {len(names)} components explain {found.explained:.1%} of the variance, "
        f"and the indicators kept for them {found.explained_by_kept:.1%}.",
        err=True,
    )
    try:
        click.echo(f"Cronbach's alpha: {evaluator.cronbach_alpha(x):.3f}", err=True)
    except evaluator.TooFewRowsError as error:
        click.echo(error, err=True)


@command.command()
@_model_file
@_table
@click.option("--row", type=click.IntRange(1), help="One class: its row, counting from 1. By default, the mean of all.")
@_cuts
@_json
@reading_options
def sensitivity(file: Path, table: Path, row: int | None, cuts: Grades, as_json: bool, **options: Any) -> None:
    """Print the change in the score when each indicator rises by 5, 10 and 15%, with 90% intervals.

    For one row, `next_grade_at` is the least change that reaches the next grade.
    """
    grader = _load(file)
    x = _rows(grader, table, options)
    if row and row > len(x):
        raise click.UsageError(f"There is no row {row}: the table has {len(x)}.")
    x = x[row - 1 : row] if row else x
    effects = evaluator.sensitivity(grader, x)
    route = evaluator.next_grade(grader, dict(zip(grader.indicators, x[0], strict=True)), cuts) if len(x) == 1 else None
    rows = [(*asdict(effect).values(), route.raises.get(effect.indicator) if route else None) for effect in effects]
    print_records(("indicator", "step", "change", "low", "high", "clear", "next_grade_at"), rows, as_json)
    if route:
        raises = " and ".join(f"{name} to {value:.4g}" for name, value in route.raises.items())
        click.echo(f"Raising {raises} goes with the grade {route.grade}.", err=True)
    elif len(x) == 1:
        click.echo("No realistic change reaches a better grade.", err=True)
    clear = any(effect.clear for effect in effects)
    click.echo("These are associations, not causes." if clear else "No indicator has a clear effect.", err=True)


@command.command()
@_table
@click.option("--raters", required=True, metavar="A,B", help="One column for each expert.")
@click.option("--weights", metavar="1,2", help="The experts' weights. By default they are equal.")
@reading_options
def experts(table: Path, raters: str, weights: str | None, **options: Any) -> None:
    """Print TABLE with a column that combines several experts' ratings, and say how well they agree."""
    import math

    from evaluator.ratings import table_matrix

    opened = open_table(table, options)
    x = table_matrix(opened, column_names(raters, opened.sheet))
    given = [click.FLOAT(weight) for weight in split(weights)] if weights else None
    combined = [
        None if math.isnan(value) else round(value, 6) for value in evaluator.combine_experts(x, given).tolist()
    ]
    agreement = asdict(evaluator.rater_agreement(x))
    print_csv((*cells, value) for cells, value in zip(opened.understood(), ["combined", *combined], strict=True))
    click.echo(", ".join(f"{name} {value:.3f}" for name, value in agreement.items() if value is not None), err=True)


def _ratings(table: Path, options: dict[str, Any]) -> "Ratings":
    opened = open_table(table, options)
    features = column_names(options["features"], opened.sheet) if options["features"] else None
    ratings = evaluator.Ratings.from_table(opened, options["target"], features, options["group"])
    if not features:
        used = {ratings.target, *ratings.indicators, *([opened.name(options["group"])] if options["group"] else [])}
        roles = zip(opened.header, opened.roles, strict=True)
        unused = [f"{name} ({role.replace('rating', 'constant or a sum')})" for name, role in roles if name not in used]
        if unused:
            click.echo(f"Not used as indicators: {', '.join(unused)}.", err=True)
    if skipped := len(opened.lines) - len(ratings.y):
        click.echo(f"Rows left out for want of a target or of any indicator: {skipped}.", err=True)
    return ratings


def _load(file: Path) -> "Grader":
    from evaluator.model_file import MAX_BYTES

    with file.open("rb") as opened:
        return evaluator.from_bytes(opened.read(MAX_BYTES + 1))


def _rows(grader: "Grader", table: Path, options: dict[str, Any]) -> "np.ndarray":
    from evaluator.ratings import absent_columns, table_matrix

    opened = open_table(table, options, grader.readings)
    absent = absent_columns(opened, grader.indicators, grader.target)
    if absent:
        click.echo(f"Not in the table, so missing from every row: {', '.join(absent)}.", err=True)
    return table_matrix(opened, grader.indicators, absent)
