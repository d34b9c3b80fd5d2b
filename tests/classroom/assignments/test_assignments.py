import io
from datetime import timedelta

import pytest

from classroom.assignments import attachments, progress, questions, readings, service, writing
from classroom.assignments.service import Criterion, NewItem, Terms
from classroom.attempts import service as attempts
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from speech import audio, scoring
from tests.support.builders import silence

DAY = timedelta(days=1)


@pytest.fixture
def klass(build):
    return build.school_class()


def drills(db, klass, texts=("Good morning", "Thank you"), **terms):
    items = [NewItem(text) for text in texts]
    return service.create(db, klass.teacher, klass.id, Terms(**{"title": "Greetings"} | terms), items=items)


def essay(db, klass):
    rubric = [Criterion("Content", 6), Criterion("Language", 4)]
    return service.create(db, klass.teacher, klass.id, Terms("My day", "Five sentences."), rubric=rubric)


def say(build, student, klass, item, score, **fields):
    return build.attempt(student, klass, score, assignment_id=item.assignment_id, item_id=item.id, **fields)


@pytest.mark.parametrize(("counts", "expected"), [("best", 90), ("first", 50), ("latest", 70)])
def test_the_rule_decides_which_attempt_counts(db, build, klass, counts, expected):
    student, assignment = build.student(klass), drills(db, klass, counts=counts)
    first = assignment.items[0]
    say(build, student, klass, first, None, status="too_noisy")
    for score in (50, 90, 70):
        say(build, student, klass, first, score)
    say(build, student, klass, first, None, status="no_speech")
    assert progress.item_scores(db, student, assignment.id) == {first.id: expected}
    [(_assignment, work)] = progress.for_student(db, student, klass.id)
    assert (work.done, work.total, work.score, work.complete) == (1, 2, expected, False)


def test_a_corrected_score_counts(db, build, klass):
    student, assignment = build.student(klass), drills(db, klass)
    low = say(build, student, klass, assignment.items[0], 40)
    say(build, student, klass, assignment.items[0], 70)
    attempts.review(db, klass.teacher, low.id, comment=None, corrected_score=95)
    assert progress.for_class(db, klass.teacher, klass.id)[0].students[student.id].score == 95


def test_late_work_is_flagged_and_never_replaces_work_done_in_time(db, build, klass):
    punctual, tardy = build.student(klass), build.student(klass)
    assignment = drills(db, klass, ["Hello"], opens_at=now() - 5 * DAY, due_at=now() - DAY)
    say(build, punctual, klass, assignment.items[0], 60, created_at=now() - 2 * DAY)
    say(build, punctual, klass, assignment.items[0], 99)
    say(build, tardy, klass, assignment.items[0], 80)
    [completion] = progress.for_class(db, klass.teacher, klass.id)
    assert completion.students == {
        punctual.id: progress.Progress(1, 1, 60, late=False),
        tardy.id: progress.Progress(1, 1, 80, late=True),
    }


def test_a_teacher_trying_her_own_assignment_is_not_a_student(db, build, klass):
    build.student(klass)
    say(build, klass.teacher, klass, (assignment := drills(db, klass, ["Hello"])).items[0], 99)
    [completion] = progress.for_class(db, klass.teacher, klass.id)
    assert (completion.finished, completion.mean_score) == (0, None)
    assert progress.item_means(db, klass.teacher, assignment.id) == {}


def test_students_see_an_assignment_only_once_it_opens(db, build, klass):
    student, future = build.student(klass), drills(db, klass, opens_at=now() + DAY)
    assert service.for_class(db, student, klass.id) == []
    with pytest.raises(NotFoundError):
        service.get_item(db, student, future.items[0].id)
    service.change(db, klass.teacher, future.id, Terms("Now"))
    assert [each.title for each in service.for_class(db, student, klass.id)] == ["Now"]


def test_deleting_an_assignment_keeps_its_recordings(db, build, klass):
    assignment = drills(db, klass)
    attempt = say(build, build.student(klass), klass, assignment.items[0], 80)
    service.remove(db, klass.teacher, assignment.id)
    db.refresh(attempt)
    assert (attempt.assignment_id, attempt.item_id, attempt.score) == (None, None, 80)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"title": " "}, "title"),
        ({"due_at": now() - DAY}, "due date"),
        ({"weight": float("nan")}, "weight"),
        ({"texts": []}, "needs sentences"),
        ({"texts": ["Hello"] * 101}, "100 sentences"),
        ({"texts": ["Hello", "???"]}, r"“\?\?\?”: .*no words"),
    ],
)
def test_a_faulty_assignment_is_refused_with_its_cause(db, klass, arguments, message):
    with pytest.raises(ClassroomError, match=message):
        drills(db, klass, **arguments)


