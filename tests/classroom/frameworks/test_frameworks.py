import random

import pytest

from classroom.errors import ClassroomError, NotAllowedError
from classroom.frameworks import schema, service
from classroom.frameworks.sources import Source
from classroom.i18n import LOCALES
from tests.support.rounds import close, current, observe

OWN = """\
format: 1
id: ours
name: 本校粵語課
language: yue
dimensions:
  - id: teaching
    name: 課堂教學
    indicators:
      - id: clarity
        name: 講解清楚
        weight: 2.5
        sources: {observer: 1}
        definition: 老師的講解是否清楚，學生是否知道下一步要做甚麼。
        rubric:
          low: No
          middle: 大致清楚，部分指示需要重複。
          high: 講解簡短，有例子，並且檢查學生是否明白。
        action: 每次講解之後，請一位學生用自己的話再說一次。
"""


def test_the_shipped_frameworks_have_the_studies_shapes_and_every_text_in_every_language(db):
    shipped = {each.framework.id: each.framework for each in service.entries(db)}
    shapes = {key: (len(each.dimensions), len(each.indicators), each.method) for key, each in shipped.items()}
    assert shapes == {
        "cantonese": (3, 14, "cma-svr"),
        "engineering-english": (4, 10, "gwo-bpnn"),
        "trade-english": (5, 16, "ga-rbf"),
    }
    indicators = [each for framework in shipped.values() for each in framework.indicators.values()]
    for each in indicators:
        texts = [each.name, each.definition, each.action, *dict(each.rubric).values(), each.statement]
        assert all(text.keys() == LOCALES.keys() for text in filter(None, texts)), each.id
    assert {source for each in indicators for source in each.sources} == set(Source) - {Source.IMPORT}
    assert all(schema.parse(schema.dump(each)) == each for each in shipped.values())


@pytest.mark.parametrize(
    "content",
    [
        OWN.encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.encode("big5"),
        OWN.encode("gbk"),
        OWN.replace("\n", "\r\n").encode(),
        OWN.replace(": ", ":\xa0").encode(),
    ],
    ids=["bom", "utf-16", "big5", "gbk", "crlf", "no-break spaces"],
)
def test_a_file_reads_the_same_however_it_was_saved(db, build, content):
    framework = service.add_file(db, build.teacher(), content)
    assert framework == schema.parse(OWN)
    assert framework.indicators["clarity"].rubric.low == {"en": "No"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("weight: 2.5", "wieght: 2.5", "Line 11 .*“wieght” is misspelt"),
        ("weight: 2.5", "weight: -1", "Line 11 .*weight"),
        ("weight: 2.5", "weight: nan", "Line 11 .*weight"),
        ("weight: 2.5", "weight: 2.5\n        weight: 3", "Line 12 .*twice"),
        ("        name: 講解清楚\n", "", "Line 9 .*“name” is missing"),
        ("id: ours", "id: Ours", "Line 2 .*small letters"),
        ("    name: 課堂", "\tname: 課堂", "Line 7 .*not tabs"),
        ("{observer: 1}", "{camera: 1}", "Line 12 .*camera"),
        ("{observer: 1}", "{questionnaire: 1}", "Line 9 .*needs a statement"),
        ("language: yue", "language: yue\ncuts: {good: 95}", "Line 5 .*below excellent"),
        ("name: 本校粵語課", "name: &a [x]\nother: *a", "alias"),
        ("name: 本校粵語課", "name: " + "[" * 50, "nested too deeply"),
        ("name: 本校粵語課", "name: " + "x" * 400_000, "too large"),
        ("id: ours", "id: cantonese", "built-in"),
        (OWN, "a,b\n1,2\n", "not a framework file"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_mistake_is_named_with_its_line(db, build, old, new, message):
    with pytest.raises(ClassroomError, match=message):
        service.add_file(db, build.teacher(), OWN.replace(old, new).encode())


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    rng, refused = random.Random(0), 0
    for _ in range(400):
        at = rng.randrange(len(OWN))
        piece = rng.choice([*":-[]{}&*!|>'\"%@#?\t\n\0\ud7ff", "", "!!python/none ", "---\n", "? [a]\n", '"\\ud800"'])
        try:
            schema.dump(schema.parse(OWN[:at] + piece + OWN[at + rng.choice([0, 1, 30]) :]))
        except ClassroomError:
            refused += 1
    assert 100 < refused < 400


def test_a_changed_copy_grades_the_open_round_and_leaves_closed_ones_alone(db, build):
    klass = build.school_class(lang="yue")
    teacher = klass.teacher
    observe(db, klass, organisation=5, posture=2)
    first = close(db, klass)
    copy = service.copy(db, teacher, "cantonese", "Ours")
    service.reweigh(db, teacher, copy.id, {"organisation": 1, "posture": 3, "satisfaction": 0})
    service.use(db, teacher, klass.id, copy.id, round_days=7, cuts=[40, 50, 90])
    observe(db, klass, organisation=5, posture=2)
    second = close(db, klass)
    assert (first.score, first.grade) == (pytest.approx(82), "good")
    assert (second.score, second.grade, len(second.indicators)) == (pytest.approx(55), "good", 13)
    assert (current(db, klass).last_day - current(db, klass).first_day).days == 6


def test_only_its_author_or_an_administrator_changes_a_framework(db, build):
    klass = build.school_class(lang="yue")
    service.add_file(db, klass.teacher, OWN.encode())
    with pytest.raises(NotAllowedError):
        service.reweigh(db, build.teacher(), "ours", {"clarity": 9})
    with pytest.raises(NotAllowedError):
        service.copy(db, build.observer(), "ours", "Mine")
    assert service.reweigh(db, build.administrator(), "ours", {"clarity": 9}).weights == {"clarity": 9}
    with pytest.raises(ClassroomError, match="one at least"):
        service.reweigh(db, klass.teacher, "ours", {"clarity": 0})
    with pytest.raises(ClassroomError, match="another language"):
        service.use(db, klass.teacher, klass.id, "trade-english", round_days=14, cuts=[60, 75, 90])
    service.use(db, klass.teacher, klass.id, "ours", round_days=14, cuts=[60, 75, 90])
    with pytest.raises(ClassroomError, match="A class uses"):
        service.remove(db, klass.teacher, "ours")
