"""Pieces that several of the teaching pages show."""

import html
from collections.abc import Sequence

import streamlit as st

from classroom.assignments.progress import Progress
from classroom.assignments.tables import Assignment
from classroom.db import now
from classroom.listening import targeted
from classroom.listening.sounds import WeakSound
from classroom.listening.trend import Week
from classroom.network import service as network
from classroom.projector.service import join_url
from dashboard import charts
from dashboard.context import Context
from dashboard.text import _, day, md, plain


def join_card(ctx: Context) -> None:
    url = join_url(ctx.klass)
    if not network.reachable_by_phones():
        with st.container(horizontal=True, vertical_alignment="center", key="no-phones"):
            st.markdown(f":material/wifi_off: {_('Phones cannot reach this computer yet: only its own browser can.')}")
            ctx.link("phones", _("Let phones in"), button=True)
    with st.container(border=True, horizontal=True, gap="medium", vertical_alignment="center"):
        st.image(network.qr_svg(url), width=170, alt=plain("QR code for joining the class"))
        with st.container(gap="xsmall", key="join"):
            st.caption(_("Students scan the picture, or open the address and enter this class code."))
            st.html(f'<div class="join-code">{html.escape(ctx.klass.join_code)}</div>')
            st.text(network.student_url("/join"))
            projector_button(ctx)


def projector_button(ctx: Context) -> None:
    st.link_button(_("Show on the projector"), f"/projector/{ctx.klass.id}", icon=":material/present_to_all:")


def weak_sound(ctx: Context, sound: WeakSound, running: Assignment | None) -> None:
    """The evidence for one weak sound, and the button that sets a drill on it."""
    st.markdown(f"**{md(sound.describe(ctx.locale))}**")
    st.caption(_("Most often in: {words}", words=" · ".join(sound.examples)))
    if running:
        ctx.link("assignments", _("Drill set, {when}", when=when(running)), tab="list", assignment=running.id)
    elif st.button(_("Assign a drill"), key=ctx.key(f"drill-{sound.key}"), icon=":material/bolt:", type="primary"):
        with ctx.saving(_("The drill is set. Students have a week.")):
            targeted.assign(ctx.db, ctx.actor, ctx.klass.id, sound, ctx.locale)


def trend_chart(series: dict[str, Sequence[Week]]) -> None:
    """Weekly scores, with a line of its own for each version of the scorer."""
    versions = list(dict.fromkeys(week.scorer for weeks in series.values() for week in weeks))
    rows = [
        {
            "week": f"{week.monday}",
            "score": round(week.score, 1),
            "line": name if len(versions) == 1 else f"{name} ({versions.index(week.scorer) + 1})",
        }
        for week, name in sorted(
            ((week, name) for name, weeks in series.items() for week in weeks), key=lambda pair: pair[0].monday
        )
    ]
    lowest = min(50, 10 * int(min(row["score"] for row in rows) // 10))  # type: ignore[operator, type-var]
    line = "line" if len(series) > 1 or len(versions) > 1 else None
    title, across = plain("Average score"), plain("Week of")
    charts.lines(
        rows, x="week", y="score", title=title, x_title=across, x_type="temporal", series=line, domain=(lowest, 100)
    )
    if len(versions) > 1:
        st.caption(_("The scorer was updated in this period. Scores on different lines cannot be compared."))


def when(assignment: Assignment) -> str:
    if assignment.opens_at > now():
        return plain("opens {day}", day=day(assignment.opens_at))
    if assignment.due_at is None:
        return plain("no due date")
    return plain("was due {day}" if assignment.due_at < now() else "due {day}", day=day(assignment.due_at))


def state(work: Progress) -> str:
    if work.complete:
        return plain("Finished late" if work.late else "Finished")
    return plain("{done} of {total} done", done=work.done, total=work.total) if work.done else plain("Not started")
