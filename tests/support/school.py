"""One class with something of everything in it, and a person in each relation to it. Every name is awkward."""

import io
from dataclasses import dataclass

from classroom.assignments import attachments, questions, writing
from classroom.assignments import service as assignments
from classroom.attempts import recordings
from classroom.backup import service as backups
from classroom.classes import enrolment
from classroom.classes import service as classes
from classroom.db import now
from classroom.lessons.files import store
from classroom.lessons.tables import Lesson
from classroom.practice import bank
from classroom.scenes import service as scenes
from classroom.scenes.tables import Help
from classroom.surveys import service as surveys
from tests.support import results

MARKUP = "<script>x()</script><img src=/planted.png>![](/planted.png)"
FORMULA = "=1+1"


def awkward(text):
    return f"{FORMULA} {text} {MARKUP}"


@dataclass(frozen=True)
class School:
    people: dict
    ids: dict
    """By the names that the routes give them."""


def furnish(build, clip):
    db, teacher, audio = build.db, build.teacher(awkward("Chan")), clip.path.read_bytes()
    room, elsewhere = build.school_class(teacher, "yue", awkward("4A")), build.school_class(lang="yue")
    amy = build.student(room, awkward("Amy-Ng"), FORMULA)
    people = {
        "visitor": None,
        "student": amy,
        "classmate": build.student(room),
        "former student": build.student(room),
        "other student": build.student(elsewhere),
        "observer": build.observer(room, awkward("Lee")),
        "other observer": build.observer(elsewhere),
        "teacher": teacher,
        "co-teacher": build.co_teacher(room),
        "observing teacher": build.teacher(),
        "other teacher": elsewhere.teacher,
        "disabled teacher": build.co_teacher(room),
        "administrator": build.administrator(),
    }
    classes.add_staff(db, teacher, room.id, people["observing teacher"].id, "observer")
    enrolment.remove_student(db, teacher, room.id, people["former student"].id)
    people["disabled teacher"].active = False

    terms = assignments.Terms(awkward("Homework"), awkward("Instructions"))
    drills = assignments.create(db, teacher, room.id, terms, items=[assignments.NewItem("早晨", meaning=MARKUP)])
    task = assignments.create(db, teacher, room.id, terms, rubric=[assignments.Criterion(awkward("Content"), 5)])
    item = drills.items[0]
    attachments.set_voice(db, teacher, item.id, audio)
    material = attachments.attach(db, teacher, drills.id, "page.html", MARKUP.encode())
    writing.hand_in(db, amy, task.id, awkward("Her-essay"))
    questions.ask(db, amy, room.id, awkward("Her-question"))
    attempt = build.attempt(
        amy,
        room,
        result=results.result(results.word("早", "zou2", "zou5"), results.word("晨", "san4", at=0.3)),
        recording=recordings.store(amy.id, io.BytesIO(audio)),
        assignment_id=drills.id,
        item_id=item.id,
        comment=awkward("Comment-on-her"),
        reviewed_at=now(),
    )
    recording = store(io.BytesIO(audio), clip.path.name)
    lesson = build.keep(Lesson(class_id=room.id, title=awkward("Lesson"), taught_at=now(), recording=recording))
    ids = {
        "class_id": room.id,
        "code": room.join_code,
        "student_id": amy.id,
        "attempt_id": attempt.id,
        "assignment_id": drills.id,
        "task_id": task.id,
        "item_id": item.id,
        "material_id": material.id,
        "lesson_id": lesson.id,
        "survey_id": surveys.open_questionnaire(db, teacher, room.id).id,
        "scene_id": "morning-tea",
        "play_id": scenes.start(db, amy, scenes.offer(db, amy, "morning-tea"), Help.READ).id,
        "unit_id": next(unit.id for unit in bank.load("yue").units if unit.kind == "pair"),
        "number": 1,
    }
    db.commit()
    backups.prepare_download()
    return School(people, ids)
