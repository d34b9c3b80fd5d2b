"""What students send back: written answers to mark, and questions."""

import streamlit as st

from classroom.assignments import questions, service, writing
from classroom.assignments.tables import Assignment, Kind, Question, Writing
from dashboard import widgets
from dashboard.context import Context
from dashboard.text import _, md, minute, number

PAGE_SIZE = 5


def marking(ctx: Context) -> None:
    tasks = [each for each in service.for_class(ctx.db, ctx.actor, ctx.klass.id) if each.kind == Kind.WRITTEN]
    if not tasks:
        hint = _("Set a written task, and its answers come here to be marked.")
        widgets.empty(
            ctx, _("No written tasks yet"), hint, page="assignments", action=_("Create an assignment"), tab="new"
        )
        return
    if waiting := writing.unmarked(ctx.db, ctx.actor, ctx.klass.id):
        st.session_state.setdefault(ctx.key("task"), waiting[0].assignment_id)
    task = widgets.choose(_("Written task"), tasks, lambda each: each.title, key=ctx.key("task"), query="task")
    answers = writing.for_assignment(ctx.db, ctx.actor, task.id)
    if not answers:
        widgets.empty(ctx, _("No answers yet"), _("They appear here as students hand them in."))
        return
    marked = sum(each.score is not None for each in answers)
    st.progress(marked / len(answers), _("{done} of {total} marked", done=marked, total=len(answers)))
    cards = st.container()
    for answer in widgets.page_of(answers, PAGE_SIZE, key=f"answers-{task.id}"):
        with cards.form(f"mark-{answer.id}"):
            _mark(ctx, task, answer)


def _mark(ctx: Context, task: Assignment, answer: Writing) -> None:
    late = f" :orange-badge[{_('Late')}]" if task.due_at and answer.submitted_at > task.due_at else ""
    score = "" if answer.score is None else f" :green-badge[✓ {number(answer.score)}]"
    st.markdown(f"**{md(answer.student.name)}** · {minute(answer.submitted_at)}{late}{score}")
    st.text(answer.text)
    with st.grid(min_column_width=170):
        points = [
            st.number_input(
                _("{name} (0 to {most})", name=criterion["name"], most=criterion["points"]),
                0.0,
                float(criterion["points"]),
                float(answer.points[index]) if answer.points else None,
                1.0,
                "%g",
                key=f"points-{answer.id}-{index}",
            )
            for index, criterion in enumerate(task.rubric)
        ]
    comment = st.text_input(_("Comment for the student"), answer.comment, key=f"remark-{answer.id}")
    if st.form_submit_button(_("Save the mark"), type="primary" if answer.score is None else "secondary"):
        with ctx.saving(_("Saved")):
            writing.mark(ctx.db, ctx.actor, answer.id, [each for each in points if each is not None], comment)


def asked(ctx: Context) -> None:
    everything = questions.for_class(ctx.db, ctx.actor, ctx.klass.id)
    if not everything:
        hint = _("Students can send you questions from their phones before class. They appear here.")
        widgets.empty(ctx, _("No questions yet"), hint)
        return
    cards = st.container()
    waiting_first = sorted(everything, key=lambda each: each.answered_at is not None)
    for question in widgets.page_of(waiting_first, 2 * PAGE_SIZE, key=ctx.key("questions")):
        with cards.container(border=True, gap="xsmall"):
            _question(ctx, question)


def _question(ctx: Context, question: Question) -> None:
    about = f" · {md(question.assignment.title)}" if question.assignment else ""
    st.markdown(f"**{md(question.student.name)}** · {minute(question.created_at)}{about}")
    st.text(question.text)
    if question.answered_at:
        st.caption(f"✓ {md(question.answer) or _('Dealt with in class')}")
        return
    with st.form(f"question-{question.id}", border=False):
        reply = st.text_input(_("Your answer"), key=f"reply-{question.id}")
        with st.container(horizontal=True):
            sent = st.form_submit_button(_("Send the answer"), type="primary")
            dealt_with = st.form_submit_button(_("Dealt with in class"))
    if sent and not reply.strip():
        st.error(_("Write your answer first."))
    elif sent or dealt_with:
        with ctx.saving(_("Saved")):
            questions.answer(ctx.db, ctx.actor, question.id, reply)
