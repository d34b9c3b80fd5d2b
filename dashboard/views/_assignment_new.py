"""Setting an assignment."""

from dataclasses import dataclass, field

import pandas as pd
import streamlit as st

from classroom.assignments import attachments, readings, service
from classroom.assignments.service import Criterion, NewItem
from classroom.assignments.tables import Kind
from classroom.errors import ClassroomError
from classroom.practice import bank
from classroom.practice.drill import KIND_LABELS, LEVEL_LABELS
from classroom.roster import terms as copying
from classroom.scenes import library
from dashboard import widgets
from dashboard.context import Context, show_error
from dashboard.text import _, plain
from dashboard.views import _assignment_fields as fields

OWN_DRILLS = ("repeat", "passage", "open")
USUAL_RUBRIC = ("Content", "Organisation", "Use of language")


@dataclass(frozen=True)
class Draft:
    kind: str
    title: str = ""
    items: list[NewItem] = field(default_factory=list)
    scene_id: str | None = None
    rubric: list[Criterion] = field(default_factory=list)


def render(ctx: Context) -> None:
    sources = {
        "bank": (_("Drills from the bank"), _from_bank),
        "own": (_("My own text"), _from_text),
        "scene": (_("Role play"), _from_scene),
        "written": (_("Written task"), _from_rubric),
    }
    source = st.radio(_("What will students do?"), sources, format_func=lambda each: sources[each][0], horizontal=True)
    if draft := sources[source][1](ctx):
        _finish(ctx, draft)


def _from_bank(ctx: Context) -> Draft | None:
    units = {unit.id: unit for unit in sorted(bank.load(ctx.klass.lang).units, key=lambda unit: unit.level)}
    names = {
        key: " · ".join((plain(LEVEL_LABELS[unit.level]), unit.name(ctx.locale), plain(KIND_LABELS[unit.kind])))
        for key, unit in units.items()
    }
    chosen = st.multiselect(
        _("Topics"),
        list(units),
        format_func=names.__getitem__,
        select_all=False,
        placeholder=plain("Choose a topic, or type to search"),
        key=ctx.fresh_key("topics"),
    )
    drills = [drill for key in chosen for drill in units[key].drills]
    if not drills:
        return None
    use = plain("Use")
    rows = [
        {
            use: True,
            plain("Text"): f"{drill.question.text} → {drill.text}" if drill.question else drill.text,
            plain("Meaning"): drill.line.meanings.get(ctx.locale, drill.meaning),
        }
        for drill in drills
    ]
    fixed = [plain("Text"), plain("Meaning")]
    edited = st.data_editor(pd.DataFrame(rows), hide_index=True, disabled=fixed, key=ctx.fresh_key(f"bank-{chosen}"))
    items = [NewItem.of(drill) for drill, wanted in zip(drills, edited[use], strict=True) if wanted]
    return Draft(Kind.DRILLS, units[chosen[0]].name(ctx.locale), items)


def _from_text(ctx: Context) -> Draft | None:
    lang = ctx.klass.lang
    with st.form(ctx.fresh_key("paste"), border=False):
        pasted = st.text_area(_("Type or paste sentences, one on each line"), height=140, key=ctx.fresh_key("pasted"))
        drill = st.radio(_("Kind of drill"), OWN_DRILLS, format_func=lambda each: _(KIND_LABELS[each]), horizontal=True)
        st.form_submit_button(_("Check the readings"), icon=":material/spellcheck:")
    lines = readings.sentences(pasted)
    if len(lines) > service.MAX_ITEMS:
        raise ClassroomError("An assignment can hold {most} sentences. Split this one up.", most=service.MAX_ITEMS)
    if not lines:
        return None
    fields.reading_help(lang)
    items = []
    for text in lines:
        left, right = st.columns([3, 1], vertical_alignment="bottom")
        try:
            with left.container(gap="xxsmall"):
                typed = fields.reading_field(lang, text, None, key=ctx.fresh_key(f"reading-{text}"))
            reading = readings.override(lang, text, typed)
            readings.check(lang, text, reading)
        except ClassroomError as error:
            show_error(error)
            continue
        with right:
            fields.model_voice(lang, text, reading)
        items.append(NewItem(text, reading, drill))
    return Draft(Kind.DRILLS, lines[0][:40], items) if len(items) == len(lines) else None


def _from_scene(ctx: Context) -> Draft | None:
    scenes = library.for_class(ctx.db, ctx.actor, ctx.klass.id)
    scene = widgets.choose(_("Scene"), scenes, lambda each: each.name(ctx.locale), key=ctx.key("scene"))
    return Draft(Kind.SCENE, scene.name(ctx.locale), scene_id=scene.id)


def _from_rubric(ctx: Context) -> Draft | None:
    st.caption(_("You will mark each answer on these criteria. Edit them, or add rows."))
    edited = st.data_editor(
        pd.DataFrame({"name": [plain(name) for name in USUAL_RUBRIC], "points": 5}),
        hide_index=True,
        num_rows="dynamic",
        column_config={
            "name": st.column_config.TextColumn(plain("Criterion"), required=True, max_chars=100),
            "points": st.column_config.NumberColumn(plain("Points"), min_value=1, max_value=100, step=1, default=5),
        },
        key=ctx.fresh_key("rubric"),
    )
    filled = edited.fillna({"name": "", "points": 0})
    return Draft(Kind.WRITTEN, rubric=[Criterion(name, int(points)) for name, points in filled.itertuples(index=False)])


def _finish(ctx: Context, draft: Draft) -> None:
    others = copying.parallel_classes(ctx.db, ctx.actor, ctx.klass.id)
    key = ctx.fresh_key("new")
    with st.form(key, enter_to_submit=False):
        terms = fields.terms_fields(key, draft.kind, fields.usual_terms(draft.title))
        files = st.file_uploader(
            _("Material for students (optional)"),
            accept_multiple_files=True,
            max_upload_size=attachments.MAX_MATERIAL_MB,
            key=f"{key}-files",
        )
        also = [
            each.id
            for each in others
            if st.checkbox(_("Also set it for {name}", name=each.name), key=f"{key}-{each.id}")
        ]
        submitted = st.form_submit_button(_("Set the assignment"), type="primary", icon=":material/send:")
    if not submitted:
        return
    saved = None
    with ctx.saving(_("The assignment is set."), rerun=False):
        content = {"items": draft.items, "scene_id": draft.scene_id, "rubric": draft.rubric}
        assignment = service.create(ctx.db, ctx.actor, ctx.klass.id, terms, **content)  # type: ignore[arg-type]
        for file in files:
            attachments.attach(ctx.db, ctx.actor, assignment.id, file.name, file.getvalue())
        for class_id in also:
            copying.copy_assignment(ctx.db, ctx.actor, assignment.id, class_id)
        saved = assignment
    if saved:
        ctx.go("assignments", tab="list", assignment=saved.id)
