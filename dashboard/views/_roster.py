"""Adding students: by the class code, or from a list."""

import streamlit as st

from classroom.roster import listing, service
from classroom.roster.listing import Columns, Entry, Listing
from dashboard import widgets
from dashboard.context import Context
from dashboard.text import _, plain
from dashboard.views import _class_parts as parts


def render(ctx: Context) -> None:
    st.caption(_("Listed students enter the class code and their name or number, and then choose their own PIN."))
    left, right = st.columns(2, gap="medium")
    file = left.file_uploader(
        _("A class list from Excel or CSV"),
        ["xlsx", "xls", "csv", "tsv", "txt"],
        max_upload_size=10,
        key=ctx.fresh_key("roster-file"),
    )
    if file:
        _preview(ctx, _entries(listing.read(file.getvalue()), file.file_id))
        return
    with right.form(ctx.fresh_key("roster-form"), border=False):
        pasted = st.text_area(_("Or names, one on each line"), key=ctx.fresh_key("roster-text"))
        st.form_submit_button(_("Preview"))
    if pasted.strip():
        _preview(ctx, _entries(listing.read_pasted(pasted), str(hash(pasted))))
    else:
        st.subheader(_("Or let them join by themselves"))
        parts.join_card(ctx)


def _entries(found: Listing, key: str) -> list[Entry]:
    if len(found.header) == 1:
        return found.entries()
    positions, title = range(len(found.header)), found.header.__getitem__
    first, second, third = st.columns(3)
    name = first.multiselect(
        _("Column with the names"),
        positions,
        found.columns.name,
        title,
        placeholder=plain("Choose"),
        select_all=False,
        key=f"names-{key}",
    )
    st.session_state.setdefault(f"numbers-{key}", found.columns.number)
    number = second.selectbox(
        _("Column with the student numbers"), positions, None, title, placeholder=plain("None"), key=f"numbers-{key}"
    )
    group = None
    if len(found.groups) > 1:
        group = third.selectbox(
            _("Only the rows of class"), found.groups, None, placeholder=plain("All rows"), key=f"group-{key}"
        )
    return found.entries(Columns(tuple(name), number), group)


def _preview(ctx: Context, entries: list[Entry]) -> None:
    steps = service.preview(ctx.db, ctx.actor, ctx.klass.id, entries)
    problems = [step for step in steps if step.problem]
    changes = sum(step.changes for step in steps)
    rows = [
        {
            plain("Row"): step.entry.line,
            plain("Name"): step.entry.name,
            plain("Student number"): step.entry.number,
            plain("What will happen"): f"✕ {step.problem.message(ctx.locale)}"
            if step.problem
            else plain(step.action.value),
        }
        for step in sorted(steps, key=lambda step: step.problem is None)
    ]
    if problems:
        st.error(_("Rows with a problem: {count}. Nobody is added until they are corrected.", count=len(problems)))
    else:
        st.markdown(_("To add: **{count}**. To skip: **{skipped}**.", count=changes, skipped=len(steps) - changes))
    if st.button(_("Add these students"), type="primary", disabled=bool(problems) or not changes):
        with ctx.saving(_("Students added: {count}", count=changes), rerun=False):
            service.import_students(ctx.db, ctx.actor, ctx.klass.id, entries)
        ctx.go("students", tab="list")
    widgets.table(rows)
