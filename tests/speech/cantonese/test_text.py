"""Cantonese text as teachers type it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speech.errors import TextError
from speech.languages.cantonese.text import candidates, jyutping, numerals, read

quick = settings(max_examples=150, derandomize=True, deadline=None)
syllables = st.tuples(*map(st.sampled_from, (jyutping.INITIALS, jyutping.FINALS[:-2], jyutping.TONES)))


def said(text, reading=None):
    return " ".join(word.readings[0] if word.readings else f"<{word.text}>" for word in read(text, reading))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("銀行行長", "ngan4 hong4 hong4 zoeng2"),
        ("银行行长", "ngan4 hong4 hong4 zoeng2"),
        ("两只猫", "loeng5 zek3 maau1"),
        ("只有一只", "zi2 jau5 jat1 zek3"),
        ("头发", "tau4 faat3"),
        ("𨋢壞咗", "lip1 waai6 zo2"),
        ("人々", "jan4 jan4"),
        ("①你好", "nei5 hou2"),
        ("\ufeff⼤\u200b人", "daai6 jan4"),
        ("我用iPhone打電話！", "ngo5 jung6 <iPhone> daa2 din6 waa2"),
        ("A4紙", "<A4> zi2"),
        ("Nei5hou2, ｍ４ goi¹", "nei5 hou2 m4 goi1"),
        ("din6 waa6*2, sik9 faan6", "din6 waa2 sik6 faan6"),
        ("一行（hong4）字", "jat1 hong4 zi6"),
        ("1/2", "ji6 fan6 zi1 jat1"),
    ],
)
def test_text_is_read(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(("25蚊", "二十五蚊"), ("２５蚊", "二十五蚊"), ("$3.5", "三個半"), ("$10.50", "十個半"), ("$0.2", "兩毫")),
        *(("$2", "兩蚊"), ("12$", "十二蚊"), ("HK$2,500", "兩千五百蚊"), ("US$5", "五美金"), ("1010", "一千零一十")),
        *(
            ("2個", "兩個"),
            ("12個", "十二個"),
            ("第2課", "第二課"),
            ("2樓", "二樓"),
            ("2兩", "二兩"),
            ("星期2", "星期二"),
        ),
        *(("2024年3月2日", "二零二四年三月二日"), ("2日", "兩日"), ("2:05", "兩點零五分"), ("2-3個", "兩至三個")),
        *(("50%", "百分之五十"), ("2.5kg", "二點五公斤"), ("-3℃", "零下三度"), ("9876 5432", "九八七六五四三二")),
    ],
)
def test_numerals_are_said_as_in_a_market(text, expected):
    assert "".join(word.text for word in read(text)) == expected


@quick
@given(st.integers(0, 10**12 - 1))
def test_a_spelled_number_adds_up_to_itself(number):
    done = group = digit = 0
    for char in numerals.cardinal(number, counting=True).replace("兩", "二"):
        if char in "十百千":
            group, digit = group + (digit or 1) * 10 ** ("十百千".index(char) + 1), 0
        elif char in "萬億":
            done, group, digit = done + (group + digit) * (10**4 if char == "萬" else 10**8), 0, 0
        else:
            digit = "零一二三四五六七八九".index(char)
    assert done + group + digit == number


def test_a_polyphone_is_flagged_and_can_be_overridden():
    [word] = read("行")
    assert word.guessed and {"hang4", "haang4", "hong4"} <= set(candidates("行"))
    [word] = read("行", "hong4/hong2")
    assert (word.text, word.readings, word.guessed) == ("行", ("hong4", "hong2"), False)


def test_every_accepted_reading_is_kept_and_no_other():
    assert [word.readings for word in read("中文")] == [("zung1",), ("man4", "man2")]
    assert [word.readings for word in read("買")] == [("maai5",)]


def test_a_reading_may_say_figures_and_foreign_words_in_its_own_way():
    assert said("要25蚊", "jiu3 jaa6 ng5 man1") == "jiu3 jaa6 ng5 man1"
    assert said("OK啦", "ou1 kei1 laa1") == "ou1 kei1 laa1"
    assert said("OK啦", "laa1") == said("OK啦", "OK laa1") == "<OK> laa1"


def test_marks_stay_with_the_word_before_them():
    assert [word.punctuation for word in read("「好，去？」")] == ["，", "？」"]


@pytest.mark.parametrize(
    ("text", "reading", "cause"),
    [
        ("maai7", None, "'maai7' is not a Jyutping syllable"),
        ("nei hou2", None, "'nei' needs a tone"),
        ("你好", "nei5", "1 syllables, but the text has 2"),
        ("你好", "nei5 hxu2", "'hxu2' is not"),
        ("hello！", None, "nothing to say"),
        ("", None, "nothing to say"),
        ("好" * 5001, None, "5,000 characters"),
    ],
)
def test_a_slip_is_named(text, reading, cause):
    with pytest.raises(TextError, match=cause):
        read(text, reading)


def test_yale():
    reading = "maai5 cung1 zoeng3 jyut6 seoi2 m4 ng5 gaa1 jau4"
    assert jyutping.romanise(reading, "yale") == "máaih chūng jeung yuht séui m̀h ńgh gā yàuh"


@quick
@given(st.lists(syllables, min_size=1, max_size=8), st.sampled_from(["", " ", "\u3000", ", ", "\r\n"]))
def test_any_jyutping_reads_as_itself(parts, separator):
    written = ["".join(each) for each in parts]
    assert said(separator.join(written)).split() == written
    assert [jyutping.split(each) for each in written] == parts


_PIECES = [
    *("nei5", "m4", "waa6*2", "sik9", "gwong", "OK", "A4", "é", "'", "/", "*", "-", "(", ")", "（", " ", "\n", "\0"),
    *("行", "两", "卅", "𨋢", "々", "〇", "\U0003134a", "\ud800", "\u0301", "²", "٣", "①", "½", "😀", "？"),
    *("0", "2", "19", "2024", "9" * 30, ".", ",", ":", "$", "%", "℃", "萬", "月", "年"),
]
noise = st.lists(st.sampled_from(_PIECES) | st.text(max_size=2), max_size=12).map("".join)


@settings(quick, max_examples=800)
@given(noise, st.none() | noise)
def test_any_text_gives_valid_syllables_or_a_clear_error(text, reading):
    try:
        prompt = read(text, reading)
    except TextError as error:
        assert "\n" not in str(error)
        return
    readings = [each for word in prompt for each in word.readings]
    assert readings and all(map(jyutping.is_syllable, readings))


@pytest.mark.parametrize("piece", ["9", "a", "a1", "(a1", "1,000", "$", "卅", "行", "2-", "a1/"])
def test_the_longest_text_is_read_whatever_it_repeats(piece):
    assert said(("好 " + piece * 5000)[:4998] + " 好").endswith("hou2")
