"""The class's weak sounds, and its recordings."""

import streamlit as st

from classroom.classes import enrolment
from classroom.listening import sounds, targeted
from classroom.listening.sounds import SoundMap
from dashboard import charts, widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, plain
from dashboard.views import _class_parts as parts
from dashboard.views import _recordings

MOST_CARDS = 6
MOST_BARS = 10
MOST_NAMES = 12


def render(ctx: Context) -> None:
    if widgets.tabs("listen-tab", {"sounds": _("Weak sounds"), "recordings": _("Recordings")}) == "recordings":
        _recordings.render(ctx)
        return
    found = sounds.for_class(ctx.db, ctx.actor, ctx.klass.id)
    if not found.sounds:
        hint = _("Once students have recorded a few sentences, the sounds that trouble them appear here.")
        widgets.empty(ctx, _("Nothing to hear yet"), hint, page="assignments", action=_("Set them something to say"))
        return
    st.caption(
        _("From the latest {attempts} recordings of {count} students.", attempts=found.attempts, count=found.students)
    )
    if not found.weak:
        st.success(_("No student gets any one sound wrong again and again."), icon=":material/check_circle:")
    _cards(ctx, found)
    _map(ctx, found)


def _map(ctx: Context, found: SoundMap) -> None:
    columns = st.columns(2 if found.tones else 1)
    with columns[0].container(border=True, height="stretch"):
        st.subheader(_("Sounds that go wrong most"))
        missed = [sound for sound in found.sounds if sound.error_share >= 0.005]
        worst = sorted(missed, key=lambda sound: -sound.error_share * sound.tested)[:MOST_BARS]
        rows = [
            {"sound": sound.name(ctx.locale), "wrong": round(100 * sound.error_share)}
            for sound in sorted(worst, key=lambda sound: -sound.error_share)
        ]
        if rows:
            charts.bars(rows, label="sound", value="wrong", title=plain("% of tries that were wrong"))
        else:
            st.caption(_("No sound goes wrong again and again."))
    if found.tones:
        with columns[1].container(border=True, height="stretch"):
            st.subheader(_("Which tones get confused"))
            cells = [
                {"meant": meant, "heard": heard, "share": 100 * share, "right": meant == heard}
                for (meant, heard), share in found.tones.items()
            ]
            titles = {"x_title": plain("Heard as tone"), "y_title": plain("Should be tone")}
            charts.heatmap(cells, x="heard", y="meant", value="share", unshaded="right", **titles)  # type: ignore[arg-type]
            st.caption(
                _("In % of each row's tries. The diagonal is right; the darker a cell, the commoner the mix-up.")
            )


def _cards(ctx: Context, found: SoundMap) -> None:
    names = {each.id: each.name for each in enrolment.students(ctx.db, ctx.actor, ctx.klass.id)}
    running = targeted.running(ctx.db, ctx.actor, ctx.klass.id)
    with st.grid(3, min_column_width=250):
        for sound in found.weak[:MOST_CARDS]:
            with st.container(border=True, gap="xsmall", height="stretch"):
                parts.weak_sound(ctx, sound, running.get(sound.key))
                ctx.link("listen", _("Hear an example"), tab="recordings", attempt=sound.attempt_ids[0])
                who = [names[each] for each in sound.student_ids[:MOST_NAMES] if each in names]
                st.caption(md(", ".join(who) + "…" * (len(sound.student_ids) > MOST_NAMES)))


PAGE = Page("Listen to students", "headphones", Section.TEACH, 30, render)
