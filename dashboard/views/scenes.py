"""Role plays: how the students' language expression is made up, and the teacher's own scenes."""

from datetime import timedelta

import streamlit as st

from classroom.classes import enrolment
from classroom.db import now
from classroom.scenes import expression, library, service
from classroom.scenes.view import HELP_LABELS
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, minute, plain
from speech.dialogue import checks, shipped
from speech.dialogue.lines import fill, localised

RECENT_DAYS = 14


def render(ctx: Context) -> None:
    labels = {"expression": _("Language expression"), "library": _("All scenes"), "add": _("Add a scene")}
    {"expression": _expression, "library": _library, "add": _add}[widgets.tabs(ctx.key("scenes"), labels)](ctx)


def _expression(ctx: Context) -> None:
    plays = service.recent(ctx.db, ctx.actor, ctx.klass.id)
    if not plays:
        hint = _("Students find the scenes on their Scenes tab. Set one as an assignment to get them started.")
        widgets.empty(ctx, _("Nobody has played a scene yet"), hint, page="assignments", action=_("Assignments"))
        return
    recent = st.toggle(_("Only the last {days} days", days=RECENT_DAYS), key=ctx.key("scenes-recent"))
    start = now() - timedelta(days=RECENT_DAYS) if recent else None
    scores = expression.for_class(ctx.db, ctx.actor, ctx.klass.id, start)
    students = enrolment.students(ctx.db, ctx.actor, ctx.klass.id)
    total, parts = plain("Language expression"), {key: plain(part.label) for key, part in expression.PARTS.items()}
    rows = []
    for student in sorted(students, key=lambda each: scores[each.id].score if each.id in scores else 101):
        own = scores.get(student.id)
        row = {plain("Student"): student.name, total: own and own.score, plain("Plays"): own.plays if own else 0}
        rows.append(row | {label: own and own.parts.get(key) for key, label in parts.items()})
    whole = {label: st.column_config.NumberColumn(format="%.0f") for label in parts.values()}
    st.caption(_("Those who need the most help come first. A dash means that it has not been measured."))
    widgets.table(rows, column_config={total: widgets.score_column(), **whole})
    with st.expander(_("How the score is made up")):
        for part in expression.PARTS.values():
            st.markdown(f"**{_(part.label)}, {part.weight:.0%}.** {_(part.explanation)}")
    st.subheader(_("Latest conversations"))
    names = {card.id: card.name(ctx.locale) for card in library.for_class(ctx.db, ctx.actor, ctx.klass.id)}
    transcript = plain("Transcript")
    conversations = [
        {
            plain("When"): play.spoke_at and minute(play.spoke_at),
            plain("Student"): play.student.name,
            plain("Scene"): names.get(play.scene_id, play.scene_id),
            plain("Help"): plain(HELP_LABELS[play.help]),
            plain("Finished"): play.finished_at is not None,
            total: play.expression,
            transcript: f"/scenes/plays/{play.id}",
        }
        for play in plays
    ]
    link = st.column_config.LinkColumn(display_text=plain("Read and listen"))
    widgets.table(conversations, column_config={total: widgets.score_column(), transcript: link})


def _library(ctx: Context) -> None:
    for card in library.for_class(ctx.db, ctx.actor, ctx.klass.id):
        with st.container(border=True):
            st.markdown(f"**{md(' · '.join(dict.fromkeys([card.title, card.name(ctx.locale)])))}**")
            st.markdown(md(localised(fill(card.scene, card.scene.about), ctx.locale)))
            if card.scene.author:
                st.caption(md(plain(card.scene.author)))
            with st.container(horizontal=True):
                st.link_button(_("Try it"), f"/scenes/start/{card.id}?class={ctx.klass.id}", icon=":material/mic:")
                st.download_button(_("Download the file"), card.source, f"{card.scene.id}.yaml", key=f"get-{card.id}")
                warning = _("Students can no longer start this scene. Their scores stay.")
                if card.teacher_id == ctx.actor.id and widgets.confirmed(_("Remove"), warning, key=f"drop-{card.id}"):
                    with ctx.saving(_("The scene is removed.")):
                        library.remove(ctx.db, ctx.actor, card.id)


def _add(ctx: Context) -> None:
    st.markdown(_("A scene is a text file. Change the example below, or upload a file. It is checked as you go."))
    upload = st.file_uploader(
        _("A scene file"), ["yaml", "yml", "txt"], key=ctx.fresh_key("scene-file"), max_upload_size=1
    )
    if upload:
        source = upload.getvalue()
    else:
        st.html("<style>.st-key-scene-editor textarea { font-family: monospace; font-size: .85rem }</style>")
        with st.container(key="scene-editor"):
            starter = shipped.starter(ctx.klass.lang)
            source = st.text_area(_("The scene"), starter, height=420, key=ctx.key("scene-text")).encode()
        st.button(_("Check"))
    report = _checked(source)
    lines = source.decode(errors="replace").split("\n")
    for fault in report.faults:
        st.error(_("Line {line}: {reason}", line=fault.line, reason=fault.reason(plain)), icon=":material/error:")
        if quoted := "".join(lines[fault.line - 1 : fault.line]).strip():
            st.code(quoted[:300], language=None, wrap_lines=True)
    if (scene := report.scene) is None:
        return
    st.success(_("No faults. Turns: {turns}. Goals: {goals}.", turns=len(scene.turns), goals=len(scene.goals)))
    if scene.lang != ctx.klass.lang:
        st.warning(_("This scene is in another language than this class, so only your other classes will see it."))
    with st.expander(_("Look over the readings")):
        st.caption(_("Correct a wrong one under “readings:” in the scene."))
        heads = plain("Line"), plain("Text"), plain("Reading")
        widgets.table([dict(zip(heads, row, strict=True)) for row in checks.reading_list(scene)])
    replaces = library.has_own(ctx.db, ctx.actor, scene.id)
    if st.button(_("Replace my earlier version") if replaces else _("Add this scene"), type="primary"):
        with ctx.saving(_("The scene is saved. Your students can play it now.")):
            library.add(ctx.db, ctx.actor, source)


_checked = st.cache_resource(max_entries=16, show_spinner=False)(checks.check)

PAGE = Page("Scenes", "forum", Section.TEACH, 35, render)
