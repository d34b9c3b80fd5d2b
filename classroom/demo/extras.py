"""The rest of a class's life, so that every page has something to show."""

from datetime import timedelta

from sqlalchemy import select

from classroom.assignments import questions, writing
from classroom.assignments import service as assignments
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.db import now
from classroom.demo.term import Term

_WRITING = {
    "yue": ("Order morning tea for four people, in three sentences.", "唔該，四位。要兩籠蝦餃，一籠燒賣。唔該埋單。"),
    "en": ("Reply to a customer who asks for a lower price.", "Thank you for your enquiry. We can offer 5% off."),
}
_QUESTIONS = {
    "yue": ("How do I tell tone 2 from tone 5?", "When do I say 唔該, and when 多謝?"),
    "en": ("Where does my tongue go for “th”?", "Is “I want” too direct with a customer?"),
}


def add(term: Term) -> None:
    _written_task(term)
    for speaker, text in zip(term.speakers[2:], _QUESTIONS[term.school_class.lang], strict=False):
        questions.ask(term.db, speaker.user, term.school_class.id, text)
    latest = select(Attempt.id).filter_by(student_id=term.speakers[0].user.id).order_by(Attempt.id.desc()).limit(1)
    for attempt_id in term.db.scalars(latest).all():
        comment = "Clearer than last time. Slow down on the last word."
        attempts.review(term.db, term.teacher, attempt_id, comment=comment, corrected_score=None)


def _written_task(term: Term) -> None:
    instructions, answer = _WRITING[term.school_class.lang]
    rubric = [assignments.Criterion("Content", 5), assignments.Criterion("Language", 5)]
    terms = assignments.Terms("Short writing", instructions, opens_at=now() - timedelta(4), due_at=now() + timedelta(5))
    task = assignments.create(term.db, term.teacher, term.school_class.id, terms, rubric=rubric)
    for index, speaker in enumerate(term.speakers[1::2]):
        handed_in = writing.hand_in(term.db, speaker.user, task.id, answer)
        if index >= 3:
            writing.mark(term.db, term.teacher, handed_in.id, [term.rng.randint(3, 5) for _ in rubric])
