"""The review queue, the level, the day's set and progress over time."""

from datetime import date, timedelta

import pytest

from classroom.practice import bank, daily, progress, review
from classroom.practice.history import Mark, Spoken

START = date(2026, 3, 2)


def day(number):
    return START + timedelta(number)


def said(on, *verdicts, heard="2"):
    """The word 買, once for each verdict on its tone."""
    units = [{"kind": "tone", "expected": "5", "heard": heard, "verdict": verdict} for verdict in verdicts]
    return Spoken(
        7, day(on), [{"text": "買", "reading": "maai5", "verdict": unit["verdict"], "units": [unit]} for unit in units]
    )


def mark(on, score, key="a", scorer="1"):
    return Mark(day(on), key, score, scorer)


def marks_at(level, score, count=12):
    drills = [drill for drill in bank.load("en").drills.values() if drill.level == level]
    return [mark(0, score, drill.key) for drill in drills[:count]]


def test_a_wrong_word_returns_at_growing_intervals_until_it_has_held():
    attempts, days = [said(0, "wrong")], []
    while cards := review.queue(attempts):
        days.append((cards[0].due - START).days)
        attempts.append(said(days[-1], "good"))
    assert days == [1, 3, 7, 15, 31]


def test_cramming_does_not_move_a_word_on_and_a_slip_starts_it_again():
    [card] = review.queue([said(0, "wrong"), said(0, "good"), said(1, "good"), said(1, "good"), said(2, "good")])
    assert (card.step, card.due) == (1, day(3))
    [card] = review.queue([said(0, "wrong"), said(1, "good"), said(3, "wrong")])
    assert (card.step, card.due) == (0, day(4))


def test_a_sound_is_queued_for_a_habit_but_not_for_a_few_slips_among_many():
    def sounds(attempt):
        return [(card.kind, card.name, card.heard) for card in review.queue([attempt]) if card.kind != "word"]

    assert sounds(said(0, "wrong", "wrong", "good")) == [("tone", "5", "2")]
    assert sounds(said(0, "wrong")) == []
    assert sounds(said(0, "wrong", "wrong", *["good"] * 18)) == []


def test_the_day_begins_with_what_is_due_and_is_filled_from_the_level():
    cards = review.queue([said(0, "wrong", "wrong")])
    assert {drill.level for drill in daily.choose("yue", 3, [], cards, day(0))} == {3}
    drills = daily.choose("yue", 3, [], cards, day(1))
    assert [drill.text for drill in drills[:3]] == ["史", "市", "買"]
    assert (drills[2].ref, drills[2].reading) == ("word:7.1", "maai5")
    assert len({drill.key for drill in drills}) == daily.GOAL


def test_what_was_said_today_or_mastered_makes_room_for_new_drills():
    first = {drill.key for drill in daily.choose("en", 1, [], [], day(0))}
    for score, today in ((40, day(0)), (95, day(5))):
        marks = [mark(0, score, key) for key in first]
        assert not first & {drill.key for drill in daily.choose("en", 1, marks, [], today)}


@pytest.mark.parametrize("lang", ["en", "yue"])
def test_there_is_a_full_set_even_when_the_whole_bank_was_said_today(lang):
    marks = [mark(0, 99, drill.key) for drill in bank.load(lang).drills.values()]
    assert len(daily.choose(lang, 4, marks, [], day(0))) == daily.GOAL


def test_the_level_follows_a_dozen_different_drills():
    assert daily.level_from("en", marks_at(1, 90, count=11)) == 1
    assert daily.level_from("en", marks_at(1, 90, count=1) * 30) == 1
    assert daily.level_from("en", marks_at(1, 90, count=30)) == 2
    assert daily.level_from("en", marks_at(1, 90) + marks_at(2, 70)) == 2
    assert daily.level_from("en", marks_at(1, 90) + marks_at(2, 30)) == 1
    assert daily.level_from("en", marks_at(1, 10)) == 1


def test_a_streak_lasts_until_a_whole_day_is_missed():
    marks = [mark(0, 80), mark(2, 80), mark(3, 80), mark(3, 80)]
    assert [(each.today, each.streak) for each in (progress.habit(marks, day(n)) for n in (3, 4, 5))] == [
        (2, 2),
        (0, 2),
        (0, 0),
    ]


def test_a_new_scorer_never_looks_like_learning():
    marks = [mark(0, 50), mark(0, 60), mark(1, 90, scorer="2")]
    assert progress.trend(marks, day(1)) == [[(day(0), 55)], [(day(1), 90)]]
    assert progress.gain(marks) is None


def test_a_gain_compares_first_tries_at_the_same_drill():
    marks = [mark(0, 50), mark(0, 95), mark(0, 20, key="once"), mark(4, 70), mark(4, 99)]
    assert progress.gain(marks) == progress.Gain(drills=1, before=50, after=70)
