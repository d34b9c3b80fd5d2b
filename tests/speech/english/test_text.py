import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speech.errors import TextError
from speech.languages.english import phones
from speech.languages.english.tokens import tokenise
from speech.scoring import read


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("8:00", "eight o'clock"), ("8:00", "eight"), ("7:45", "a quarter to eight"), ("9:05", "nine oh five"),
        ("3pm", "three p. m."), ("$3.50", "three dollars fifty"), ("$3.50", "three dollars and fifty cents"),
        ("£1", "one pound"), ("HK$20", "twenty dollars"), ("1984", "nineteen eighty four"),
        ("2024", "twenty twenty four"), ("2024", "two thousand and twenty four"), ("1990s", "nineteen nineties"),
        ("1,200", "twelve hundred"), ("105", "a hundred and five"), ("3.14", "three point one four"),
        ("21st", "twenty first"), ("50%", "fifty percent"), ("5 km", "five kilometers"), ("220V", "two hundred twenty volts"),
        ("-5°C", "minus five degrees celsius"), ("3/4", "three quarters"), ("10-15", "ten to fifteen"),
        ("Dr.", "doctor"), ("e.g.", "for example"), ("USB", "u. s. b."), ("NASA", "nasa"), ("don’t", "don't"),
        ("well-known", "well known"), ("COVID-19", "covid nineteen"), ("café", "cafe"), ("&", "and"),
    ],
)  # fmt: skip
def test_what_is_typed_may_be_said_so(typed, said):
    (token,) = tokenise(typed)
    assert token.text == typed.replace("’", "'")
    assert said in token.wordings


def test_capitals_and_curly_quotes_change_no_reading():
    plain, dressed = read("en", "he said it's not far"), read("en", "“HE SAID — IT’S NOT FAR!”")
    assert [word.readings for word in plain] == [word.readings for word in dressed]


@pytest.mark.parametrize(
    ("word", "accepted"),
    [
        ("tomato", ["T AH M EY T OW", "T AH M AA T OW"]),
        ("either", ["IY DH ER", "AY DH ER", "AY DH AH"]),
        ("bath", ["B AE TH", "B AA TH"]),
        ("car", ["K AA R", "K AA"]),
        ("read", ["R IY D", "R EH D"]),
    ],
)
def test_american_and_british_readings_are_accepted(word, accepted):
    assert set(map(phones.sounds, accepted)) <= set(map(phones.sounds, read("en", word)[0].readings))


def test_an_unknown_word_gets_a_reading_that_can_be_overridden():
    known, guessed = read("en", "the servomotorized")
    assert (known.guessed, guessed.guessed) == (False, True)
    assert guessed.readings[0].startswith("S ER")
    assert read("en", "the servomotorized", "* | s er1 v ow") == (known, type(known)("servomotorized", ("S ER1 V OW",)))


def test_chinese_in_the_text_is_left_without_a_reading():
    assert [bool(word.readings) for word in read("en", "I like 點心 a lot")] == [True, True, False, True, True]


@pytest.mark.parametrize(
    ("text", "reading", "cause"),
    [
        ("we call", "W IY0", "2 words but the reading has 1"),
        ("we", "W EE", "'EE' .* not an ARPAbet phone"),
        ("?!", None, "no words"),
        ("a " * 2_501, None, "limit is 5,000"),
    ],
)
def test_a_text_that_cannot_be_read_names_its_cause(text, reading, cause):
    with pytest.raises(TextError, match=cause):
        read("en", text, reading)


PIECES = st.sampled_from([*"0123456789:.,$%-/' ½²٣é點@|\n", "am", "km", "th", "May", "No.", "US", "we", "'s", "000"])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(PIECES | st.characters(), max_size=12).map("".join))
def test_any_text_reads_as_known_phones_or_is_refused(text):
    with contextlib.suppress(TextError):
        assert all(phones.sounds(reading) for word in read("en", text) for reading in word.readings)
