"""Rows for tests. Each call commits, so that a server sees what was built."""

import io
import uuid

import numpy as np

from classroom.accounts import logins
from classroom.accounts.tables import Role, User
from classroom.attempts.tables import SCORE_NAMES, Attempt, State
from classroom.classes import enrolment
from classroom.classes import service as classes
from classroom.db import now
from speech.audio import SAMPLE_RATE, to_wav


def unique(prefix=""):
    return prefix + uuid.uuid4().hex[:8]


def silence(seconds=0.5):
    return io.BytesIO(to_wav(np.zeros(int(seconds * SAMPLE_RATE), np.float32)))


class Builders:
    def __init__(self, db):
        self.db = db

    def keep(self, row):
        self.db.add(row)
        self.db.commit()
        return row

    def teacher(self, name="Ms Chan", **fields):
        return self.keep(User(**{"role": Role.TEACHER, "name": name, "username": unique("u")} | fields))

    def administrator(self, name="Mr Wong", **fields):
        return self.teacher(name, role=Role.ADMINISTRATOR, **fields)

    def observer(self, school_class=None, name="Dr Lee"):
        return self._on_staff(self.teacher(name, role=Role.OBSERVER), school_class, Role.OBSERVER)

    def co_teacher(self, school_class, name="Mr Ho"):
        return self._on_staff(self.teacher(name), school_class, Role.TEACHER)

    def school_class(self, teacher=None, lang="en", name="4A", **settings):
        """Its teacher is `.teacher`."""
        return self.keep(classes.create_class(self.db, teacher or self.teacher(), name, lang, **settings))

    def student(self, school_class, name=None, number=None):
        name = name or unique("Student ")
        return self.keep(enrolment.add_student(self.db, school_class.teacher, school_class.id, name, number))

    def attempt(self, student, school_class, overall=80.0, result=None, **fields):
        """A finished attempt without a recording. `result` is a `Result`; `fields` are columns."""
        scores = dict(result.scores) if result else dict.fromkeys(set(SCORE_NAMES) - {"tone"}, overall)
        row = {
            "upload_id": unique(),
            "student_id": student.id,
            "class_id": school_class.id,
            "lang": school_class.lang,
            "text": "Good morning" if school_class.lang == "en" else "早晨",
            "state": State.DONE,
            "status": result.status if result else "scored",
            "scorer": (result and result.scorer) or "test",
            "scored_at": now(),
            "duration_s": 2.0,
            "result": result.to_dict() if result else {"status": "scored", "scores": scores},
        }
        return self.keep(Attempt(**row | scores | fields))

    def cookies(self, user):
        """A fresh login of this user, or none for None."""
        if user is None:
            return {}
        token = logins.start(self.db, user)
        self.db.commit()
        return {logins.COOKIE: token}

    def _on_staff(self, user, school_class, role):
        if school_class:
            classes.add_staff(self.db, school_class.teacher, school_class.id, user.id, role)
            self.db.commit()
        return user
