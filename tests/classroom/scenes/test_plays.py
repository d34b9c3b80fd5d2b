"""Conversations alone and at a table, and their language expression, from the recognised words on."""

import random

import pytest

from classroom.assignments import service as assignments
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from classroom.scenes import expression, library, service, tea_house, turns
from classroom.scenes.progress import finished_plays
from classroom.scenes.simulation import simulate_play
from classroom.scenes.tables import Help, Side, Verdict
from speech.dialogue import shipped
from tests.support.scenes import MORNING_TEA, say

SEATED = MORNING_TEA[:3]


@pytest.fixture
def klass(build):
    return build.school_class(lang="yue")


@pytest.fixture
def begin(db, build, klass):
    def start(help_level=Help.NONE, side=None, scene_id="morning-tea", name=None):
        student = build.student(klass, name)
        return service.start(db, student, service.offer(db, student, scene_id), help_level, side=side)

    return start


@pytest.fixture
def sit(db, build, klass):
    return lambda host, side=Side.GUEST: service.join(db, build.student(klass), host.conversation_id, side, Help.NONE)


def order(play):
    return play.conversation.state["values"]["order"]


@pytest.mark.parametrize("scene_id", shipped.sources())
def test_every_scene_plays_to_its_end_and_student_and_teacher_see_the_make_up(db, build, client, scene_id):
    klass = build.school_class(lang=library.find(db, scene_id).lang)
    student = build.student(klass)
    play = simulate_play(db, student, klass.id, scene_id, now(), 0.9, random.Random(0))
    db.commit()
    assert play.finished_at and all(turn.verdict == Verdict.UNDERSTOOD for turn in play.turns)
    for reader in (student, klass.teacher):
        page = client(reader).get(f"/scenes/plays/{play.id}").text
        assert f"{round(play.expression)} out of 100" in page
        assert all(part.label in page for part in expression.PARTS.values())


def test_language_expression_is_the_weighted_mean_of_its_five_parts(db, begin, klass):
    play = begin(Help.HINTS)
    say(db, play, *MORNING_TEA, fluency=80, response_s=7)
    parts = {"goals": 100, "range": 100, "fluency": 80, "response": 50, "independence": 65}
    assert play.make_up["parts"] == parts
    assert play.expression == pytest.approx(30 + 25 + 16 + 5 + 9.75, abs=0.06)
    assert expression.for_class(db, klass.teacher, klass.id)[play.student_id].parts == parts


def test_curt_answers_score_less_and_what_was_not_measured_is_left_out(db, begin):
    play = begin()
    say(db, play, "兩位", "是但", "普洱", "蝦餃", "埋單", "現金", "多謝")
    assert play.finished_at
    assert play.make_up["parts"] == {"goals": 50, "range": 15, "independence": 100}
    assert play.expression == pytest.approx((15 + 3.75 + 15) / 0.7, abs=0.06)


def test_a_quick_look_at_the_answers_counts_for_that_turn_only(db, begin):
    play = begin()
    for level in (Help.READ, Help.NONE):
        service.set_help(db, play.student, play.id, level)
    say(db, play, *SEATED)
    assert [turn.help for turn in play.turns] == [Help.READ, Help.NONE, Help.NONE]
    assert play.make_up["parts"]["independence"] == 75


@pytest.mark.parametrize(
    ("level", "example", "hint"), [(Help.READ, True, False), (Help.HINTS, False, True), (Help.NONE, False, False)]
)
def test_a_page_holds_only_the_help_that_was_chosen(db, begin, client, level, example, hint):
    play = begin(level)
    db.commit()
    page = client(play.student).get(f"/scenes/plays/{play.id}").text
    assert ("得我自己一個" in page, "Say that you are on your own" in page) == (example, hint)


def test_the_partner_asks_again_and_after_two_misses_the_turn_can_be_skipped(db, begin, client):
    play = begin(Help.READ)
    say(db, play, "")
    assert play.conversation.step == 0
    assert "could you say that again?" in client(play.student).get(f"/scenes/plays/{play.id}").text
    with pytest.raises(ClassroomError, match="Try to say it first"):
        turns.skip(db, play.student, play.id, 0, 0)
    say(db, play, "")
    for _ in range(2):
        turns.skip(db, play.student, play.id, 0, 0)
    assert (play.conversation.step, play.make_up["parts"]["independence"]) == (1, 0)


def test_alone_a_second_recording_for_one_question_orders_nothing(db, begin):
    play = begin()
    say(db, play, *SEATED, "兩籠蝦餃")
    assert say(db, play, "兩籠蝦餃", step=3).verdict == Verdict.LATE
    assert order(play) == {"har_gow": 2}


