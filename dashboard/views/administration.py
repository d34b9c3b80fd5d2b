"""Staff accounts, students' data and backups."""

import streamlit as st

from classroom.accounts import service as accounts
from classroom.accounts.tables import Role, User
from classroom.backup import service as backups
from classroom.classes import service as classes
from classroom.jobs.tables import JobState
from classroom.network import service as network
from classroom.school import personal_data, retention
from classroom.school import service as school
from dashboard import widgets
from dashboard.context import ADMINISTRATORS, Context, Page, Section
from dashboard.text import _, md, minute, plain


def render(ctx: Context) -> None:
    labels = {"staff": _("Staff"), "privacy": _("Students' data"), "backup": _("Backup")}
    {"staff": _staff, "privacy": _privacy, "backup": _backup}[widgets.tabs("administration", labels)](ctx)


def _role_name(role: str) -> str:
    names = {
        Role.TEACHER: plain("Teacher"),
        Role.OBSERVER: plain("Observer"),
        Role.ADMINISTRATOR: plain("Administrator"),
    }
    return names[Role(role)]


def _standing(user: User) -> str:
    if not user.active:
        return plain("Disabled")
    return plain("Active") if user.secret_hash else plain("Has not chosen a password")


def _staff(ctx: Context) -> None:
    # The link exists only in this session: the database keeps just its hash.
    links: list[tuple[str, str]] = st.session_state.setdefault("invitation_links", [])
    for name, path in links[-1:]:
        st.success(
            _("Give {name} this link. It works once, within {days} days.", name=name, days=accounts.INVITATION_DAYS)
        )
        st.code(network.url(path), language=None, wrap_lines=True)
        if not network.reachable_by_phones():
            st.caption(_("It opens only on this computer until you let phones in."))
    staff = accounts.staff(ctx.db, ctx.actor)
    headings = plain("Name"), plain("Username"), plain("Role"), plain("Account")
    rows = [(user.name, user.username, _role_name(user.role), _standing(user)) for user in staff]
    widgets.table([dict(zip(headings, row, strict=True)) for row in rows])

    st.subheader(_("Invite a colleague"))
    st.caption(
        _(
            "Teachers see their own classes. Observers rate the classes that they are added to, and see no "
            "student's work. Administrators also manage accounts and backups."
        )
    )
    with st.form("invite", clear_on_submit=True):
        left, middle, right = st.columns(3)
        name, username = left.text_input(_("Name")), middle.text_input(_("Username"))
        role = right.selectbox(_("Role"), accounts.STAFF_ROLES, format_func=_role_name)
        if st.form_submit_button(_("Make the invitation link"), type="primary"):
            with ctx.saving():
                links.append((name, accounts.invite(ctx.db, ctx.actor, name, username, role)))

    if colleagues := [user for user in staff if user.id != ctx.actor.id]:
        st.subheader(_("Change an account"))
        _colleague(ctx, widgets.choose(_("Colleague"), colleagues, lambda user: user.name, key="colleague"), links)
    _classes_without_teacher(ctx, [user for user in staff if user.is_teacher and user.active])


def _colleague(ctx: Context, user: User, links: list[tuple[str, str]]) -> None:
    roles = accounts.STAFF_ROLES
    role = st.radio(_("Role"), roles, roles.index(user.role), _role_name, key=f"role-{user.id}", horizontal=True)
    active = st.toggle(_("May log in"), user.active, key=f"active-{user.id}")
    with st.container(horizontal=True):
        if st.button(_("Save the account"), disabled=(role, active) == (user.role, user.active)):
            with ctx.saving(_("The account was changed.")):
                accounts.update_staff(ctx.db, ctx.actor, user.id, role=role, active=active)
        warning = _("{name}'s password stops working, and you get a link for choosing a new one.", name=user.name)
        if widgets.confirmed(_("Reset the password"), warning, key=f"reset-{user.id}", icon=":material/lock_reset:"):
            with ctx.saving():
                links.append((user.name, accounts.reset_password(ctx.db, ctx.actor, user.id)))


