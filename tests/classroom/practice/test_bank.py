import json

import pytest

from classroom.practice import bank
from classroom.practice.drill import KIND_LABELS, LEVEL_LABELS, Drill, Line, key_of
from speech import scoring
from speech.languages.cantonese.text import candidates
from speech.languages.english.phones import IPA

both_languages = pytest.mark.parametrize("lang", ["en", "yue"])


def lines_of(lang):
    drills = bank.load(lang).drills.values()
    return [line for drill in drills for line in (*drill.lines, drill.question) if line]


@both_languages
def test_the_bank_has_150_different_items_and_every_level_has_the_main_kinds(lang):
    units = bank.load(lang).units
    assert len({drill.key for drill in bank.load(lang).drills.values()}) >= 150
    assert len({unit.id for unit in units}) == len(units)
    for level in LEVEL_LABELS:
        assert {unit.kind for unit in units if unit.level == level} >= KIND_LABELS.keys() - {"pair"}


@both_languages
def test_every_line_is_translated_into_the_other_interface_languages(lang):
    wanted = {"zh-Hans", "zh-Hant"} | ({"en"} if lang == "yue" else set())
    assert [line.text for line in lines_of(lang) if line.meanings.keys() != wanted] == []


def test_every_cantonese_syllable_is_a_dictionary_reading_of_its_character():
    words = [word for line in lines_of("yue") for word in scoring.read("yue", line.text, line.reading)]
    assert {(word.text, word.readings[0]) for word in words if word.readings[0] not in candidates(word.text)} == set()


def test_every_english_word_is_in_the_dictionary():
    words = [word for line in lines_of("en") for word in scoring.read("en", line.text)]
    assert {word.text for word in words if word.guessed or not word.readings} == set()


@both_languages
def test_minimal_pairs_differ_in_one_sound(lang):
    pairs = [
        (drill.line, other)
        for drill in bank.load(lang).drills.values()
        if drill.kind == "pair"
        for other in drill.others
    ]
    assert len(pairs) >= 80
    for one, other in pairs:
        ours, theirs = bank.sounds_in(lang, one), bank.sounds_in(lang, other)
        assert max((ours - theirs).total(), (theirs - ours).total()) == 1, (one.text, other.text)


def test_a_confused_tone_gets_its_own_pairs_first_and_then_sentences():
    drills = bank.targeted("yue", "tone", "5", "2")
    assert [drill.text for drill in drills[:2]] == ["史", "市"]
    assert [drill.kind for drill in drills] == ["pair"] * 4 + ["repeat"] * 4
    assert all("5" in drill.reading for drill in drills[4:])


def test_a_confused_or_dropped_english_sound_gets_its_own_pair():
    assert [drill.text for drill in bank.targeted("en", "phone", "TH", "S")[:2]] == ["think", "sink"]
    assert "played" in [drill.text for drill in bank.targeted("en", "phone", "D", "")[:2]]


def test_every_phone_and_tone_has_drills():
    assert [phone for phone in IPA if len(bank.targeted("en", "phone", phone)) < 3] == []
    assert all(len(bank.targeted("yue", "tone", tone)) == 8 for tone in "123456")


@both_languages
def test_a_drill_survives_being_stored_in_an_assignment(lang):
    for drill in bank.load(lang).drills.values():
        details = json.loads(json.dumps(drill.details))
        restored = Drill.restore(lang, drill.kind, Line(drill.text, drill.reading), details)
        assert (restored.lines, restored.question, restored.key) == (drill.lines, drill.question, drill.key)


def test_the_same_words_have_the_same_key():
    assert key_of("en", "Good morning.") == key_of("en", " good  MORNING") != key_of("en", "Good evening")
