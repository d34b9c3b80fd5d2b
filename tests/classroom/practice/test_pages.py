import html
import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from classroom.assignments import questions, service, writing
from classroom.assignments.service import Criterion, NewItem, Terms
from classroom.attempts import service as attempts
from classroom.classes import enrolment
from classroom.db import now
from classroom.practice import bank
from classroom.practice.tables import EarRound, Rating
from classroom.surveys import service as surveys
from tests.support.results import result, word

PAGES = ["/practice", "/drills", "/drills/today", "/progress", "/progress/recordings", "/me", "/me/voice"]
PAGES += ["/practice/assignments", "/practice/questions", "/practice/rate"]
MARKUP = "<img src=x>"


def text_of(response):
    assert response.status_code == 200, response.text
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", response.text)).split())


@pytest.fixture
def group(build):
    return build.school_class(lang="yue")


@pytest.fixture
def mei(build, group):
    return build.student(group, "Mei")


@pytest.fixture
def assign(db, group):
    def create(title="Market", *, terms=(), **content):
        assignment = service.create(db, group.teacher, group.id, Terms(title, **dict(terms)), **content)
        db.commit()
        return assignment

    return create


@pytest.mark.parametrize(("lang", "locale"), [("en", "zh-Hans"), ("yue", "en"), ("yue", "zh-Hant")])
def test_every_page_and_unit_opens_for_a_new_student(client, build, lang, locale):
    student = client(build.student(build.school_class(lang=lang)))
    student.get(f"/locale/{locale}")
    for path in PAGES:
        assert f'<html lang="{locale}">' in student.get(path).text, path
    for unit in bank.load(lang).units:
        page = student.get(f"/drills/units/{unit.id}")
        assert unit.name(locale) in text_of(page) and page.text.count("data-ref=") == len(unit.drills)


def test_each_visitor_starts_on_their_own_page(client, group, mei):
    starts = [client(user).get("/").headers["location"] for user in (None, mei, group.teacher)]
    assert starts == ["/join", "/practice", "/teacher/"]
    for path in PAGES:
        assert (client().get(path).status_code, client(group.teacher).get(path).status_code) == (303, 403), path


def test_an_attempt_is_shown_to_its_speaker_and_teacher_alone(client, build, group, mei):
    attempt = build.attempt(mei, group, result=result(word("早", "zou2"), word("晨", "san4")))
    visitors = [mei, group.teacher, build.student(group), build.teacher(), build.observer(group)]
    for path in (f"/attempts/{attempt.id}", f"/api/attempts/{attempt.id}/feedback"):
        assert [client(user).get(path).status_code for user in visitors] == [200, 200, 404, 404, 404]
    assert client(visitors[2]).get(f"/drills/again/{attempt.id}").status_code == 404


def test_the_teachers_comment_and_score_reach_the_student_as_text(client, db, build, group, mei):
    attempt = build.attempt(mei, group, result=result(word("早", "zou2"), word("晨", "san4"), overall=50))
    attempts.review(db, group.teacher, attempt.id, comment=MARKUP, corrected_score=90)
    db.commit()
    for path in ("/practice", f"/attempts/{attempt.id}"):
        page = client(mei).get(path)
        assert MARKUP in text_of(page) and MARKUP not in page.text
    assert 'data-score="90"' in page.text


def test_todays_page_puts_the_most_pressing_work_first_and_hides_what_has_not_opened(client, db, group, mei, assign):
    items, hours = [NewItem("早晨")], lambda count: now() + timedelta(hours=count)
    assign("Missed", terms={"opens_at": hours(-50), "due_at": hours(-1)}, items=items)
    assign("Soon", terms={"due_at": hours(5)}, items=items)
    assign("Later", terms={"due_at": hours(99)}, items=items)
    hidden = assign("Hidden", terms={"opens_at": hours(5)}, items=items)
    survey = surveys.open_questionnaire(db, group.teacher, group.id)
    db.commit()
    page = client(mei).get("/practice")
    assert re.findall("Missed Overdue|Soon Due|Later Due|Hidden", text_of(page)) == [
        "Soon Due",
        "Later Due",
        "Missed Overdue",
    ]
    assert f'href="/questionnaires/{survey.id}"' in page.text
    assert client(mei).get(f"/practice/assignments/{hidden.id}").status_code == 404


def test_an_assignment_resumes_at_its_first_open_item_with_the_teachers_own_voice(
    client, db, build, group, mei, assign
):
    assignment = assign(items=[NewItem("早晨"), NewItem("唔該", meaning=MARKUP)])
    first, second = assignment.items
    second.voice_s, second.voice = 1.0, b"RIFF"
    build.attempt(mei, group, assignment_id=assignment.id, item_id=first.id)
    page = client(mei).get(f"/practice/assignments/{assignment.id}/speak")
    assert 'data-start="1"' in page.text and f'data-model="{second.voice_url}"' in page.text
    assert MARKUP in text_of(page) and MARKUP not in page.text
    outsider = build.student(build.school_class())
    assert client(outsider).get(f"/practice/assignments/{assignment.id}/speak").status_code == 404


