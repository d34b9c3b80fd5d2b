"""Where people add what practice cannot show: observations, questionnaires, reflections, tables and expert ratings."""

import html
import uuid

import streamlit as st

from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Framework, wording
from classroom.frameworks.sources import POINTS_PER_STEP, STEPS, Source
from classroom.network import service as network
from classroom.observations import experts, imports, service
from classroom.observations.tables import Observation
from classroom.rounds import service as rounds
from dashboard import widgets
from dashboard.context import STAFF, Context, Page, Section
from dashboard.text import _, md, minute, plain
from dashboard.views import _evaluated, _questionnaire, _table_import


def render(ctx: Context) -> None:
    framework = frameworks.of_class(ctx.db, ctx.klass)
    tabs = {"observe": (_("Observation"), _observe)}
    if ctx.teaches:
        tabs["questionnaire"] = (_("Questionnaire"), _questionnaire.render)
        if framework.fed_by(Source.READ_ALOUD) or framework.fed_by(Source.READ_ALOUD_INTONATION):
            tabs["read-aloud"] = (_("Read aloud"), _read_aloud)
        tabs |= {"reflect": (_("Reflection"), _reflect), "import": (_("Import a table"), _import)}
    else:
        tabs["expert"] = (_("Expert rating"), _expert)
    tabs[widgets.tabs("evidence", {name: label for name, (label, _draw) in tabs.items()})][1](ctx, framework)


def _observe(ctx: Context, framework: Framework) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        _link(f"/observe/{ctx.klass.id}", plain("Open the phone form, for use during a lesson"))
        if network.reachable_by_phones():
            with st.popover(_("QR code"), icon=":material/qr_code:"):
                st.image(network.qr_svg(network.student_url(f"/observe/{ctx.klass.id}")), width=220)
    form_id = _form_id(ctx, "observe")
    with st.form(form_id):
        st.caption(_("One form for one lesson. Rate only what was seen."))
        steps = _scales(ctx, framework, Source.OBSERVER, form_id)
        present = looking = None
        if framework.fed_by(Source.HEAD_UP):
            left, right = st.columns(2)
            present = left.number_input(_("Students present"), 1, service.MAX_PRESENT, None)
            looking = right.number_input(_("Students looking up, on average"), 0, service.MAX_PRESENT, None)
        notes = st.text_area(_("Notes for the teacher"))
        if st.form_submit_button(_("Save the observation"), type="primary"):
            with ctx.saving(_("The observation is saved.")):
                counts = [] if looking is None else [looking]
                service.observe(
                    ctx.db, ctx.actor, ctx.klass.id, form_id, steps, heads_up=counts, present=present, notes=notes
                )
                del st.session_state[ctx.key("form-observe")]
    _entries(ctx, framework, Source.OBSERVER)


def _reflect(ctx: Context, framework: Framework) -> None:
    form_id = _form_id(ctx, "reflect")
    with st.form(form_id):
        st.caption(_("Your own view of this round. Observers and students do not see it."))
        steps = _scales(ctx, framework, Source.REFLECTION, form_id)
        notes = st.text_area(_("What went well, and what would you change?"))
        if st.form_submit_button(_("Save the reflection"), type="primary"):
            with ctx.saving(_("Saved")):
                service.reflect(ctx.db, ctx.actor, ctx.klass.id, form_id, steps, notes=notes)
                del st.session_state[ctx.key("form-reflect")]
    _entries(ctx, framework, Source.REFLECTION)


def _read_aloud(ctx: Context, framework: Framework) -> None:
    st.markdown(
        _(
            "Read the passage as you would to your class. "
            "It counts towards your pronunciation and intonation in this round."
        )
    )
    _link(f"/read-aloud/{ctx.klass.id}/1", plain("Read a passage aloud"))


def _import(ctx: Context, framework: Framework) -> None:
    st.markdown(_("Add ratings that were gathered elsewhere to the open round: one row for each person who answered."))
    labels = {key: wording(each.name, ctx.locale) for key, each in framework.indicators.items()}
    if table := _table_import.upload(_form_id(ctx, "import"), imports.names_of(framework), labels):
        from_students = st.checkbox(_("These are students' answers, so each column needs five or more"), value=True)
        if st.button(_("Import"), type="primary"):
            with ctx.saving(_("Imported")):
                imports.import_table(
                    ctx.db, ctx.actor, ctx.klass.id, table.name, table.sheet, table.matches, from_students=from_students
                )
                del st.session_state[ctx.key("form-import")]
    _entries(ctx, framework, Source.IMPORT)


