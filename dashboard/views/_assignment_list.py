"""The assignments that are set, and one of them in detail."""

import streamlit as st

from classroom.assignments import attachments, progress, service
from classroom.assignments.progress import Completion
from classroom.assignments.tables import COUNTS_LABELS, KIND_LABELS, STAGE_LABELS, Assignment, Item, Kind
from classroom.classes import enrolment
from dashboard import widgets
from dashboard.context import Context
from dashboard.text import _, md, number, plain
from dashboard.views import _assignment_fields as fields
from dashboard.views import _class_parts as parts

PAGE_SIZE = 8
AUDIO_FILES = ["wav", "mp3", "m4a", "mp4", "ogg", "opus", "webm", "flac", "aac"]


def render(ctx: Context) -> None:
    assignments = service.for_class(ctx.db, ctx.actor, ctx.klass.id)
    if not assignments:
        hint = _("Pick drills from the bank, paste your own sentences, or set a role play or a written task.")
        widgets.empty(
            ctx, _("No assignments yet"), hint, page="assignments", action=_("Create an assignment"), tab="new"
        )
        return
    opened = [each.id for each in assignments if str(each.id) == st.query_params.get("assignment")]
    if opened:
        _detail(ctx, progress.for_class(ctx.db, ctx.actor, ctx.klass.id, opened)[0])
        return
    cards = st.container()
    shown = [each.id for each in widgets.page_of(assignments, PAGE_SIZE, key=ctx.key("assignments"))]
    for completion in progress.for_class(ctx.db, ctx.actor, ctx.klass.id, shown):
        left, right = cards.container(border=True).columns([3, 2], vertical_alignment="center")
        with left.container(gap=None, key=f"entry-{completion.assignment.id}"):
            ctx.link("assignments", f"**{md(completion.assignment.title)}**", assignment=completion.assignment.id)
            st.caption(_summary(completion.assignment))
        count = _("{done} of {total} finished", done=completion.finished, total=len(completion.students))
        right.progress(completion.share, f"{count} · {_('average {score}', score=number(completion.mean_score))}")


def _summary(assignment: Assignment) -> str:
    return " · ".join((_(KIND_LABELS[assignment.kind]), _(STAGE_LABELS[assignment.stage]), parts.when(assignment)))


def _detail(ctx: Context, completion: Completion) -> None:
    assignment = completion.assignment
    st.page_link(ctx.links["assignments"], label=_("All assignments"), icon=":material/arrow_back:")
    with st.container(gap=None):
        st.header(md(assignment.title))
        rule = "" if assignment.kind == Kind.WRITTEN else f" · {_(COUNTS_LABELS[assignment.counts])}"
        st.caption(_summary(assignment) + rule)
    if assignment.instructions:
        st.markdown(md(assignment.instructions))
    labels = {
        "who": _("Who has done it"),
        "items": _("Readings and my voice"),
        "files": _("Material"),
        "edit": _("Settings"),
    }
    if not assignment.items:
        del labels["items"]
    part = widgets.tabs(f"assignment-part-{assignment.id}", labels)
    if part == "who":
        _students(ctx, completion)
    else:
        {"items": _items, "files": _materials, "edit": _edit}[part](ctx, assignment)


def _students(ctx: Context, completion: Completion) -> None:
    work = completion.students
    students = [each for each in enrolment.students(ctx.db, ctx.actor, ctx.klass.id) if each.id in work]
    if not students:
        hint = _("Show them the class code, or import your class list.")
        widgets.empty(ctx, _("No students yet"), hint, page="students", action=_("Add students"), tab="add")
        return
    st.progress(completion.share, _("{done} of {total} finished", done=completion.finished, total=len(work)))
    rows = [
        {plain("Name"): each.name, plain("Progress"): parts.state(work[each.id]), plain("Score"): work[each.id].score}
        for each in sorted(students, key=lambda each: (work[each.id].done, work[each.id].score or 0))
    ]
    widgets.table(rows, column_config={plain("Score"): widgets.score_column()})
    if completion.assignment.kind == Kind.WRITTEN:
        ctx.link("assignments", _("Read and mark the answers"), tab="marking", task=completion.assignment.id)
    else:
        ctx.link("listen", _("Hear the recordings"), tab="recordings", assignment=completion.assignment.id)


