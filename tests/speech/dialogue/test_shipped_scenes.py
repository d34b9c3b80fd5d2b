"""The eight scenes, played by their words."""

import random

import pytest

from speech.dialogue import checks, patterns, play, readings, shipped
from speech.dialogue.lines import fill
from speech.dialogue.loading import parse_scene
from tests.support.scenes import MORNING_TEA

SCENES = {name: parse_scene(source) for name, source in shipped.sources().items()}
every_scene = pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)


def after(name, *texts):
    scene = SCENES[name]
    state = play.begin(scene)
    for text in texts:
        meaning = play.interpret(scene, state, text)
        assert meaning, f"{text} is not understood at {state.turn}"
        state = play.advance(scene, state, meaning)
    return state


def reply(state, version="text"):
    return " ".join(line[version] for line in state.said)


def test_there_are_four_scenes_in_each_language_under_their_own_ids():
    assert sorted(scene.lang for scene in SCENES.values()) == ["en"] * 4 + ["yue"] * 4
    assert all(name == scene.id for name, scene in SCENES.items())


@pytest.mark.parametrize(
    "source", [*shipped.sources().values(), *(shipped.starter(lang).encode() for lang in ("en", "yue"))],
    ids=[*SCENES, "starter-en", "starter-yue"],
)  # fmt: skip
def test_a_shipped_file_has_no_faults(source):
    assert [str(fault) for fault in checks.check(source).faults] == []


@every_scene
def test_the_examples_alone_lead_to_the_end_with_every_goal(scene):
    """A beginner who only reads what is shown can do all that the scene asks, in eight answers or more."""
    rng = random.Random(0)
    for _ in range(200):
        state, answers = play.begin(scene), 0
        while not play.is_over(scene, state) and answers < 60:
            text = rng.choice(play.suggestions(scene, state)).example["text"]
            state, answers = play.advance(scene, state, play.interpret(scene, state, text)), answers + 1
        if play.is_over(scene, state) and set(state.goals) == set(scene.goals):
            break
    assert play.is_over(scene, state) and set(state.goals) == set(scene.goals)
    assert answers >= 8


@every_scene
def test_free_wording_reaches_every_turn_and_every_reply_is_translated_and_readable(scene):
    rng, visited, said = random.Random(0), set(), {}
    state = play.begin(scene)
    for _ in range(600):
        answer = rng.choice(play.open_answers(scene, state))
        text = patterns.join(patterns.sample(play.grammar(scene, [answer]), rng))
        state = play.advance(scene, state, play.interpret(scene, state, text))
        visited |= set(state.visits)
        said |= {line["text"]: line for line in state.said}
        if play.is_over(scene, state):
            state = play.begin(scene)
    assert visited == set(scene.turns)
    versions = {"text", "zh"} | ({"en"} if scene.lang == "yue" else set())
    for line in [*said.values(), *(fill(scene, entry) for entry in scene.vocabulary)]:
        assert set(line) == versions, line
        assert all(word.readings for word in readings.read(scene, line["text"])), line


@every_scene
def test_a_scene_has_eight_turns_real_branches_and_a_vocabulary(scene):
    onward = [
        {outcome.next for answer in turn.answers for outcome in answer.outcomes} - {None}
        for turn in scene.turns.values()
    ]
    assert sum(not turn.ends for turn in scene.turns.values()) >= 8
    assert sum(len(targets) > 1 for targets in onward) >= 2
    assert len(scene.vocabulary) >= 12


def test_morning_tea_adds_up_after_a_change_of_mind():
    at_the_bill = after("morning-tea", *MORNING_TEA[:-2])
    assert at_the_bill.values["order"] == {"har_gow": 2, "rice_rolls": 1}
    assert "一共一百一十蚊" in reply(at_the_bill)
    assert "110 dollars" in reply(at_the_bill, "en")
    assert set(after("morning-tea", *MORNING_TEA).goals) == set(SCENES["morning-tea"].goals)


@pytest.mark.parametrize(
    ("texts", "order"),
    [
        (["蝦餃兩籠唔該"], {"har_gow": 2}),
        (["唔該嚟籠燒賣啦"], {"siu_mai": 1}),
        (["我哋想要三籠蝦餃同埋一碟蛋撻"], {"har_gow": 3, "egg_tarts": 1}),
        (["要兩籠蝦餃", "蝦餃改做四籠"], {"har_gow": 4}),
        (["要兩籠蝦餃", "蝦餃換做鳳爪"], {"chicken_feet": 2}),
        (["要兩籠蝦餃", "唔要燒賣"], {"har_gow": 2}),
        (["要兩籠蝦餃", "再講一次"], {"har_gow": 2}),
    ],
)
def test_an_order_can_be_put_and_changed_in_many_ways(texts, order):
    assert after("morning-tea", *MORNING_TEA[:3], *texts).values["order"] == order


def test_the_market_gives_the_right_change():
    texts = ("有冇菜心", "兩斤", "加多斤半番茄", "夠喇", "我唔識煮", "可唔可以平啲", "要一個膠袋", "畀一百蚊你")
    # 2 × 16 + 1.5 × 14 is 53; 5 off; 1 for the bag.
    assert "找返五十一蚊" in reply(after("wet-market", *texts))


def test_a_negotiated_discount_is_in_the_total():
    texts = (
        *("We are interested in backpacks", "We need two thousand units", "That's too expensive"),
        *("How about twenty percent", "Can we meet halfway", "Letter of credit", "Within thirty days"),
    )
    assert "18400" in reply(after("price-negotiation", *texts), "zh")


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("morning-tea", "燒賣腸粉", "siu1 maai2 coeng2 fan2"),
        ("morning-tea", "皮蛋蛋撻", "pei4 daan2 daan6 taat1"),
        ("wet-market", "平啲", "peng4 di1"),
        ("renting-a-flat", "我想問下邊區", "ngo5 soeng2 man6 haa5 bin1 keoi1"),
        ("travelling", "旅行直行", "leoi5 hang4 zik6 haang4"),
        ("travelling", "上晝上山頂", "soeng6 zau3 soeng5 saan1 deng2"),
    ],
)
def test_characters_of_several_readings_are_read_as_the_scene_means_them(name, text, expected):
    assert " ".join(word.readings[0] for word in readings.read(SCENES[name], text)) == expected