def test_a_table_shares_one_order_and_one_bill(db, begin, sit, klass):
    first = begin(side=Side.GUEST, name="Amy")
    second, silent = sit(first), sit(first)
    say(db, first, *SEATED)
    say(db, first, "兩籠蝦餃", step=3)
    say(db, second, "一碟蛋撻", step=3)
    assert say(db, second, "三位", step=0).verdict == Verdict.LATE
    assert order(first) == {"har_gow": 2, "egg_tarts": 1}
    room = tea_house.class_view(db, klass.teacher, klass.id)
    assert room.count('data-arrives="har_gow') == 2 and "Amy" not in room
    assert "一百零二蚊" in say(db, second, "埋單").replies[0]["text"]
    say(db, first, "現金", "多謝")
    assert first.expression > second.expression > 0
    assert (silent.expression, silent.finished_at) == (None, None)


def test_the_table_waits_for_a_waiter_who_is_a_student_until_they_leave(db, begin, sit, client):
    waiter = begin(side=Side.PARTNER)
    guest = sit(waiter)
    with pytest.raises(ClassroomError, match="already has that part"):
        sit(waiter, Side.PARTNER)
    assert say(db, guest, "兩位").verdict == Verdict.LATE
    say(db, waiter, "早晨！請問幾多位呀？")
    assert say(db, guest, "兩位").verdict == Verdict.UNDERSTOOD
    pages = [client(play.student).get(f"/scenes/plays/{play.id}").text for play in (waiter, guest)]
    assert ["定係坐入面" in page for page in pages] == [True, False]
    service.leave(db, waiter.student, waiter.id)
    assert say(db, guest, *SEATED[1:]).verdict == Verdict.UNDERSTOOD
    assert waiter.expression is None


def test_a_table_seats_eight_of_one_class(db, build, begin, sit):
    host = begin(side=Side.GUEST)
    with pytest.raises(ClassroomError):
        service.join(db, build.student(build.school_class(lang="yue")), host.conversation_id, Side.GUEST, Help.NONE)
    for _ in range(7):
        classmate = sit(host)
    with pytest.raises(ClassroomError, match="full"):
        sit(host)
    with pytest.raises(NotFoundError):
        service.get(db, classmate.student, host.id)
    assert begin(side=Side.GUEST).conversation.table_number == 2


def test_a_play_counts_for_the_assignment_of_its_scene(db, begin, klass):
    homework = assignments.create(db, klass.teacher, klass.id, assignments.Terms("Tea"), scene_id="morning-tea")
    play = begin()
    say(db, play, *MORNING_TEA[:-1])
    assert finished_plays(db, [homework.id]) == []
    say(db, play, MORNING_TEA[-1])
    assert [(row.student_id, row.score) for row in finished_plays(db, [homework.id])] == [
        (play.student_id, play.expression)
    ]


def test_a_teachers_scene_reaches_only_her_classes_and_an_edit_spares_a_play_under_way(db, build, begin, klass):
    cafe = shipped.starter("yue")
    with pytest.raises(ClassroomError, match=r"Line \d+: there is no 'nowhere'"):
        library.add(db, klass.teacher, cafe.replace("next: bill", "next: nowhere").encode())
    card = library.add(db, klass.teacher, cafe.encode())
    other = build.school_class(lang="yue")
    assert card.id not in [each.id for each in library.for_class(db, other.teacher, other.id)]
    earlier = begin(scene_id=card.id)
    library.add(db, klass.teacher, cafe.replace("price: 18", "price: 19").encode())
    bills = [say(db, play, "兩杯奶茶").replies[0]["text"] for play in (earlier, begin(scene_id=card.id))]
    assert bills == ["一共三十六蚊。", "一共三十八蚊。"]
    library.remove(db, klass.teacher, card.id)
    say(db, earlier, "用現金")
    assert earlier.expression


def test_a_teachers_text_stays_text_on_the_students_pages(db, build, client):
    klass = build.school_class()
    source = shipped.starter("en").replace("Barista", "<script>x</script>").replace("At the", "<img src=x>")
    card = library.add(db, klass.teacher, source.encode())
    student = client(build.student(klass))
    started = student.post(f"/scenes/start/{card.id}", data={"help": "read", "class_id": klass.id})
    for path in ("/scenes", f"/scenes/start/{card.id}", started.headers["location"]):
        page = student.get(path).text
        assert "&lt;img src=x&gt;" in page and "<img src=x" not in page and "<script>x" not in page
