"""Uploading a table and checking what each of its columns measures."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import pandas as pd
import streamlit as st

from classroom.observations import imports
from dashboard.text import _, plain
from evaluator.tables import Sheet, read_sheet
from evaluator.tables.limits import MAX_BYTES


@dataclass(frozen=True)
class Upload:
    name: str
    sheet: Sheet
    matches: list[imports.Match]


def upload(key: str, names: Mapping[str, Iterable[str]], labels: Mapping[str, str]) -> Upload | None:
    """`names` are the headings by which each target is recognised, and `labels` what the user calls it."""
    file = st.file_uploader(
        _("A table in CSV or Excel"),
        type=["csv", "tsv", "txt", "xlsx", "xls"],
        key=key,
        max_upload_size=MAX_BYTES // 2**20,
    )
    if file is None:
        return None
    sheet = read_sheet(file.getvalue())
    # Two targets may share a name, and the editor tells its options apart by their text.
    shown = {target: f"{number}. {label}" for number, (target, label) in enumerate(labels.items(), 1)}
    proposed = [(each.column, shown.get(each.target or ""), each.top) for each in imports.propose(sheet, names)]
    st.markdown(_("Rows: {count}. Check what each column measures, and its top mark.", count=len(sheet.rows)))
    edited = st.data_editor(
        pd.DataFrame(proposed, columns=["column", "target", "top"]).astype({"target": object, "top": float}),
        column_config={
            "column": st.column_config.TextColumn(plain("Column"), disabled=True),
            "target": st.column_config.SelectboxColumn(plain("Measures"), options=list(shown.values())),
            "top": st.column_config.NumberColumn(plain("Top mark"), min_value=1, required=True),
        },
        hide_index=True,
        placeholder="–",
        key=f"{key}-{file.file_id}",
    )
    targets = {label: target for target, label in shown.items()}
    matches = [imports.Match(column, targets.get(label), top) for column, label, top in edited.itertuples(index=False)]
    return Upload(file.name, sheet, matches)
