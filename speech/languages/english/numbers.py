"""The ways in which figures are read aloud. Each function gives every accepted wording, the usual one first."""

import re
from itertools import product

Wordings = list[str]

NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
CURRENCIES = {
    "HK$": ("hong kong dollar", "cent"),
    "US$": ("u. s. dollar", "cent"),
    "$": ("dollar", "cent"),
    "£": ("pound", "pence"),
    "€": ("euro", "cent"),
    "¥": ("yuan", "fen"),
}
UNITS = {
    "%": "percent", "°C": "degree# celsius|degree# centigrade|degree#", "°F": "degree# fahrenheit|degree#",
    "°": "degree#", "km/h": "kilometer# per hour|kilometer# an hour", "mph": "mile# per hour|mile# an hour|m. p. h.",
    "m/s": "meter# per second", "m2": "square meter#", "m3": "cubic meter#", "km": "kilometer#", "cm": "centimeter#",
    "mm": "millimeter#", "m": "meter#|million", "kg": "kilogram#|kilo#", "mg": "milligram#", "g": "gram#", "t": "ton#",
    "ml": "milliliter#", "mL": "milliliter#", "l": "liter#", "L": "liter#", "lb": "pound#", "lbs": "pound#",
    "oz": "ounce#", "ft": "feet|foot", "h": "hour#", "hr": "hour#", "hrs": "hour#", "min": "minute#", "mins": "minute#",
    "sec": "second#", "s": "second#", "ms": "millisecond#", "V": "volt#", "kV": "kilovolt#", "mA": "milliamp#",
    "W": "watt#", "kW": "kilowatt#", "kWh": "kilowatt hour#", "Hz": "hertz", "kHz": "kilohertz", "MHz": "megahertz",
    "GHz": "gigahertz", "rpm": "r. p. m.|revolution# per minute", "MPa": "megapascal#", "kPa": "kilopascal#",
    "dB": "decibel#|d. b.", "KB": "kilobyte#|k. b.", "MB": "megabyte#|m. b.", "GB": "gigabyte#|g. b.|gig#",
    "TB": "terabyte#", "pcs": "piece#", "k": "thousand|k.", "bn": "billion",
}  # fmt: skip
"""`#` stands for the plural ending."""

_LONGEST_NUMBER = 15


def joined(*parts: Wordings) -> Wordings:
    return [" ".join(filter(None, words)) for words in product(*parts)]


def _spell(number: int, form: str = "cardinal") -> str:
    from num2words import num2words

    return num2words(number, to=form).replace(",", "").replace("-", " ")


def digits(figures: str) -> Wordings:
    """One by one, as in a telephone number."""
    words = " ".join(_spell(int(figure)) for figure in figures if figure.isdigit())
    return [words, words.replace("zero", "oh")]


def quantity(figures: str) -> Wordings:
    """A count or a measure: 1,200 or 3.5."""
    whole, _, fraction = figures.replace(",", "").partition(".")
    if len(whole) > _LONGEST_NUMBER:
        return digits(figures)
    if fraction:
        before = quantity(whole) if whole.strip("0") else ["zero", "", "nought", "oh"]
        half = joined(before[:1], ["and a half"]) if fraction == "5" and whole.strip("0") else []
        return joined(before, ["point"], digits(fraction)) + half
    value = int(whole)
    british = _spell(value)
    wordings = [british, british.replace(" and ", " "), re.sub("^one (?=hundred|thousand|.illion)", "a ", british)]
    if 1_000 < value < 10_000 and value % 100 == 0 and value % 1_000:
        wordings.append(f"{_spell(value // 100)} hundred")
    return wordings + (["oh", "nought"] if value == 0 else [])


def number(figures: str) -> Wordings:
    """Figures on their own, which may also be a year, a room or a telephone number."""
    if not figures.isdigit() or len(figures) == 1:
        return quantity(figures)
    if figures.startswith("0") or len(figures) > 6:
        return digits(figures) + quantity(figures)
    if len(figures) == 2:
        return quantity(figures)
    in_pairs = joined([_spell(int(figures[:-2]))], _minutes(figures[-2:])[:1]) if len(figures) < 5 else []
    if figures.endswith("00"):
        in_pairs = []
    year = [_spell(int(figures), "year")] if 1_100 <= int(figures) < 2_100 else []
    return year + quantity(figures) + in_pairs + digits(figures)


def ordinal(figures: str) -> Wordings:
    value = int(figures.replace(",", ""))
    return [_spell(value, "ordinal"), _spell(value, "ordinal").replace(" and ", " ")]


def decade(figures: str) -> Wordings:
    return [re.sub("y$", "ie", number(figures)[0]) + "s"]


def fraction(top: str, bottom: str) -> Wordings:
    plural = "" if top == "1" else "s"
    names = {"2": ["halves" if plural else "half"], "4": [f"quarter{plural}", f"fourth{plural}"]}
    named = joined(quantity(top)[:1] + ([] if plural else ["a"]), names.get(bottom, [ordinal(bottom)[0] + plural]))
    plain = joined(quantity(top)[:1], ["over", "out of", ""], quantity(bottom)[:1])
    half = ["half"] if (top, bottom) == ("1", "2") else []
    return named + half + plain if int(top) < int(bottom) else plain


def _minutes(figures: str) -> Wordings:
    return [f"oh {_spell(int(figures))}" if figures.startswith("0") else _spell(int(figures))]


def time(hours: str, minutes: str) -> Wordings:
    hour, minute = int(hours), int(minutes)
    face, coming = _spell(hour % 12 or 12), _spell((hour + 1) % 12 or 12)
    if minute == 0:
        return [f"{face} o'clock", face, _spell(hour), *([f"{_spell(hour)} hundred"] if hour > 12 else [])]

    def span(length: int) -> Wordings:
        return {15: ["a quarter", "quarter"], 30: ["half"]}.get(length) or [_spell(length), f"{_spell(length)} minutes"]

    relative = joined(span(minute), [f"past {face}"]) if minute <= 30 else joined(span(60 - minute), [f"to {coming}"])
    return joined([_spell(hour), face], _minutes(minutes)) + relative


def measure(figures: str, unit: str) -> Wordings:
    # The singular also serves before a noun: "a 5 km run".
    endings = [""] if figures == "1" else ["s", ""]
    return joined(quantity(figures), [name.replace("#", end) for end in endings for name in UNITS[unit].split("|")])


def money(sign: str, figures: str, scale: str | None) -> Wordings:
    major, minor = CURRENCIES[sign]
    whole, _, cents = figures.partition(".")
    plural = "" if sign == "¥" or (whole == "1" and not scale and len(cents) in (0, 2)) else "s"
    names = [major + plural, major.split()[-1] + plural, *(["yen"] if sign == "¥" else [])]
    if scale:
        size = {"k": "thousand", "m": "million", "bn": "billion"}.get(scale.lower(), scale.lower())
        return joined(quantity(figures), [size], names)
    if not cents.strip("0"):
        return joined(quantity(whole or "0"), names)
    decimal = joined(quantity(figures)[:1], names[:1])
    if len(cents) > 2:
        return decimal
    small = _spell(int(cents.ljust(2, "0")))
    coins = f"{small} {minor}{'s' if minor == 'cent' and small != 'one' else ''}"
    if not whole.strip("0"):
        return [coins, *decimal]
    amount = quantity(whole)
    return joined(amount, names, [small, f"and {coins}", coins]) + joined(amount, [small]) + decimal
