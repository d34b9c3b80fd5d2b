"""Splits English text as teachers type it into words, each with the wordings in which it may be said.

A wording is lower-case words with spaces between; a letter said by its name has a full stop after it.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from speech.languages.english import lexicon, numbers
from speech.languages.english.numbers import NUMBER, Wordings, joined


@dataclass(frozen=True)
class Token:
    text: str
    wordings: tuple[str, ...]
    """Empty for what is not English."""
    punctuation: str = ""


_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_ABBREVIATIONS = {
    "mr": "mister", "mrs": "missus", "ms": "ms", "dr": "doctor|drive", "prof": "professor", "st": "street|saint",
    "rd": "road", "ave": "avenue", "mt": "mount", "jr": "junior", "sr": "senior", "ltd": "limited",
    "inc": "incorporated|ink", "corp": "corporation|corp", "dept": "department", "approx": "approximately",
    "etc": "et cetera", "vs": "versus", "e.g": "for example|e. g.", "i.e": "that is|i. e.",
    "tel": "telephone", "qty": "quantity", "feb": "february", "apr": "april", "aug": "august", "sep": "september",
    "sept": "september", "oct": "october", "nov": "november", "dec": "december", "tue": "tuesday", "thu": "thursday",
    "fri": "friday", "ii": "two|the second", "iii": "three|the third", "viii": "eight|the eighth",
}  # fmt: skip
# These are also words, so they count as abbreviations only with a capital and a full stop, and keep the word's reading.
_ALSO_WORDS = {
    "co": "company", "fig": "figure", "jan": "january", "mar": "march", "jun": "june", "jul": "july", "mon": "monday",
    "wed": "wednesday", "sat": "saturday", "sun": "sunday",
}  # fmt: skip
_SYMBOLS = {
    "&": "and",
    "@": "at",
    "+": "plus",
    "=": "equals",
    "×": "times|by",
    "÷": "divided by",
    "%": "percent",
    "±": "plus or minus",
}
_MOST_WORDINGS = 24
_LONGEST_PART = 45
_LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ"
_END = rf"(?![{_LETTERS}\d]|['-][a-z])"
_MONTH = "(?i:" + "|".join(f"{month[:3]}(?:{month[3:]})?" for month in _MONTHS) + "|sept)"
_UNIT = "|".join(map(re.escape, sorted(numbers.UNITS, key=len, reverse=True)))
_SIGN = "|".join(map(re.escape, numbers.CURRENCIES))


def _letters(text: str) -> str:
    return " ".join(f"{letter}." for letter in text.lower() if letter.isalpha())


def _clock(hours: str, minutes: str | None, half: str | None) -> Wordings:
    if not half:
        return numbers.time(hours, minutes or "00")
    wordings = numbers.time(hours, minutes or "00")
    wordings.sort(key=lambda wording: "o'clock" in wording)
    later = ["in the morning"] if half in "aA" else ["in the afternoon", "in the evening"]
    return joined(wordings, [f"{half.lower()}. m.", *later])


def _day(figures: str) -> Wordings:
    return joined(["", "the"], numbers.ordinal(figures)[:1]) + numbers.number(figures)[:1]


def _date(year: str, *days_and_months: tuple[str, str]) -> Wordings:
    """Figures do not say which is the day, so either order passes."""
    dates = [(day, _MONTHS[int(month) - 1]) for day, month in days_and_months if 1 <= int(month) <= 12]
    orders = [
        order
        for day, month in dates
        for order in joined([month], _day(day)[:2]) + joined(_day(day)[1::-1], [f"of {month}"])
    ]
    return joined(orders, numbers.number(year)[:2])


def _range(low: str, high: str, unit: str | None) -> Wordings:
    upper = numbers.measure(high, unit) if unit else numbers.number(high)
    as_range = joined(numbers.number(low)[:1], ["to", ""], upper[:3])
    return as_range if unit or len(low) < 3 else as_range + numbers.digits(low + high)


def _version(prefix: str, figures: str) -> Wordings:
    parts = " point ".join(numbers.number(part)[0] for part in figures.split("."))
    return joined(["version", "v."] if prefix else [""], [parts])


def _address(text: str) -> Wordings:
    marks = {"@": "at", ".": "dot", "/": "slash", "_": "underscore", "-": "dash", "www": "w. w. w."}
    return [" ".join(marks.get(part) or _compound(part)[0] for part in re.findall(r"[a-z\d]+|.", text.lower()))]


def _compound(text: str, *, shouted: bool = False) -> Wordings:
    """Letters, figures and hyphens: "well-known", "COVID-19", "A4"."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    parts = re.findall(r"\d+(?:st|nd|rd|th)\b|\d+|[A-Za-z]+(?:'[A-Za-z]+)*", plain)
    wordings = [""]
    for part in parts:
        if len(part) > _LONGEST_PART:
            return []
        if part[0].isdigit():
            ways = numbers.number(part) if part.isdigit() else numbers.ordinal(part[:-2])
        elif len(part) == 1 and len(parts) > 1:
            ways = [_letters(part), part.lower()]
        else:
            ways = _word(part, shouted=shouted)
        wordings = joined(wordings, list(dict.fromkeys(ways)))[:_MOST_WORDINGS]
    return wordings if parts else []


def _word(word: str, *, shouted: bool) -> Wordings:
    lower = word.lower()
    if lower in _ABBREVIATIONS:
        return _ABBREVIATIONS[lower].split("|")
    capitals = re.fullmatch("([A-Z]{2,6})('?s)?", word)
    if not capitals or (shouted and lexicon.is_known(lower)):
        return [lower]
    spelled = _letters(capitals[1]) + ("'s" if capitals[2] else "")
    if len(capitals[1]) > 3 and re.search("[AEIOU]", word[1:]):
        return [lower] if lexicon.is_known(lower) else [lower, spelled]
    # "US" and "IT" are letters; "NOT" is a word said with force.
    if lower in ("us", "it", "who", "led") or not lexicon.is_known(lower):
        return [spelled, lower]
    return [lower, spelled]


_RULES: list[tuple[str, Callable[..., Wordings]]] = [
    (r"([\w.-]{1,64}@[\w-]{1,64}(?:\.[a-z]{2,9}){1,3}|[\w.-]{1,64}\.(?:com|org|net|edu|gov)(?:\.[a-z]{2})?)\b", _address),
    (rf"({_SIGN}) ?({NUMBER})(?: ?((?i:thousand|[mb]illion|trillion|k|m|bn))\b)?", numbers.money),
    (r"(1[0-2]|0?\d)(?:[:.]([0-5]\d))? ?([apAP])(?:\.[mM]\.?|[mM]\b)", _clock),
    (r"(2[0-4]|[01]?\d):([0-5]\d)(?!\d)()", _clock),
    (r"(\d{4})[-/](0?[1-9]|1[0-2])[-/](\d\d?)(?!\d)", lambda year, month, day: _date(year, (day, month))),
    (r"(\d\d?)/(\d\d?)/(\d{4})(?!\d)", lambda a, b, year: _date(year, (a, b), (b, a))),
    (rf"(\d\d?)(?:st|nd|rd|th)?(?= {_MONTH}\b)", lambda day: joined(_day(day), ["of", ""])),
    (rf"(\d{{1,9}})(?:st|nd|rd|th){_END}", lambda n: joined(["", "the"], numbers.ordinal(n))),
    (rf"(\d\d\d0|[2-9]0)'s{_END}|(\d\d\d0)s{_END}", lambda a, b: numbers.decade(a or b)),
    (rf"([2-9]0)s{_END}", lambda n: numbers.decade(n) + numbers.measure(n, "s")),
    (r"(\d{1,3})[/⁄]([1-9]\d{0,2})(?!\d)", numbers.fraction),
    (r"(\d{2,5}(?:-\d{2,5}){2,4})(?!\d)", numbers.digits),
    (rf"({NUMBER})[-–~]({NUMBER})(?: ?({_UNIT}))?{_END}", _range),
    (rf"(?<![\w)])[-−]({NUMBER})(?: ?({_UNIT}){_END})?",
     lambda n, unit: joined(["minus", "negative"], numbers.measure(n, unit) if unit else numbers.quantity(n))),
    (rf"({NUMBER}) ?({_UNIT})(?:(?<=%)|{_END})", numbers.measure),
    (r"([vV](?=\d+\.\d)|(?=\d+\.\d+\.\d))(\d+(?:\.\d+){1,5})", _version),
    (rf"({NUMBER})(?![{_LETTERS}\d]|-[{_LETTERS}])", numbers.number),
    (r"(?:No\.|#)(?= ?\d)", lambda: ["number"]),
    (rf"((?i:{'|'.join(map(re.escape, _ABBREVIATIONS))}))\.", lambda word: _ABBREVIATIONS[word.lower()].split("|")),
    (rf"({'|'.join(map(str.title, _ALSO_WORDS))})\.", lambda word: [_ALSO_WORDS[word.lower()], word.lower()]),
    (rf"((?:[A-Za-z]\.){{2,6}}|[A-Za-z](?:\.[A-Za-z]){{1,5}}{_END})", lambda text: [_letters(text)]),
    (rf"([{''.join(_SYMBOLS)}])", lambda symbol: _SYMBOLS[symbol].split("|")),
]  # fmt: skip
_PATTERNS = [(re.compile(pattern, re.ASCII), wordings) for pattern, wordings in _RULES]
_COMPOUND = re.compile(rf"[{_LETTERS}0-9]+(?:['-][{_LETTERS}0-9]+)*")
_FOREIGN = re.compile(rf"[^\W{_LETTERS}0-9_]+")
_AFTER_MONTH = re.compile(rf"{_MONTH}\.?")
_TYPOGRAPHY = str.maketrans("‘’ʼ`´‐‑", "'''''--", "\u00ad\u200b\ufeff")


def tokenise(text: str) -> list[Token]:
    # A space before ½, or 1½ would become 11/2.
    text = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " and ", text.translate(_TYPOGRAPHY)))
    tokens: list[Token] = []
    for found in _scan(text):
        if isinstance(found, str):
            if tokens and not found.isspace():
                tokens[-1] = replace(tokens[-1], punctuation=tokens[-1].punctuation + found)
        elif tokens and re.fullmatch("[0-9]{1,2}", found.text) and _AFTER_MONTH.fullmatch(tokens[-1].text):
            tokens.append(Token(found.text, tuple(_day(found.text))))
        else:
            tokens.append(found)
    return tokens


def _scan(text: str) -> Iterator[Token | str]:
    """Tokens, and the single characters between them."""
    shouted = text.isupper() and " " in text.strip()
    at = 0
    while at < len(text):
        match, wordings = None, []
        for pattern, say in _PATTERNS:
            if match := pattern.match(text, at):
                wordings = say(*match.groups())
                break
        if not match and (match := _COMPOUND.match(text, at)):
            wordings = _compound(match[0], shouted=shouted)
        if match := match or _FOREIGN.match(text, at):
            yield Token(match[0], tuple(dict.fromkeys(wordings))[:_MOST_WORDINGS])
            at = match.end()
        else:
            yield text[at]
            at += 1