def test_a_written_task_is_handed_in_and_comes_back_marked(client, db, group, mei, assign):
    task = assign(terms={"instructions": "Describe the market."}, rubric=[Criterion("Words", 10)])
    student, path = client(mei), f"/practice/assignments/{task.id}"
    too_long = student.post(f"{path}/writing", data={"text": "菜" * 5001})
    assert too_long.status_code == 400 and "菜" * 5001 in too_long.text
    student.post(f"{path}/writing", data={"text": "街市好多人。"})
    [answer] = writing.for_assignment(db, group.teacher, task.id)
    writing.mark(db, group.teacher, answer.id, [7.5], "Add a price.")
    db.commit()
    page = student.get(path)
    assert "Add a price. 街市好多人。 How it is marked Words 7.5 / 10" in text_of(page) and "<textarea" not in page.text


def test_a_question_and_its_answer_are_seen_by_no_classmate(client, db, build, group, mei):
    client(mei).post("/practice/questions", data={"class_id": group.id, "text": "唔該 or 多謝?"})
    [question] = questions.for_class(db, group.teacher, group.id)
    questions.answer(db, group.teacher, question.id, "多謝 is for gifts.")
    db.commit()
    assert "唔該 or 多謝? 多謝 is for gifts." in text_of(client(mei).get("/practice/questions"))
    assert "多謝" not in text_of(client(build.student(group)).get("/practice/questions"))


def test_a_students_romanisation_and_level_override_the_class(client, mei):
    student = client(mei)
    assert "maai5" in text_of(student.get("/drills/units/rising-tones"))
    student.post("/me", data={"romanisation": "yale", "level": "4", "nine_tone_labels": "True"})
    assert "máaih" in text_of(student.get("/drills/units/rising-tones"))
    assert "Advanced · your level" in text_of(student.get("/drills"))
    assert student.post("/me", data={"level": "9"}).status_code == 400
    student.post("/me", data={"romanisation": "", "level": "", "nine_tone_labels": ""})
    assert "Beginner · your level" in text_of(student.get("/drills"))


def test_a_student_of_two_classes_switches_between_them(client, db, build, group, mei):
    enrolment.join(db, mei, build.school_class(lang="en", name="English 2"))
    student = client(mei)
    assert "English 2" in text_of(student.get("/practice"))
    student.post("/me/class", data={"class_id": group.id})
    assert "English 2" not in text_of(student.get("/practice"))
    assert student.post("/me/class", data={"class_id": build.school_class().id}).status_code == 404


def test_progress_shows_a_weak_tone_and_leads_to_its_drill(client, build, group, mei):
    for days in (3, 2):
        scored = result(word("買", "maai5", "maai2"), word("米", "mai5", "mai2"))
        build.attempt(mei, group, result=scored, text="買米", created_at=now() - timedelta(days))
    student = client(mei)
    page = student.get("/progress")
    assert "Tone 5, low rising To fix: 4 of 4 · often said as 2" in text_of(page)
    assert "史" in text_of(student.get(html.unescape(re.search('/drills/sound[^"]+', page.text)[0])))
    assert "due today: 3" in text_of(student.get("/practice"))
    assert student.get("/drills/review").text.count('data-ref="word:') == 2


def test_a_rater_counts_once_a_day_and_partners_are_shown_only_together(client, db, build, group, mei):
    def rate(rater, mark, whom=mei):
        marks = dict.fromkeys(("clarity", "fluency", "expression"), mark)
        return (
            client(rater)
            .post("/practice/rate", data={"class_id": group.id, "student_id": whom.id, **marks})
            .status_code
        )

    assert [rate(mei, 1), rate(mei, 4), rate(mei, 6)] == [303, 303, 400]
    assert db.scalars(select(Rating.value)).all() == [75]
    outsider = build.student(build.school_class())
    assert (rate(outsider, 3), rate(mei, 3, whom=outsider)) == (404, 404)
    for mark in (1, 2, 3):
        assert "Partners" not in text_of(client(mei).get("/progress"))
        rate(build.student(group), mark)
    assert "You Partners Easy to understand 4.0 2.0" in text_of(client(mei).get("/progress"))


def test_a_round_by_ear_counts_once(client, db, group, mei):
    student, form = client(mei), {"class_id": group.id, "round_id": "a" * 32, "correct": 7}
    path = "/drills/units/rising-tones/ear"
    assert [student.post(path, data=form | change).status_code for change in ({}, {}, {"correct": 11})] == [
        204,
        204,
        400,
    ]
    assert db.scalars(select(EarRound.correct)).all() == [7]
    assert "by ear 7/10" in text_of(student.get("/drills"))
    assert student.get("/drills/units/numbers/ear").status_code == 404