def test_only_the_teachers_of_a_class_change_its_work(db, build, klass):
    student, assignment, task = build.student(klass), drills(db, klass), essay(db, klass)
    answer, question = writing.hand_in(db, student, task.id, "Tea."), questions.ask(db, student, klass.id, "Why?")
    material = attachments.attach(db, klass.teacher, assignment.id, "a.txt", b"a")
    actions = [
        lambda actor: service.create(db, actor, klass.id, Terms("x"), items=[NewItem("Hi")]),
        lambda actor: service.change(db, actor, assignment.id, Terms("x")),
        lambda actor: service.set_reading(db, actor, assignment.items[0].id, ""),
        lambda actor: progress.for_class(db, actor, klass.id),
        lambda actor: progress.for_student(db, actor, klass.id, student.id),
        lambda actor: writing.for_assignment(db, actor, task.id),
        lambda actor: writing.mark(db, actor, answer.id, [6, 4]),
        lambda actor: questions.answer(db, actor, question.id, "So."),
        lambda actor: attachments.remove_voice(db, actor, assignment.items[0].id),
        lambda actor: attachments.detach(db, actor, material.id),
        lambda actor: service.remove(db, actor, assignment.id),
    ]
    outsiders, colleague = (student, build.observer(klass), build.administrator()), build.co_teacher(klass)
    for action in actions:
        for outsider in outsiders:
            with pytest.raises(NotFoundError):
                action(outsider)
        action(colleague)


@pytest.mark.parametrize(
    ("lang", "text", "old", "new"),
    [("en", "I read the live news", "N UW1 Z", "N Y UW1 S"), ("yue", "我去銀行", "hong4", "haang4")],
)
def test_an_edited_reading_changes_that_word_alone(lang, text, old, new):
    shown = readings.check(lang, text).written
    assert readings.override(lang, text, shown) is None
    before = scoring.read(lang, text)
    after = scoring.read(lang, text, readings.override(lang, text, shown.replace(old, new)))
    assert after[-1].readings == (new,)
    assert [word.readings for word in after[:-1]] == [word.readings for word in before[:-1]]


def test_pasted_lists_lose_their_bullets_but_not_their_numbers():
    pasted = "1. Good morning\r\n\r\n2) Thank  you\n• Thank you\n3、早晨\n3.5 dollars\n20 people came"
    assert readings.sentences(pasted) == ["Good morning", "Thank you", "早晨", "3.5 dollars", "20 people came"]


def test_writing_can_be_replaced_until_it_is_marked_by_rubric(db, build, klass):
    student, task = build.student(klass), essay(db, klass)
    writing.hand_in(db, student, task.id, "Draft")
    answer = writing.hand_in(db, student, task.id, "I had tea.")
    assert writing.unmarked(db, klass.teacher, klass.id) == [answer]
    for points in ([7, 4], [6], [-1, 0]):
        with pytest.raises(ClassroomError, match="every criterion"):
            writing.mark(db, klass.teacher, answer.id, points)
    writing.mark(db, klass.teacher, answer.id, [4.5, 3], "Good")
    assert progress.for_student(db, student, klass.id)[0][1] == progress.Progress(1, 1, 75)
    with pytest.raises(ClassroomError, match="has marked"):
        writing.hand_in(db, student, task.id, "Something better")


def test_a_question_arrives_once_and_classmates_do_not_see_it(db, build, klass):
    asker, classmate = build.student(klass), build.student(klass)
    question = questions.ask(db, asker, klass.id, "What is tone 5?")
    assert questions.ask(db, asker, klass.id, " What is tone 5? ") is question
    assert questions.for_class(db, classmate, klass.id) == []
    questions.answer(db, klass.teacher, question.id, "Low rising.")
    assert questions.for_class(db, klass.teacher, klass.id, answered=False) == []
    assert questions.for_class(db, asker, klass.id)[0].answer == "Low rising."


def test_her_voice_and_material_reach_the_class_and_nobody_else(db, build, client, klass, english_clip):
    assignment = drills(db, klass)
    item = assignment.items[0]
    with pytest.raises(ClassroomError, match="silent"):
        attachments.set_voice(db, klass.teacher, item.id, silence().read())
    attachments.set_voice(db, klass.teacher, item.id, english_clip.path.read_bytes())
    page = attachments.attach(db, klass.teacher, assignment.id, 'C:\\x\\講義"\r\n.html', b"<script>1</script>")
    student = client(build.student(klass))
    assert len(audio.decode(io.BytesIO(student.get(item.voice_url).content))) == len(audio.decode(english_clip.path))
    download = student.get(page.url)
    assert download.headers["content-type"] == "application/octet-stream"
    assert download.headers["content-disposition"] == "attachment; filename*=utf-8''%E8%AC%9B%E7%BE%A9%22.html"
    for outsider in (build.student(build.school_class()), build.observer(klass), build.administrator(), None):
        assert {client(outsider).get(url).status_code for url in (item.voice_url, page.url)} <= {303, 401, 404}
