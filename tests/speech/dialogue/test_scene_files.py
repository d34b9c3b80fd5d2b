"""What a teacher is told about her scene file."""

import random
import re

import pytest
import yaml

import assets
from classroom.i18n import translate
from speech.dialogue import checks, patterns, play, shipped
from speech.dialogue.document import MAX_BYTES, Node
from speech.dialogue.loading import parse_scene

CAFE = shipped.starter("yue")
LAST_TURN = "  goodbye:\n"

FAULTS = [
    # What is replaced, by what, the text on the line that must be named, and the reason.
    (LAST_TURN, "  attic:\n    partner: 你好\n    end: true\n" + LAST_TURN, "attic:", "'attic' is unreachable"),
    ("    end: true", "", "  goodbye:", "'goodbye' is a dead end"),
    ("next: goodbye", "next: bill", "  bill:", "'bill' is a dead end"),
    ("(現金|八達通)", "(現金|PayMe)", "PayMe", "no reading"),
    ("多謝，慢慢飲", "多謝，慢慢\U0002a700", "\U0002a700", "no reading"),
    ("gaa3 fe1", "gaa3 fe9", "fe9", "cannot be used"),
    ("next: bill", "next: bil", "next: bil", "Did you mean 'bill'?"),
    ("        goal: pay\n", "", "  pay: Pay", "'pay' cannot be reached"),
    ("example: 我畀現金", "example: 我碌卡", "我碌卡", "not among"),
    ("{count}杯", "{cuont}杯", "cuont", "Did you mean 'count'?"),
    ("(畀|用)", "(畀|用", "(畀|用", "')' is missing"),
    ("[我](畀|用)(現金|八達通)", "[我畀現金]", "[我畀現金]", "nothing at all"),
    ("+= count", "+= drink", "+= drink", "a number is needed"),
    ("+= count", "+= count / 0", "/ 0", "divides by zero"),
    ("+= count", "+= __import__('os').getpid()", "__import__", "not allowed"),
    ("+= count", "+= 9 ** 9 ** 9", "9 ** 9", "not allowed"),
    (", price: 20", "", "一共{total", "has no 'price:'"),
    ("vocabulary:", "vocabluary:", "vocabluary", "Did you mean 'vocabulary'?"),
    ("  pay: Pay", "  order: Pay", "order: Pay", "already on line"),
    ("  bill:", "\tbill:", "\tbill:", "not valid YAML"),
    ("format: 1", "format: 2", "format: 2", "reads format 1"),
    ("lang: yue", "lang: fr", "lang: fr", "'yue' for Cantonese"),
    ("lang: yue", "lang: &l yue\nauthor: *l", "author:", "aliases"),
]


@pytest.mark.parametrize(("old", "new", "place", "reason"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_is_named_with_its_line_in_every_interface_language(old, new, place, reason):
    assert old in CAFE
    text = CAFE.replace(old, new)
    report = checks.check(text.encode())
    [fault] = [fault for fault in report.faults if reason in fault.reason()]
    assert report.scene is None
    assert place in text.split("\n")[fault.line - 1]
    assert translate(fault.template, "zh-Hans") != fault.template


def test_a_condition_that_never_holds_is_a_dead_end():
    text = CAFE.replace("        next: goodbye", "        cases:\n          - {if: 1 > 2, next: goodbye}")
    assert any("'bill' is a dead end" in fault.reason() for fault in checks.check(text.encode()).faults)


@pytest.mark.parametrize(
    "saved",
    [
        CAFE.replace("\n", "\r\n").encode("utf-8-sig"),
        CAFE.encode("utf-16"),
        f"---\n{CAFE}\n...\n".encode(),
        CAFE.replace("(畀|用)(現金|八達通)", "（畀｜用）（現金｜八達通）").encode(),
        yaml.safe_dump(yaml.safe_load(CAFE), sort_keys=False).encode(),
    ],
    ids=["notepad", "utf-16", "markers", "full-width", "rewritten"],
)
def test_a_file_as_people_save_it_plays_the_same(saved):
    scene = checks.check(saved).scene
    state = play.begin(scene)
    for text in ("我要三杯咖啡", "用八達通"):
        state = play.advance(scene, state, play.interpret(scene, state, text))
    assert play.is_over(scene, state) and state.values["order"] == {"coffee": 3}


def test_the_limit_on_size_is_exact():
    full = CAFE.encode().ljust(MAX_BYTES, b"#")
    assert checks.check(full).scene
    assert "1 MB" in checks.check(full + b"#").faults[0].reason()


@pytest.mark.parametrize("lang", ["en", "yue"])
def test_a_damaged_file_is_refused_with_a_line_or_else_can_be_played(lang):
    rng, sound = random.Random(0), shipped.starter(lang)
    tokens = re.findall(r"\w+|\s+|.", sound)
    strays = [*"[](){}<>|:-#&*!'\"%\n\t\0", "//", ": ", "\n  - ", "1e999", "-1", "²", "٣", "empty", "true", "\ufeff"]
    refused = 0
    for _ in range(150):
        damaged = list(tokens)
        for _ in range(rng.choice([1, 1, 3])):
            at = rng.randrange(len(damaged))
            damaged[at : at + rng.choice([0, 1, 1, 5])] = rng.choice([[], [rng.choice(strays)], [rng.choice(tokens)]])
        text = "".join(damaged)
        report = checks.check(text.encode())
        refused += report.scene is None
        assert all(1 <= fault.line <= text.count("\n") + 2 and fault.reason() for fault in report.faults)
        assert report.faults or play.suggestions(report.scene, play.begin(report.scene))
    assert 60 < refused < 150


def random_pattern(rng, depth=0):
    """A pattern, and the regular expression that allows the same sentences."""
    if depth > 2 or rng.random() < 0.3:
        return (word := rng.choice("一二三")), word
    (first, first_rule), (second, second_rule) = random_pattern(rng, depth + 1), random_pattern(rng, depth + 1)
    return rng.choice(
        [
            (first + second, first_rule + second_rule),
            (f"({first}|{second})", f"(?:{first_rule}|{second_rule})"),
            (f"[{first}]{second}", f"(?:{first_rule})?{second_rule}"),
        ]
    )


def test_a_pattern_allows_just_what_its_regular_expression_does():
    rng = random.Random(0)
    for _ in range(300):
        source, rule = random_pattern(rng)
        pattern = patterns.parse(Node(source, 1), {}, {})
        assert re.fullmatch(rule, "".join(patterns.sample(pattern, rng)))
        for _ in range(10):
            words = rng.choices("一二三", k=rng.randint(1, 4))
            assert (patterns.match(pattern, words) is not None) == bool(re.fullmatch(rule, "".join(words)))


def test_the_example_in_the_manual_is_a_sound_scene():
    manual = (assets.ROOT.parent / "docs/scenes.md").read_text("utf-8")
    source = re.search(r"```yaml\n(format:.*?)```", manual, re.DOTALL)[1].encode()
    assert checks.check(source).faults == ()
    assert len(parse_scene(source).turns) == 3
