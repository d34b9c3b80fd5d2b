"""Short ways to put evidence into a class's round, and to end it."""

from classroom.evaluation import service as evaluations
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import Source
from classroom.observations import service as observations
from classroom.rounds import closing
from classroom.rounds.service import open_round
from classroom.surveys import service as surveys
from tests.support.builders import unique


def observe(db, klass, everything=None, by=None, **steps):
    """One visit. With `everything`, each indicator that observers rate gets that step, unless it is given its own."""
    asked = frameworks.of_class(db, klass).fed_by(Source.OBSERVER) if everything else ()
    observations.observe(db, by or klass.teacher, klass.id, unique(), {each.id: everything for each in asked} | steps)


def ask(db, klass, students, **steps):
    """These students answer the questionnaire. For each indicator, a step for all or a list with one for each."""
    survey = surveys.open_questionnaire(db, klass.teacher, klass.id)
    for index, student in enumerate(students):
        own = {key: step[index] if isinstance(step, list) else step for key, step in steps.items()}
        surveys.answer(db, student, survey.id, {key: step for key, step in own.items() if step})
    return survey


def current(db, klass):
    return evaluations.current(db, klass.teacher, klass.id)


def close(db, klass):
    """Close the open round, and return its evaluation."""
    number = open_round(db, klass).number
    closing.close_now(db, klass.teacher, klass.id, number)
    db.commit()
    return evaluations.of_round(db, klass.teacher, klass.id, number)
