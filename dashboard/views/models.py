"""The voices and recognisers that are installed, and those that can be added."""

import streamlit as st

from classroom.db import transaction
from classroom.models import service
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md

_REFRESH_S = 2


def render(ctx: Context) -> None:
    st.markdown(_("Everything runs on this computer. Only a download that you start here uses the internet."))
    if not ctx.actor.is_administrator:
        st.info(_("Ask an administrator to add or remove a model."))
    for status in service.statuses(ctx.db, ctx.actor):
        with st.container(border=True, key=f"model-{status.model.name}"):
            _card(ctx, status)


def _card(ctx: Context, status: service.Status) -> None:
    model = status.model
    st.markdown(f"**{_(model.purpose)}**")
    size = f"{model.megabytes:,} MB" if model.megabytes else ""
    st.caption(md(" · ".join(filter(None, (model.name, size, model.licence)))))
    if status.busy:
        _progress(ctx, model.name)
        return
    if status.error and not status.installed:
        st.error(md(status.error))
    with st.container(horizontal=True, vertical_alignment="center"):
        if status.installed:
            st.badge(_("Installed"), icon=":material/check:", color="green")
        if ctx.actor.is_administrator:
            _actions(ctx, status)


def _actions(ctx: Context, status: service.Status) -> None:
    name = status.model.name
    if status.installed:
        warning = _("You can install it again later.")
        if not status.model.default and widgets.confirmed(_("Remove"), warning, key=f"remove-{name}"):
            with ctx.saving():
                service.remove(ctx.db, ctx.actor, name)
        return
    if status.model.location and st.button(_("Download"), type="primary", icon=":material/download:", key=name):
        with ctx.saving():
            service.request(ctx.db, ctx.actor, name)
    with (
        st.popover(_("From a folder"), icon=":material/folder:", key=f"folder-{name}"),
        st.form(name + "-form", border=False),
    ):
        folder = st.text_input(_("The folder's path on the server"), key=f"path-{name}")
        if st.form_submit_button(_("Install")):
            with ctx.saving():
                service.request(ctx.db, ctx.actor, name, folder)


@st.fragment(run_every=_REFRESH_S)
def _progress(ctx: Context, name: str) -> None:
    with transaction() as db:
        status = next(each for each in service.statuses(db, ctx.actor) if each.model.name == name)
    if not status.busy:
        st.rerun()
    st.progress(status.share_done, _("Installing. You can leave this page."))


PAGE = Page("Voices and recognisers", "record_voice_over", Section.SET_UP, 75, render, needs_class=False)
