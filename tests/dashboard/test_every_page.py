import pytest

from benchmarks import crowd, tour
from classroom import demo
from classroom.classes.tables import SchoolClass


def queries(build, klass):
    found = {}
    for visit in tour.Tab(build.cookies(klass.teacher), klass.id).tour():
        assert not visit.drawn.exception and not visit.drawn.error, visit.name
        found[visit.name] = visit.queries
    return found


@pytest.mark.parametrize("lang", ["en", "yue"])
def test_every_page_opens_for_a_class_with_nothing_in_it(build, lang):
    assert len(queries(build, build.school_class(build.administrator(), lang))) > 35


def test_no_page_of_the_demo_asks_the_database_more_often_for_a_larger_class(db, build):
    demo.seed(db)
    klass = db.get_one(SchoolClass, 1)
    crowd.fill(db, klass, students=10, attempts_each=4)
    before = queries(build, klass)
    for _ in range(40):
        build.attempt(build.student(klass), klass)
    assert {name: count for name, count in queries(build, klass).items() if count > before[name] + 2} == {}
    assert max(before.values()) < 100
