"""Creating classes, their settings and staff, and the next term."""

from datetime import date

import streamlit as st

from classroom.accounts import service as accounts
from classroom.accounts.tables import Role
from classroom.classes import service as classes
from classroom.roster import terms
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, plain
from dashboard.views import _class_parts as parts

LANGUAGE_LABELS = {"yue": "Cantonese", "en": "English"}
ROMANISATION_LABELS = {"jyutping": "Jyutping", "yale": "Yale"}
STAFF_LABELS: dict[str, str] = {Role.TEACHER: "Co-teacher", Role.OBSERVER: "Observer"}


def render(ctx: Context) -> None:
    tabs = {"new": (_("New class"), _new)}
    if ctx.teaches:
        own = {"settings": (md(ctx.klass.name), _settings), "staff": (_("Co-teachers and observers"), _staff)}
        tabs = own | {"term": (_("Next term"), _next_term)} | tabs
    chosen = widgets.tabs("classes-tab", {name: label for name, (label, _render) in tabs.items()})
    tabs[chosen][1](ctx)


def _new(ctx: Context) -> None:
    course = ctx.klass.course if ctx.teaches and not ctx.klass.archived else None
    with st.form(ctx.fresh_key("new-class")):
        name = st.text_input(_("Name of the class"), placeholder=plain("For example, 4A"), max_chars=100)
        lang = st.radio(
            _("Language taught"), LANGUAGE_LABELS, None, lambda each: _(LANGUAGE_LABELS[each]), horizontal=True
        )
        left, right = st.columns(2)
        hint = _("Classes of one course can be given the same assignments, and are copied to the next term together.")
        title = left.text_input(_("Course (optional)"), course.title if course else "", max_chars=100, help=hint)
        term = right.text_input(_("Term (optional)"), course.term if course else "", max_chars=100)
        submitted = st.form_submit_button(_("Create the class"), type="primary")
    if submitted and lang is None:
        st.error(_("Choose the language that you teach in this class."))
    elif submitted and lang:
        created = None
        with ctx.saving(_("The class is ready."), rerun=False):
            created = terms.start_class(ctx.db, ctx.actor, name, lang, title, term)
        if created:
            ctx.choose_class(created.id)
            st.session_state.pop("classes-tab", None)
            ctx.go("today")


def _settings(ctx: Context) -> None:
    klass = ctx.klass
    parts.join_card(ctx)
    with st.form(ctx.key("settings")):
        name = st.text_input(_("Name of the class"), klass.name, max_chars=100, key=ctx.key("class-name"))
        switches = {"joining_open": _("Anyone with the code can join, even if not on my list")}
        changes: dict[str, object] = {}
        if klass.lang == "yue":
            changes["romanisation"] = st.radio(
                _("Students see readings in"),
                ROMANISATION_LABELS,
                list(ROMANISATION_LABELS).index(klass.romanisation),
                lambda each: _(ROMANISATION_LABELS[each]),
                horizontal=True,
                key=ctx.key("romanisation"),
            )
            switches["tolerate_mergers"] = _("Accept mergers that native speakers make, such as l- for n-")
            switches["nine_tone_labels"] = _("Also show the traditional nine tones")
        switches["archived"] = _("The class has ended: keep its work, and accept no more")
        changes |= {each: st.toggle(label, getattr(klass, each), key=ctx.key(each)) for each, label in switches.items()}
        if st.form_submit_button(_("Save"), type="primary"):
            with ctx.saving(_("Saved")):
                classes.update_class(ctx.db, ctx.actor, klass.id, name=name, **changes)
    warning = _("The old code and its QR picture stop working. Students who are logged in stay so.")
    if widgets.confirmed(_("Change the class code"), warning, key=ctx.fresh_key("code"), icon=":material/refresh:"):
        with ctx.saving(_("The class has a new code.")):
            classes.renew_join_code(ctx.db, ctx.actor, klass.id)


def _staff(ctx: Context) -> None:
    st.caption(_("A co-teacher can do all that you can. An observer rates lessons, and never sees students' work."))
    members = classes.staff_of(ctx.db, ctx.actor, ctx.klass.id)
    with st.container(border=True):
        st.markdown(f"**{md(ctx.klass.teacher.name)}** · {_('Teacher')}")
        for member in members:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(f"**{md(member.user.name)}** · {_(STAFF_LABELS[member.role])}")
                if st.button(_("Remove"), key=f"unstaff-{member.user_id}", type="tertiary"):
                    with ctx.saving(_("Removed")):
                        classes.remove_staff(ctx.db, ctx.actor, ctx.klass.id, member.user_id)
    present = {ctx.klass.teacher_id, *(member.user_id for member in members)}
    colleagues = [each for each in accounts.staff(ctx.db, ctx.actor) if each.active and each.id not in present]
    if not colleagues:
        hint = _("A colleague needs an account first. An administrator can invite them.")
        widgets.empty(ctx, _("Nobody to add"), hint, page="administration", action=_("Invite a colleague"))
        return
    with st.form(ctx.fresh_key("add-staff")):
        colleague = widgets.choose(_("Colleague"), colleagues, lambda each: each.name, key=ctx.fresh_key("colleague"))
        role = st.radio(_("Role"), STAFF_LABELS, format_func=lambda each: _(STAFF_LABELS[each]), horizontal=True)
        if st.form_submit_button(_("Add to the class"), type="primary"):
            with ctx.saving(_("Saved")):
                classes.add_staff(ctx.db, ctx.actor, ctx.klass.id, colleague.id, role)


def _next_term(ctx: Context) -> None:
    names = ", ".join(each.name for each in terms.course_classes(ctx.db, ctx.actor, ctx.klass.id))
    st.markdown(
        _(
            "This copies **{names}** with settings, staff, assignments, material and your recordings. "
            "Students and their work stay behind.",
            names=names,
        )
    )
    with st.form(ctx.fresh_key("next-term")):
        left, right = st.columns(2)
        term = left.text_input(_("Name of the new term"), max_chars=100)
        hint = _("The first assignment opens on this day, and the others follow at the same intervals as before.")
        starts = right.date_input(_("First day"), date.today(), format="YYYY-MM-DD", help=hint)
        archive = st.checkbox(_("This term has ended: accept no more work in its classes"))
        if st.form_submit_button(_("Copy to the new term"), type="primary"):
            copies = None
            with ctx.saving(_("The new term is ready."), rerun=False):
                copies = terms.copy_course(ctx.db, ctx.actor, ctx.klass.id, term, starts, archive=archive)
            if copies:
                ctx.choose_class(copies[0].id)
                ctx.go("today")


PAGE = Page("Classes", "school", Section.SET_UP, 10, render, needs_class=False)
