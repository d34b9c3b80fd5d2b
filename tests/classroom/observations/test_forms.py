import pytest

from classroom.errors import ClassroomError, NotAllowedError, NotFoundError
from classroom.observations import experts, service
from tests.support.rounds import close, current, observe

FORM = {"form_id": "a" * 32, "rate:posture": "4", "rate:clarity": "", "present": "20", "heads_up": ["10", "20"]}


def test_an_observers_form_counts_once_with_its_tally_and_expert_rating(db, build, client):
    klass = build.school_class(lang="yue")
    observer = build.observer(klass)
    form = FORM | {"overall": "81", "ability": ["70", "", "", "", "90"]}
    for _ in range(2):
        assert client(observer).post(f"/observe/{klass.id}", data=form).status_code == 303
    shown = current(db, klass)
    assert shown.row == {"posture": 80, "head_up": 75}
    assert shown.indicator("posture").parts[0].answers == 1
    rating = experts.own_rating(db, observer, klass.id, None)
    assert (rating.overall, rating.abilities) == (81, {"listening": 70, "independence": 90})


@pytest.mark.parametrize(
    "wrong",
    [
        {"heads_up": ["21"]},
        {"present": ""},
        {"rate:posture": "0"},
        {"rate:satisfaction": "3"},
        {"overall": "101"},
        {"overall": "nan"},
        {"ability": ["50"]},
    ],
    ids=str,
)
def test_a_wrong_form_stores_nothing(db, build, client, wrong):
    klass = build.school_class(lang="yue")
    assert client(build.observer(klass)).post(f"/observe/{klass.id}", data=FORM | wrong).status_code == 400
    assert current(db, klass).row == {}


def test_a_teacher_cannot_be_her_own_expert(db, build):
    klass = build.school_class()
    with pytest.raises(NotAllowedError):
        experts.rate(db, klass.teacher, klass.id, None, 100, {})


def test_an_observer_sees_and_withdraws_only_her_own_entries_while_the_round_is_open(db, build):
    klass = build.school_class(lang="yue")
    first, second = build.observer(klass), build.observer(klass)
    service.reflect(db, klass.teacher, klass.id, "form", {}, notes="Private")
    observe(db, klass, by=first, posture=1)
    observe(db, klass, by=second, posture=5)
    [own], [other] = (service.of_round(db, each, klass.id) for each in (first, second))
    with pytest.raises(NotFoundError):
        service.withdraw(db, klass.teacher, own.id)
    service.withdraw(db, first, own.id)
    assert close(db, klass).row == {"posture": 100}
    with pytest.raises(ClassroomError, match="has closed"):
        service.withdraw(db, second, other.id)
