import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator import Ratings, Scale, TableError, read_table
from evaluator.ratings import pick_indicators
from evaluator.tables import Declared, read_rows, to_csv
from tests.evaluator.files import sheet_xml, with_parts, xlsx

EXPORTS = [
    "excel-semicolons.csv",
    "google-forms.csv",
    "microsoft-forms.xlsx",
    "qualtrics.csv",
    "wenjuanxing-gbk.csv",
    "wenjuanxing.xlsx",
]
ROWS = [["姓名", "講解清楚", "課堂互動"], ["陳大文", "4.5", "3"], ["黃小明", "2", "5"], ["李美玲", "3.5", "1"]]


def ratings_of(table):
    return [
        table.numbers(name)
        for name, role in zip(table.header, table.roles, strict=True)
        if role in ("rating", "overall")
    ]


def column(*cells, **declared):
    return read_table(to_csv([["id", "q"], *enumerate(cells, 1)]).encode(), {"q": Declared(**declared)}).numbers("q")


@pytest.mark.parametrize("name", EXPORTS)
def test_every_survey_tools_export_gives_the_same_ratings_and_no_id_time_or_sum(corpus, name):
    table = read_table(corpus / "exports" / name)
    assert ratings_of(table) == ratings_of(read_table(corpus / "exports/expected.csv"))
    assert len(pick_indicators(table)) in (3, 4)


def test_a_shifted_row_is_refused_with_its_line(corpus):
    with pytest.raises(TableError, match=r"[Ll]ine 8"):
        list(read_table(corpus / "exports/shifted-row.csv").understood())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", "big5"])
@pytest.mark.parametrize(("separator", "decimal"), [(",", "."), ("\t", "."), (";", ",")])
def test_encodings_separators_titles_and_empty_rows(encoding, separator, decimal):
    lines = [separator.join(cell.replace(".", decimal) for cell in row) for row in ROWS]
    text = "\r\n".join(["學生問卷調查結果", "", *lines[:2], "", *lines[2:], separator * 2, ""])
    table = read_table(text.encode(encoding))
    assert list(table.header) == ROWS[0] and table.texts("姓名") == ["陳大文", "黃小明", "李美玲"]
    assert ratings_of(table) == [[4.5, 2, 3.5], [3, 5, 1]]


def test_a_workbook_reads_as_its_csv_does():
    rows = [["Term 1"], [], ROWS[0], *([name, float(a), int(b)] for name, a, b in ROWS[1:])]
    assert ratings_of(read_table(xlsx(rows))) == [[4.5, 2, 3.5], [3, 5, 1]]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["Strongly disagree", "disagree", "Neutral", "AGREE", "Strongly agree", "No opinion"], [1, 2, 3, 4, 5, None]),
        (["非常不满意", "不满意", "一般", "满意", "非常满意"], [1, 2, 3, 4, 5]),
        (["非常不同意", "不同意", "中立", "同意", "非常同意", "沒有意見"], [1, 2, 3, 4, 5, None]),
        (["4 - Often", "1 - Never", "N/A"], [4, 1, None]),
        (["85%", "92.5 %", ""], [85, 92.5, None]),
    ],
)
def test_ratings_in_words_and_percentages(cells, numbers):
    assert column(*cells) == numbers


def test_a_declared_scale_reverses_and_bounds_its_column():
    assert column("1", "4", scale=Scale(1, 5), reverse=True) == [5, 2]
    assert column("meh", "wow", words=("ugh", "meh", "wow")) == [2, 3]
    with pytest.raises(TableError, match=r"Line 3, column “q”.*55"):
        column("1", "55", scale=Scale(1, 5))


def test_an_unknown_word_is_named_and_never_guessed():
    with pytest.raises(TableError, match=r"Line 5, column “q”.*Agreeable"):
        column("Agree", "Neutral", "Strongly agree", "Agreeable", "Disagree")


def test_a_sum_under_any_name_is_no_indicator():
    rows = [(n, a, b, a + b, 60 + n) for n in range(1, 13) for a, b in [(1 + n % 5, 1 + n * n % 4)]]
    table = read_table(to_csv([("student id", "a", "b", "x", "mark"), *rows]).encode())
    assert Ratings.from_table(table, "mark").indicators == ("a", "b")


def test_what_is_written_runs_no_formula_and_keeps_negative_numbers():
    assert next(csv.reader(io.StringIO(to_csv([["=1+1", "@x", -2.5]])))) == ["'=1+1", "'@x", "-2.5"]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"a,b\n" + b"1,2\n" * 200_100, "200,?000 rows"),
        (lambda: b",".join([b"a"] * 501), "500 columns"),
        (lambda: with_parts(xlsx(ROWS), {"xl/worksheets/sheet1.xml": sheet_xml(b" " * 101 * 2**20)}), "100 MB"),
    ],
)
def test_a_table_past_a_limit_is_refused(make, limit):
    with pytest.raises(TableError, match=limit):
        read_table(make())


def test_any_text_or_damaged_workbook_is_read_or_refused(pytestconfig):
    workbook = xlsx(ROWS)
    cells = st.sampled_from(
        [*',;\t\n\n"\r\0', "1", "2,5", "-", "1e999", "nan", "%", "Agree", "同意", "id", "总分", " "]
    )
    damaged = st.builds(
        lambda at, junk: workbook[:at] + junk + workbook[at + 3 :], st.integers(0, len(workbook)), st.binary(max_size=3)
    )

    @settings(max_examples=400 * pytestconfig.getoption("--fuzz"), derandomize=True, deadline=None, database=None)
    @given(st.lists(cells, max_size=40).map(lambda parts: "".join(parts).encode()) | st.binary(max_size=60) | damaged)
    def read(content):
        try:
            read_rows(content)
            rows = list(read_table(content).understood())
        except TableError as error:
            assert "\n" not in str(error)
        else:
            assert len(set(map(len, rows))) == 1

    read()
