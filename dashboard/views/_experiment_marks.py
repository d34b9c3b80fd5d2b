"""Entering one test's marks, by hand or from a spreadsheet."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
import streamlit as st

from classroom.experiments import marks, service, spreadsheets
from classroom.experiments.marks import MarkBook
from classroom.experiments.tables import PRETEST
from classroom.reports.spreadsheets import EXCEL_TYPE, to_csv, to_excel
from dashboard import widgets
from dashboard.context import Context, show_error
from dashboard.text import _, day, plain

_NAMES_SHOWN = 12


def render(ctx: Context, book: MarkBook) -> None:
    experiment = book.experiment
    if not book.members:
        hint = _("The students of its classes appear here, ready for their marks.")
        widgets.empty(ctx, _("No students yet"), hint, page="students", action=_("Add students"))
        return
    test = _choose_test(ctx, book) if experiment.grouped_at else PRETEST
    done = int(book.complete(test).sum())
    text = _("{count} of {total} students have all their marks.", count=done, total=len(book.members))
    st.progress(done / len(book.members), text)
    if not experiment.grouped_at and 0 < done < len(book.members):
        lacking = [book.members[row].student.name for row in np.flatnonzero(~book.complete(PRETEST))]
        st.caption(_("Without a whole pre-test, these will be left out: {names}", names=_listed(lacking)))
    # With the members in the key, an edit cannot slip to another student's row when someone joins the class.
    key = ctx.fresh_key(f"marks-{experiment.id}-{test}-{hash(tuple(each.student.id for each in book.members))}")
    with st.expander(_("Import from a spreadsheet"), icon=":material/upload:", key=f"{key}-panel"):
        _import(ctx, book, test, key)
    _edit(ctx, book, test, key)


def downloads(ctx: Context, book: MarkBook, tests: Sequence[int], label: str) -> None:
    rows = list(spreadsheets.rows(book, tests, ctx.locale))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(label, width="content")
        st.download_button("Excel", lambda: to_excel(rows), "marks.xlsx", EXCEL_TYPE, icon=":material/download:")
        st.download_button("CSV", lambda: to_csv(rows), "marks.csv", "text/csv", icon=":material/download:")


def _listed(found: Sequence[str]) -> str:
    return ", ".join([*found[:_NAMES_SHOWN], *["…"] * (len(found) > _NAMES_SHOWN)])


def _choose_test(ctx: Context, book: MarkBook) -> int:
    experiment, tests = book.experiment, range(len(book.marks))
    key = f"experiment-test-{experiment.id}"
    st.session_state.setdefault(key, next((test for test in tests if np.isnan(book.marks[test]).all()), tests[-1]))
    titles = {test: f"{spreadsheets.test_name(test, ctx.locale)} · {day(experiment.date_of(test))}" for test in tests}
    return widgets.pick(_("Test"), titles, key=key)


def _edit(ctx: Context, book: MarkBook, test: int, key: str) -> None:
    experiment = book.experiment
    frame = pd.DataFrame(book.marks[test], columns=experiment.skills)
    # No groups are shown: who knows a student's group marks with it in mind.
    frame.insert(0, "name", [" · ".join(filter(None, (m.student.name, m.student.number))) for m in book.members])
    columns = {
        skill: st.column_config.NumberColumn(plain(service.SKILLS[skill]), min_value=0, max_value=experiment.top_mark)
        for skill in experiment.skills
    }
    columns["name"] = st.column_config.TextColumn(plain("Name"), disabled=True, pinned=True)
    with st.form(f"{key}-form", border=False, enter_to_submit=False):
        with st.container(horizontal=True):
            save = st.form_submit_button(_("Save the marks"), type="primary" if experiment.grouped_at else "secondary")
            deal = not experiment.grouped_at and st.form_submit_button(_("Save, and form the groups"), type="primary")
        problems = st.container()
        st.caption(_("Marks out of {top:g}. Type them, or paste a block of cells.", top=experiment.top_mark))
        height = min(35 * len(frame) + 38, 560)
        edited = st.data_editor(frame, column_config=columns, hide_index=True, placeholder="", height=height, key=key)
    if save or deal:
        changes = _changes(book, test, edited[experiment.skills].to_numpy(dtype=float))
        with problems, ctx.saving(_("The groups are formed") if deal else _("Saved")):
            marks.save(ctx.db, ctx.actor, experiment.id, test, changes)
            if deal:
                marks.form_groups(ctx.db, ctx.actor, experiment.id)


def _changes(book: MarkBook, test: int, after: np.ndarray) -> marks.Changes:
    changed = ~np.isclose(after, book.marks[test], rtol=0, equal_nan=True)
    return {
        (book.members[row].student.id, book.experiment.skills[column]): None if math.isnan(value) else value
        for (row, column), value in zip(np.argwhere(changed).tolist(), after[changed].tolist(), strict=True)
    }


def _import(ctx: Context, book: MarkBook, test: int, key: str) -> None:
    downloads(ctx, book, [test], _("A sheet to fill in:"))
    kinds = ["xlsx", "xls", "csv", "tsv", "txt"]
    label = _("A row for each student, and a column for each skill")
    if not (file := st.file_uploader(label, kinds, max_upload_size=10, key=f"{key}-file")):
        return
    try:
        reading = spreadsheets.read(book, file.getvalue())
    except ValueError as error:
        show_error(error)
        return
    students = len({student_id for student_id, _skill in reading.changes})
    st.markdown(_("Marks found: **{count}**. Students: **{students}**.", count=len(reading.changes), students=students))
    if reading.strangers:
        st.warning(_("Not in this experiment, so left out: {names}", names=_listed(reading.strangers)))
    if st.button(_("Import these marks"), type="primary", disabled=not reading.changes, key=f"{key}-import"):
        with ctx.saving(_("Saved")):
            marks.save(ctx.db, ctx.actor, book.experiment.id, test, reading.changes)
