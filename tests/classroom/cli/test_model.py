import csv
import io
import json

import pytest
from click.testing import CliRunner

from classroom.cli import main
from evaluator.tables import to_csv
from tests.evaluator.files import NAMES, planted


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def records(result):
    assert result.exit_code == 0, result.stderr
    return list(csv.DictReader(io.StringIO(result.stdout)))


@pytest.fixture
def table(tmp_path):
    ratings = planted(80)
    rows = [
        (f"T{teacher}", *x.round(1), round(y, 1))
        for teacher, x, y in zip(ratings.groups, ratings.x, ratings.y, strict=True)
    ]
    path = tmp_path / "ratings.txt"
    path.write_text(to_csv([("teacher", *NAMES, "expert"), *rows]), "utf-8")
    return path


def test_fit_predict_and_sensitivity(table, tmp_path):
    model = tmp_path / "model"
    fitted = run(
        "model", "fit", table, "--target", "expert", "--group", "teacher", "--model", "cma-svr", "--out", model
    )
    assert "80 rows in 20 groups" in fitted.stdout
    predicted = records(run("model", "predict", model, table))
    assert list(predicted[0])[:4] == ["prediction", "low", "high", "grade"]
    held = [float(row["low"]) <= y <= float(row["high"]) for row, y in zip(predicted, planted(80).y, strict=True)]
    assert sum(held) >= 68
    best = records(run("model", "sensitivity", model, table))[0]
    assert (best["indicator"], best["clear"]) == ("clarity", "true")


def test_compare_and_screen(table):
    compared = run("model", "compare", table, "--target", "expert", "--group", "teacher", "--models", "svr", "--json")
    assert [row["model"] for row in json.loads(compared.stdout) if row["best"]] == ["ridge"]
    assert "The simple model wins" in compared.stderr
    assert {row["indicator"] for row in records(run("model", "screen", table, "--target", "expert"))} == set(NAMES)


def test_table_show_prints_words_as_numbers(corpus):
    shown = records(run("table", "show", corpus / "exports/google-forms.csv"))
    expected = records(run("table", "show", corpus / "exports/expected.csv"))
    assert [list(row.values())[-5:-1] for row in shown] == [list(row.values()) for row in expected]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("fit", "{table}", "--target", "expret", "--out", "{table}.json"), "There is no column “expret”"),
        (("fit", "{table}", "--target", "expert", "--out", "{table}"), "would be lost"),
        (("predict", "{table}", "{table}"), "not a model file"),
    ],
)
def test_bad_input_gets_one_line(table, arguments, cause):
    result = run("model", *(each.format(table=table) for each in arguments))
    assert result.exit_code != 0 and result.stdout == ""
    assert cause in result.stderr and result.stderr.count("\n") == 1
