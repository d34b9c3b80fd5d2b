import html
import re
from xml.etree import ElementTree

from classroom.web.feedback import feedback_html, focus_of
from classroom.web.notation import Notation
from classroom.web.tone_chart import height_of, tone_chart
from speech.result import Word
from tests.support.results import result, word

SVG = "{http://www.w3.org/2000/svg}"
THINK, SINK = "TH IH1 NG K", "S IH1 NG K"


def text_of(scored, notation, locale="en"):
    page = feedback_html(scored, notation, locale, score=scored.scores["overall"], audio_url="/audio")
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())


def test_a_repeated_error_goes_before_a_single_one():
    scored = result(word("very", "V EH1 R IY0", "W EH1 R IY0"), word("think", THINK, SINK), word("think", THINK, SINK))
    focus = focus_of(scored, Notation("en"), "en")
    assert (focus.index, focus.unit.expected) == (1, "TH")
    assert "/s/" in focus.advice and "/θ/" in focus.advice


def test_skipped_words_come_first_and_delivery_last():
    skipped = Word("so", "S OW1", None, None, None, "omitted")
    wrong, stressed = word("think", THINK, SINK), word("hotel", "HH OW0 T EH1 L", stress="wrong")
    fine, later = word("I", "AY1"), word("do", "D UW1", at=1.5)
    habits = {"pauses": ((0.3, 1.5),), "monotone": True}

    def advice(*words, **delivery):
        return focus_of(result(*words, **delivery), Notation("en"), "en").advice

    assert "Not heard: “so”" in advice(stressed, wrong, skipped, **habits)
    assert "/θ/" in advice(stressed, wrong, **habits)
    assert "/hoʊˈtɛl/" in advice(stressed, later, **habits)
    assert "You stopped after “I”" in advice(fine, later, **habits)
    assert "one note" in advice(fine, later, monotone=True)


def test_a_pause_at_a_comma_is_no_fault_and_a_low_score_is_never_praised():
    words = word("Yes", "Y EH1 S"), word("do", "D UW1", at=1.5)
    assert focus_of(result(*words, pauses=((0.3, 1.5),)), Notation("en"), "en", frozenset({0})) is None
    assert "Well said" in text_of(result(*words), Notation("en"))
    assert "Well said" not in text_of(result(*words, overall=55), Notation("en"))


def test_english_feedback_shows_what_was_heard_and_the_delivery():
    words = word("think", THINK, SINK), word("cats", "K AE1 T S", "K AE1 T -", at=1.5)
    text = text_of(result(*words, pauses=((0.3, 1.5),), monotone=True), Notation("en"))
    for shown in ("θ s ✕ 20", "s ∅ ✕ 20", "‖ 1.2 s", "112 words correct per minute", "Pauses: 1", "Monotone"):
        assert shown in text


def test_a_wrong_tone_is_named_in_the_readers_notation_and_language():
    scored = result(word("買", "maai5", "maai6"), word("雀", "zoek3"))
    plain = text_of(scored, Notation("yue"))
    assert "Tone 5 low rising 6 low level ✕" in plain and "zoek3" in plain and "中入" not in plain
    other = text_of(scored, Notation("yue", "yale", nine_tone_labels=True), "zh-Hant")
    assert "先改這一處 買 máaih" in other and "jeuk 8 中入" in other and "聲母 j j" in other


def test_the_chart_draws_the_spoken_pitch_over_the_target():
    chart = ElementTree.fromstring(tone_chart([word("<買>", "maai5", "maai6")]))
    heights = {
        line.get("class"): [float(point.split(",")[1]) for point in line.get("points").split()]
        for line in chart.iter(f"{SVG}polyline")
    }
    assert heights == {"target": [height_of(2), height_of(3)], "spoken": [height_of(2), height_of(2)]}
    assert height_of(5) < height_of(1) < height_of(-9) < float(chart.get("viewBox").split()[3])
    assert [each.text for each in chart.iter(f"{SVG}text")] == [*"12345", "<買>", "maai5 ✕"]
    assert not tone_chart([word("think", THINK)])


def test_advice_and_stress_are_written_as_the_reader_writes_them():
    scored = result(word("雀", "zoek3", "coek3"))
    assert "You said ch; 雀 has j:" in text_of(scored, Notation("yue", "yale"))
    assert "You said c; 雀 has z:" in text_of(scored, Notation("yue"))
    readings = ["IH0 K S P L EY1 N", "AH0 CH IY1 V", "B IH0 G IH1 N", "AE1 P AH0 L", "AE0 T L AE1 N T IH0 K", "K AE1 T"]
    assert list(map(Notation("en").reading, readings)) == ["ɪkˈspleɪn", "əˈtʃiv", "bɪˈɡɪn", "ˈæpəl", "ætˈlæntɪk", "kæt"]
