"""Who may see and do what: every route of every feature, tried over HTTP by a person in each relation to one class."""

import csv
import re

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select

from classroom.db import Base
from classroom.reports.exports import EXPORTS
from classroom.surveys.tables import Survey
from tests.support.builders import silence
from tests.support.school import FORMULA, furnish

HERSELF = {"student"}
CLASS = {"student", "classmate"}
ENROLLED = CLASS | {"other student"}
STUDENTS = ENROLLED | {"former student"}
TEACHERS = {"teacher", "co-teacher"}
OBSERVERS = {"observer", "observing teacher"}
ADMINISTRATOR = {"administrator"}
STAFF = TEACHERS | OBSERVERS | ADMINISTRATOR | {"other observer", "other teacher"}
LOGGED_IN = STUDENTS | STAFF
ANYONE = LOGGED_IN | {"visitor", "disabled teacher"}
NOBODY = set()

TABLE = {
    # Recordings and their results
    "GET /api/attempts/{attempt_id}": HERSELF | TEACHERS,
    "GET /api/attempts/{attempt_id}/audio": HERSELF | TEACHERS,
    "GET /api/attempts/{attempt_id}/feedback": HERSELF | TEACHERS,
    "GET /attempts/{attempt_id}": HERSELF | TEACHERS,
    "GET /drills/again/{attempt_id}": HERSELF,
    "GET /api/practice/voice?lang=yue&ref=attempt:{attempt_id}": HERSELF | TEACHERS,
    "GET /api/practice/voice?lang=yue&ref=word:{attempt_id}.0": HERSELF | TEACHERS,
    "GET /api/lessons/{lesson_id}/audio": TEACHERS,
    "POST /api/practice/attempts": CLASS,
    # Reports and exports
    "GET /reports/{class_id}": TEACHERS,
    "GET /reports/{class_id}/students": TEACHERS,
    "GET /reports/{class_id}/students/{student_id}": TEACHERS,
    **{f"GET /reports/{{class_id}}/tables/{name}.{kind}": TEACHERS for name in EXPORTS for kind in ("csv", "xlsx")},
    "GET /api/school/students/{student_id}/export": ADMINISTRATOR,
    "GET /api/school/backup": ADMINISTRATOR,
    "GET /projector/{class_id}": TEACHERS,
    "GET /scenes/room/{class_id}.svg": TEACHERS,
    # Assignments
    "GET /assignments/items/{item_id}/voice": CLASS | TEACHERS,
    "GET /assignments/materials/{material_id}": CLASS | TEACHERS,
    "GET /api/practice/voice?lang=yue&ref=item:{item_id}": CLASS | TEACHERS,
    "GET /practice/assignments": ENROLLED,
    "GET /practice/assignments/{assignment_id}": CLASS,
    "GET /practice/assignments/{task_id}": CLASS,
    "GET /practice/assignments/{assignment_id}/speak": CLASS,
    "POST /practice/assignments/{task_id}/writing": CLASS,
    "GET /practice/questions": ENROLLED,
    "GET /practice/questions?assignment={assignment_id}": CLASS,
    "POST /practice/questions": CLASS,
    # A student's own pages
    **dict.fromkeys(
        map("GET /{}".format, ("practice", "practice/rate", "progress", "progress/recordings", "me", "me/voice")),
        ENROLLED,
    ),
    **dict.fromkeys(
        map("GET /drills{}".format, ("", "/today", "/review", "/units/{unit_id}", "/units/{unit_id}/ear")), ENROLLED
    ),
    "GET /drills/sound?kind=tone&name=2": ENROLLED,
    "POST /drills/units/{unit_id}/ear": CLASS,
    "POST /practice/rate": CLASS,
    "POST /me": ENROLLED,
    "POST /me/class": CLASS,
    "POST /me/voice/reset": ENROLLED,
    # Scenes
    "GET /scenes": LOGGED_IN,
    "GET /scenes/start/{scene_id}?class={class_id}": CLASS | TEACHERS,
    "POST /scenes/start/{scene_id}": CLASS | TEACHERS,
    "GET /scenes/plays/{play_id}": HERSELF | TEACHERS,
    "GET /api/scenes/plays/{play_id}": HERSELF,
    **dict.fromkeys(
        map("POST /api/scenes/plays/{{play_id}}/{}".format, ("turns", "help", "skip", "computer")), HERSELF
    ),
    "POST /scenes/plays/{play_id}/leave": HERSELF,
    # Evidence about the teaching
    "GET /observe": STAFF,
    "GET /observe/{class_id}": TEACHERS | OBSERVERS,
    "POST /observe/{class_id}": TEACHERS | OBSERVERS,
    "POST /observe/{class_id}#expert-rating": OBSERVERS,
    "GET /read-aloud/{class_id}/{number}": TEACHERS,
    "POST /api/read-aloud/{class_id}/{number}": TEACHERS,
    "GET /questionnaires/{survey_id}": CLASS,
    "POST /questionnaires/{survey_id}": CLASS,
    # Doors
    "GET /teacher/": STAFF,
    "GET /account": LOGGED_IN,
    "GET /api/voice?lang=yue&text=早": LOGGED_IN,
    **dict.fromkeys(map("GET /{}".format, ("login", "join", "join/{code}", "connect", "connect/ping")), ANYONE),
    **dict.fromkeys(
        map("GET /{}".format, ("static/web/base.css", "strings/en.js", "locale/en", "openapi.json")), ANYONE
    ),
    "POST /join/{code}": ANYONE,
    "GET /demo": NOBODY,
    "POST /demo/teacher": NOBODY,
    "GET /welcome/guessed": NOBODY,
    "POST /welcome/guessed": NOBODY,
    "GET /connect/voice-classroom.crt": NOBODY,
    "POST /join/{code}/me": STUDENTS,
}
# These hold no class's data, and turn on a password or the scorer's state. The tests of logins cover them.
NOT_BY_ROLE = {"POST /login", "POST /logout", "POST /account", "GET /", "GET /healthz"}

