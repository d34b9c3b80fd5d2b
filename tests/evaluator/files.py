"""Tables as files, and ratings with known effects."""

import io
import zipfile

import numpy as np
import openpyxl

from evaluator import Ratings

NAMES = ("clarity", "interaction", "attention", "posture", "pace")


def xlsx(rows, change=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_parts(workbook, parts):
    """The workbook, with these members replaced or added."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name, content in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, content)
    return file.getvalue()


def sheet_xml(rows):
    return (
        b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>%s</sheetData></worksheet>'
        % rows
    )


def planted(rows=160, slopes=(0.5, 0.25, 0, 0, 0), *, shared=0.0, noise=3.0, seed=0, rows_per_teacher=4):
    """Indicators about 70, of which the share `shared` of the variance is common, and a target that is a line in them."""
    rng = np.random.default_rng(seed)
    z = shared**0.5 * rng.normal(size=(rows, 1)) + (1 - shared) ** 0.5 * rng.normal(size=(rows, len(slopes)))
    x = np.clip(70 + 9 * z, 0, 100)
    y = np.clip(70 + (x - 70) @ np.array(slopes) + rng.normal(0, noise, rows), 0, 100)
    return Ratings.from_rows(x, y, NAMES, np.arange(rows) // rows_per_teacher)
