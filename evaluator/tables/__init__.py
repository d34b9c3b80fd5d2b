"""The one table reader, in three levels. None of them imports NumPy, pandas or scikit-learn.

`read_rows` gives a file's cells as text, `read_sheet` also finds the header and checks the shape, and `read_table`
also understands numbers, rating words and what each column is for.
"""

from evaluator.errors import TableError
from evaluator.tables.columns import Column, Declared
from evaluator.tables.limits import Row
from evaluator.tables.sheet import Sheet, read_sheet
from evaluator.tables.sources import read_rows
from evaluator.tables.table import Table, read_table
from evaluator.tables.writing import as_text, to_csv

__all__ = [
    "Column",
    "Declared",
    "Row",
    "Sheet",
    "Table",
    "TableError",
    "as_text",
    "read_rows",
    "read_sheet",
    "read_table",
    "to_csv",
]
