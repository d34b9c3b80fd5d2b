import io

import pytest

from classroom.assignments import service
from classroom.assignments.service import NewItem, Terms
from classroom.practice import uploads
from classroom.practice.drill import Drill
from tests.support.builders import unique


@pytest.fixture
def speak(db, build, client, score_queued):
    """`speak(lang, drill or ref, recording)` is the judged attempt and its feedback."""

    def run(lang, drill, recording):
        group = build.school_class(lang=lang)
        student = build.student(group)
        if isinstance(drill, Drill):
            [item] = service.create(db, group.teacher, group.id, Terms("Say it"), items=[NewItem.of(drill)]).items
            drill = f"item:{item.id}"
        attempt = uploads.submit(db, student, group.id, drill, unique(), io.BytesIO(recording))
        score_queued()
        return attempt, client(student).get(f"/api/attempts/{attempt.id}/feedback").text

    return run