PRIVATE = {
    "Her-essay": HERSELF | TEACHERS,
    "Her-question": HERSELF | TEACHERS,
    "Comment-on-her": HERSELF | TEACHERS,
    "Amy-Ng": CLASS | TEACHERS,
    "Homework": CLASS | TEACHERS,
}


@pytest.fixture
def school(build, cantonese_clip):
    return furnish(build, cantonese_clip)


@pytest.fixture
def ask(db, school, client):
    """`ask(person, row)` sends that row's request, with a form that is valid for every route."""
    browsers = {name: client(user) for name, user in school.people.items()}
    form = school.ids | dict.fromkeys(("clarity", "fluency", "expression", "correct", "step", "choice"), 3)
    form |= dict.fromkeys(("form_id", "round_id"), "a" * 32) | {"ref": f"item:{school.ids['item_id']}"}
    form |= {"text": "Hello", "heads_up": 2, "present": 3, "help": "read", "name": "Newcomer"}
    statement = next(iter(db.get(Survey, school.ids["survey_id"]).statements))

    def send(person, row):
        method, address = row.format(**school.ids).split()
        if method == "GET":
            return browsers[person].get(address)
        data = form | {"upload_id": str(list(TABLE).index(row))}
        data |= {f"rate:{statement}": 4} if "questionnaires" in row else {"overall": 80} if "expert" in row else {}
        return browsers[person].post(address, data=data, files={"audio": silence()} if "/api/" in row else None)

    return send


def outcome(response):
    if response.status_code in {401, 403, 404} or re.match(r"/login|/join$", response.headers.get("location", "")):
        return "refused"
    return "allowed" if response.status_code < 400 else f"{response.status_code} {response.text[-200:]}"


def everything_stored(db):
    return {name: db.execute(select(table)).all() for name, table in Base.metadata.tables.items()}


def test_the_table_has_a_row_for_every_route(app):
    rows = [re.sub(r"\{\w+\}", "1", re.split("[?#]", row)[0]).split() for row in (*TABLE, *NOT_BY_ROLE)]
    routes = [route for route in iter_route_contexts(app.routes) if route.methods]
    missing = [
        f"{method} {route.path}"
        for route in routes
        for method in route.methods - {"HEAD"}
        if not any(verb == method and route.path_regex.match(path) for verb, path in rows)
    ]
    assert len(routes) > 60 and missing == []


def test_each_person_gets_exactly_their_share(db, school, ask):
    assert set(school.people) == ANYONE
    wrong, seen = [], set()
    for row, allowed in TABLE.items():
        before = everything_stored(db) if row.startswith("POST") else None
        for expected, people in (("refused", ANYONE - allowed), ("allowed", allowed)):
            for person in sorted(people):
                response = ask(person, row)
                if outcome(response) != expected:
                    wrong.append(f"{row}: {person} should be {expected}, but: {outcome(response)}")
                shown = {text for text in PRIVATE if text in response.text}
                wrong += [f"{row}: {person} sees {text}" for text in shown if person not in PRIVATE[text]]
                seen |= shown
            if before and expected == "refused" and everything_stored(db) != before:
                wrong.append(f"{row}: a refused request changed the database")
    assert not wrong, "\n".join(wrong)
    assert seen == set(PRIVATE)


def test_awkward_names_stay_text_on_every_page_and_in_every_table(ask):
    escaped = guarded = 0
    for row, allowed in TABLE.items():
        for person in allowed & {"student", "teacher"} if row.startswith("GET") else ():
            response = ask(person, row)
            kind = response.headers.get("content-type", "")
            if re.match("text/html|image/svg", kind):
                assert "<script>x" not in response.text and "<img src=/planted" not in response.text, row
                escaped += "&lt;script&gt;x" in response.text
            if kind.startswith("text/csv"):
                cells = [cell for line in csv.reader(response.text.splitlines()) for cell in line]
                assert not any(cell.startswith("=") for cell in cells), row
                guarded += any(FORMULA in cell for cell in cells)
    assert escaped > 15 and guarded >= 3