def _expert(ctx: Context, framework: Framework) -> None:
    every = rounds.rounds(ctx.db, ctx.actor, ctx.klass.id)[::-1]
    chosen = widgets.choose(
        _("Round"), every, lambda each: _evaluated.round_name(each, each.number), key=ctx.key("rated")
    )
    own = experts.own_rating(ctx.db, ctx.actor, ctx.klass.id, chosen.number)
    with st.form(f"expert-{chosen.id}"):
        st.caption(
            _(
                "Your own judgement of this round's teaching, from 0 to 100. Grading models learn from it. "
                "A later rating of the same round replaces it."
            )
        )
        overall = st.number_input(_("Overall"), 0, 100, round(own.overall) if own else None, key=f"overall-{chosen.id}")
        given = {}
        for column, (key, label) in zip(st.columns(len(experts.ABILITIES)), experts.ABILITIES.items(), strict=True):
            before = round(own.abilities[key]) if own and key in own.abilities else None
            if (score := column.number_input(_(label), 0, 100, before, key=f"{key}-{chosen.id}")) is not None:
                given[key] = score
        if st.form_submit_button(_("Save the rating"), type="primary"):
            with ctx.saving(_("Saved")):
                experts.rate(ctx.db, ctx.actor, ctx.klass.id, chosen.number, overall, given)


def _form_id(ctx: Context, name: str) -> str:
    """The same until the form is saved. A new one then gives an empty form."""
    return st.session_state.setdefault(ctx.key(f"form-{name}"), uuid.uuid4().hex)


def _link(path: str, label: str) -> None:
    """To a page outside the dashboard, in the same tab."""
    st.html(f'<a href="{html.escape(path)}" style="color:inherit;font-weight:600">{html.escape(label)} →</a>')


def _scales(ctx: Context, framework: Framework, source: Source, form_id: str) -> dict[str, int]:
    steps = {}
    for indicator in framework.fed_by(source):
        left, right = st.columns([2, 3])
        name, definition = (md(wording(text, ctx.locale)) for text in (indicator.name, indicator.definition))
        if step := left.segmented_control(f"**{name}**", STEPS, help=definition, key=f"{indicator.id}-{form_id}"):
            steps[indicator.id] = step
        right.caption(_evaluated.rubric(ctx, indicator))
    return steps


def _entries(ctx: Context, framework: Framework, source: Source) -> None:
    every = rounds.rounds(ctx.db, ctx.actor, ctx.klass.id)[::-1]
    st.subheader(_("Already entered"), anchor=False)
    key = ctx.key(f"entered-{every[0].number}")
    chosen = widgets.choose(_("Round"), every, lambda each: _evaluated.round_name(each, each.number), key=key)
    entries = [
        each for each in service.of_round(ctx.db, ctx.actor, ctx.klass.id, chosen.number) if each.source == source
    ]
    if not entries:
        st.caption(_("Nothing in this round."))
    for entry in reversed(entries):
        with st.expander(md(f"{minute(entry.created_at)} · {entry.author.name}")):
            st.markdown("\n".join(f"- {line}" for line in _lines(ctx, framework, entry)))
            st.markdown(md(entry.notes))
            mine = entry.author_id == ctx.actor.id and not chosen.closed
            if mine and widgets.confirmed(_("Withdraw"), _("It will no longer count."), key=f"withdraw-{entry.id}"):
                with ctx.saving(_("Saved")):
                    service.withdraw(ctx.db, ctx.actor, entry.id)


def _lines(ctx: Context, framework: Framework, entry: Observation) -> list[str]:
    lines: list[str] = []
    for key, values in entry.points.items():
        name = wording(framework.indicators[key].name, ctx.locale) if key in framework.indicators else key
        said = (
            _("Answers: {count}", count=len(values))
            if entry.source == Source.IMPORT
            else f"{values[0] // POINTS_PER_STEP} / 5"
        )
        lines.append(f"{md(name)} · {said}")
    if entry.head_up is not None:
        lines.append(_("Looking up on average: {percent}%", percent=round(entry.head_up)))
    return lines


PAGE = Page("Evidence", "fact_check", Section.EVALUATE, 40, render, roles=STAFF)