def _classes_without_teacher(ctx: Context, teachers: list[User]) -> None:
    orphans = classes.without_teacher(ctx.db, ctx.actor)
    if not orphans:
        return
    st.subheader(_("Classes without a teacher"))
    orphan = widgets.choose(_("Class"), orphans, lambda each: each.name, key="orphan")
    teacher = widgets.choose(_("Its new teacher"), teachers, lambda user: user.name, key="heir")
    if st.button(_("Hand the class over")):
        with ctx.saving(_("The class was handed over.")):
            classes.hand_over(ctx.db, ctx.actor, orphan.id, teacher.id)


def _privacy(ctx: Context) -> None:
    st.subheader(_("How long recordings are kept"))
    current = school.get(ctx.db).recording_days
    days = st.number_input(_("Days"), 1, retention.MAX_DAYS, current, width=200)
    st.caption(_("Older recordings are deleted. Their scores and comments stay."))
    if days != current:
        if count := retention.would_expire(ctx.db, ctx.actor, days):
            st.warning(_("Recordings that this deletes at once, for good: {count}", count=count))
        if st.button(_("Keep recordings for {days} days", days=days), type="primary"):
            with ctx.saving(_("The period was changed.")):
                retention.set_days(ctx.db, ctx.actor, days)

    st.subheader(_("Export or erase one student"))
    query = st.text_input(_("Name or student number"))
    found = personal_data.find_students(ctx.db, ctx.actor, query) if query.strip() else []
    if query.strip() and not found:
        st.info(_("No student has that name or number."))
    for student, class_names in found:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            details = " · ".join(filter(None, [student.number, *class_names]))
            st.markdown(f"**{md(student.name)}**  \n{md(details)}", width="stretch")
            address = f"/api/school/students/{student.id}/export"
            st.link_button(_("Export"), address, icon=":material/download:")
            warning = _(
                "This deletes {name}'s account, recordings and scores in every class, for good. "
                "Earlier backups still hold them.",
                name=student.name,
            )
            if widgets.confirmed(_("Erase"), warning, key=f"erase-{student.id}"):
                with ctx.saving(_("The student was erased.")):
                    personal_data.erase(ctx.db, ctx.actor, student.id)


def _backup(ctx: Context) -> None:
    if made_at := school.get(ctx.db).backed_up_at:
        st.markdown(_("The last backup was made at {time}.", time=minute(made_at)))
    else:
        st.warning(_("No backup has been made yet."))
    st.markdown(
        _(
            "A backup is one file with every account, score and recording. "
            "Keep it on another disk, and as safe as the school's other records."
        )
    )
    job = backups.status(ctx.db, ctx.actor)
    if job and job.state in {JobState.QUEUED, JobState.RUNNING}:
        st.info(_("The backup is being made. Students can go on working."), icon=":material/hourglass_top:")
        _refresh_soon()
        return
    if job and job.error:
        st.error(md(plain(job.error)))
    ready = backups.download(ctx.actor)
    with st.container(horizontal=True):
        if ready:
            label = _("Download the backup ({size:.1f} MB)", size=ready.stat().st_size / 2**20)
            st.link_button(label, "/api/school/backup", type="primary", icon=":material/download:")
        if st.button(_("Make a backup"), type="secondary" if ready else "primary"):
            with ctx.saving():
                backups.request(ctx.db, ctx.actor)
    st.caption(_("To restore one, stop Voice Classroom and run:") + " `classroom restore --replace FILE`")


def _refresh_soon() -> None:
    runs = iter([False])

    @st.fragment(run_every=2)
    def timer() -> None:
        # The first run is part of the page's own.
        if next(runs, True):
            st.rerun()

    timer()


PAGE = Page("Administration", "admin_panel_settings", Section.SET_UP, 80, render, ADMINISTRATORS, needs_class=False)
