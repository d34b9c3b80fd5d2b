"""The gradebook, printable reports and spreadsheets."""

import streamlit as st

from classroom.reports import gradebook
from classroom.reports.exports import EXPORTS
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, plain


def render(ctx: Context) -> None:
    tab = widgets.tabs("reports-tab", {"marks": _("Gradebook"), "files": _("Print and download")})
    if tab == "marks":
        _gradebook(ctx)
    else:
        _files(ctx)


def _gradebook(ctx: Context) -> None:
    book = gradebook.for_class(ctx.db, ctx.actor, ctx.klass.id)
    if not book.lines or not book.assignments:
        hint = _("The gradebook fills itself as students do their assignments.")
        widgets.empty(ctx, _("No marks yet"), hint, page="assignments", action=_("Set them something to say"))
        return
    st.caption(
        _(
            "An assignment counts once it is finished or due; what is left undone then counts as 0. "
            "Its weight (×) can be changed on the assignment."
        )
    )
    name, total, headings = plain("Name"), plain("Weighted mark"), book.headings
    rows = [
        {name: line.student.name, total: line.total, **dict(zip(headings, line.marks, strict=True))}
        for line in book.lines
    ]
    columns = {heading: st.column_config.NumberColumn(format="%.0f") for heading in headings}
    columns |= {name: st.column_config.TextColumn(pinned=True), total: widgets.score_column()}
    widgets.table(rows, column_config=columns, height=min(35 * len(rows) + 38, 620))
    _downloads(ctx, "gradebook")


def _files(ctx: Context) -> None:
    st.subheader(_("To print"))
    with st.grid(2, min_column_width=260):
        with st.container(border=True, height="stretch"):
            st.markdown(f"**{_('Class report')}**")
            st.caption(_("Practice, weak sounds, marks, the evaluation and your plans."))
            st.link_button(_("Open the class report"), f"/reports/{ctx.klass.id}", icon=":material/print:")
        with st.container(border=True, height="stretch"):
            st.markdown(f"**{_('Student reports')}**")
            st.caption(_("A page for each student, with their first and last recordings side by side."))
            st.link_button(_("Open the student reports"), f"/reports/{ctx.klass.id}/students", icon=":material/print:")
    st.subheader(_("Spreadsheets"))
    with st.grid(2, min_column_width=260):
        for name, export in EXPORTS.items():
            with st.container(border=True, height="stretch"):
                st.markdown(f"**{_(export.title)}**")
                st.caption(_(export.description))
                _downloads(ctx, name)


def _downloads(ctx: Context, name: str) -> None:
    with st.container(horizontal=True):
        for label, suffix in (("Excel", "xlsx"), ("CSV", "csv")):
            st.link_button(label, f"/reports/{ctx.klass.id}/tables/{name}.{suffix}", icon=":material/download:")


PAGE = Page("Marks and reports", "summarize", Section.TEACH, 80, render)
