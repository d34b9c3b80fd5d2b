from concurrent.futures import ThreadPoolExecutor

import pytest

from classroom.accounts.guessing import TooManyTriesError
from classroom.classes import enrolment, permissions, service
from classroom.errors import ClassroomError, NotFoundError


@pytest.fixture
def room(build):
    return build.school_class()


def enter(client, room, name, pin="", new_pin=""):
    return client.post(f"/join/{room.join_code}", data={"name": name, "pin": pin, "new_pin": new_pin, "again": new_pin})


def names(db, room):
    return [student.name for student in enrolment.students(db, room.teacher, room.id)]


def test_a_student_returns_however_the_keyboard_types_her_name_and_pin(db, client, room):
    assert enter(client(), room, "Amy Chan", new_pin="8264").status_code == 303
    assert enter(client(), room, " ＡＭＹ　chan\u200b", pin="８２６４").status_code == 303
    assert names(db, room) == ["Amy Chan"]


def test_a_classmate_cannot_take_a_name_by_choosing_a_new_pin(client, room):
    enter(client(), room, "Amy", new_pin="8264")
    assert enter(client(), room, "Amy", new_pin="5937").status_code == 403
    assert enter(client(), room, "Amy", pin="8264").status_code == 303


def test_a_double_tap_makes_one_student(db, client, room):
    phones = [client() for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda phone: enter(phone, room, "Amy", new_pin="8264").status_code, phones))
    assert answers == [303] * 4
    assert names(db, room) == ["Amy"]


@pytest.mark.parametrize("pin", ["123", "1234", "0000", "9876", "1212", "abcd"])
def test_easy_pins_are_refused(db, client, room, pin):
    assert enter(client(), room, "Amy", new_pin=pin).status_code == 400
    assert names(db, room) == []


def test_guessing_one_pin_locks_nobody_else_out_and_a_reset_ends_it(db, client, room):
    amy = client()
    enter(amy, room, "Amy", new_pin="8264")
    enter(client(), room, "Ben", new_pin="5937")
    assert [enter(client(), room, "Amy", pin=f"700{n}").status_code for n in range(6)] == [403] * 5 + [429]
    assert enter(client(), room, "Amy", pin="8264").status_code == 429
    assert enter(client(), room, "Ben", pin="5937").status_code == 303
    assert amy.get("/account").status_code == 200

    one_time = enrolment.reset_pin(db, room.teacher, room.id, enrolment.find_student(db, room, "Amy").id)
    db.commit()
    assert amy.get("/account").status_code == 303
    assert enter(client(), room, "Amy", new_pin="4816").status_code == 403
    assert enter(client(), room, "Amy", pin=one_time).status_code == 400
    assert enter(client(), room, "Amy", pin=one_time, new_pin="4816").status_code == 303
    assert enter(client(), room, "Amy", pin=one_time).status_code == 403


def test_guessing_codes_stops_while_the_class_behind_that_address_goes_on(db, build, room):
    other, address = build.school_class(), "10.0.0.7"
    enrolment.class_with_code(db, room.join_code, address)
    for _ in range(100):
        with pytest.raises(NotFoundError):
            enrolment.class_with_code(db, "WRONG", address)
    with pytest.raises(TooManyTriesError):
        enrolment.class_with_code(db, other.join_code, address)
    typed = f"{room.join_code[:4]}-{room.join_code[4:]} ".lower()
    assert enrolment.class_with_code(db, typed, address).id == room.id


def test_a_closed_class_admits_only_its_list_and_namesakes_use_their_numbers(db, build, client, room):
    build.student(room, "陳大文", "007"), build.student(room, "陳大文", "008")
    service.update_class(db, room.teacher, room.id, joining_open=False)
    db.commit()
    assert enter(client(), room, "Stranger", new_pin="8264").status_code == 403
    assert "student number" in enter(client(), room, "陳大文").text
    assert "陳大文" not in enter(client(), room, "007").text
    assert enter(client(), room, "007", new_pin="8264").status_code == 303


def test_one_account_serves_a_second_class(db, build, client, room):
    amy, second = build.student(room, "Amy"), build.school_class()
    assert client(amy).post(f"/join/{second.join_code}/me").status_code == 303
    assert {each.id for each in service.classes_of(db, amy)} == {room.id, second.id}
    assert client(room.teacher).post(f"/join/{second.join_code}/me").status_code == 403


def test_a_renewed_code_replaces_the_old_one(db, client, room):
    old = room.join_code
    new = service.renew_join_code(db, room.teacher, room.id)
    db.commit()
    assert [client().get(f"/join/{code}").status_code for code in (old, new)] == [404, 200]


@pytest.mark.parametrize(
    "bad", [{"round_days": 0}, {"grade_cuts": [80, 70, 90]}, {"teacher_id": 9}, {"name": "\u200b"}]
)
def test_bad_settings_are_refused(db, room, bad):
    with pytest.raises(ClassroomError):
        service.update_class(db, room.teacher, room.id, **bad)


def test_an_administrator_hands_over_only_a_class_that_has_lost_its_teacher(db, build, room):
    head = build.administrator()
    with pytest.raises(NotFoundError):
        service.hand_over(db, head, room.id, head.id)
    room.teacher.active = False
    service.hand_over(db, head, room.id, head.id)
    assert permissions.teaches(db, head, room.id)