def _items(ctx: Context, assignment: Assignment) -> None:
    means = progress.item_means(ctx.db, ctx.actor, assignment.id)
    fields.reading_help(ctx.klass.lang)
    cards = st.container()
    for item in widgets.page_of(assignment.items, PAGE_SIZE, key=f"items-{assignment.id}"):
        left, right = cards.container(border=True).columns([3, 2])
        with left.container(gap="xsmall"):
            with st.form(f"item-{item.id}", border=False):
                typed = fields.reading_field(ctx.klass.lang, item.text, item.reading, key=ctx.fresh_key(f"r{item.id}"))
                if st.form_submit_button(_("Save the reading")):
                    with ctx.saving(_("Saved. New recordings are scored against this reading.")):
                        service.set_reading(ctx.db, ctx.actor, item.id, typed)
            if item.id in means:
                count, mean = means[item.id]
                st.caption(_("Said by {count}, with an average of {score}", count=count, score=number(mean)))
        with right.container(gap="xsmall"):
            _voice(ctx, item)


def _voice(ctx: Context, item: Item) -> None:
    st.caption(_("Students hear your voice") if item.voice_url else _("Students hear the computer's voice"))
    if item.voice_url:
        widgets.audio(f"{item.voice_url}?length={item.voice_s}", plain("My recording"))
        if st.button(_("Remove my recording"), key=f"unvoice-{item.id}", icon=":material/delete:"):
            with ctx.saving(_("Removed")):
                attachments.remove_voice(ctx.db, ctx.actor, item.id)
        return
    fields.model_voice(ctx.klass.lang, item.text, item.reading)
    with st.popover(_("Use my own voice"), icon=":material/mic:"):
        recorded = st.audio_input(md(item.text), key=ctx.fresh_key(f"record-{item.id}"))
        uploaded = st.file_uploader(
            _("Or upload a recording"), AUDIO_FILES, max_upload_size=50, key=ctx.fresh_key(f"upload-{item.id}")
        )
        recording = uploaded or recorded
        if recording and st.button(_("Use this recording"), type="primary", key=f"voice-{item.id}"):
            with ctx.saving(_("Students now hear your voice.")):
                attachments.set_voice(ctx.db, ctx.actor, item.id, recording.getvalue())


def _materials(ctx: Context, assignment: Assignment) -> None:
    for material in assignment.materials:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.link_button(md(material.name), material.url, icon=":material/attach_file:")
            if st.button(_("Remove"), key=f"detach-{material.id}", type="tertiary"):
                with ctx.saving(_("Removed")):
                    attachments.detach(ctx.db, ctx.actor, material.id)
    files = st.file_uploader(
        _("Add handouts, slides, pictures or audio for students to open"),
        accept_multiple_files=True,
        max_upload_size=attachments.MAX_MATERIAL_MB,
        key=ctx.fresh_key("material"),
    )
    if files:
        with ctx.saving(_("Attached")):
            for file in files:
                attachments.attach(ctx.db, ctx.actor, assignment.id, file.name, file.getvalue())


def _edit(ctx: Context, assignment: Assignment) -> None:
    key = ctx.fresh_key(f"edit-{assignment.id}")
    with st.form(key):
        terms = fields.terms_fields(key, assignment.kind, fields.terms_of(assignment))
        if st.form_submit_button(_("Save"), type="primary"):
            with ctx.saving(_("Saved")):
                service.change(ctx.db, ctx.actor, assignment.id, terms)
    warning = _("Its marks and written answers are deleted for good. Recordings stay, as free practice.")
    if widgets.confirmed(_("Delete the assignment"), warning, key=f"delete-{assignment.id}"):
        with ctx.saving(_("Deleted")):
            service.remove(ctx.db, ctx.actor, assignment.id)
