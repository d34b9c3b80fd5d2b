"""Digits, prices, times and dates as the characters that a Cantonese speaker says."""

import re

_DIGITS = "零一二三四五六七八九"
_AMOUNT = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:[.．]\d+)?"
PATTERN = rf"""
    (?P<year>\d{{4}})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)
  | (?P<phone>(?!(?:19|20)\d\d-(?:19|20)\d\d|\d\d00)\d{{4}}[- ]\d{{4}})(?!\d)
  | (?P<hour>[01]?\d|2[0-4])[:：](?P<minute>[0-5]\d)(?!\d)
  | (?P<numerator>\d\d?)/(?P<denominator>\d{{1,3}})(?!\d)
  | (?P<currency>(?:HK|US)?[$＄]|[¥￥€£])\ ?(?P<price>{_AMOUNT})(?P<scale>[千萬万億亿]?)(?:蚊|元)?
  | (?P<minus>(?<![0-9A-Za-z])[-−](?=\d+\ ?(?:°|℃|度)))?(?P<number>{_AMOUNT})
    (?:\ ?(?P<unit>[%％℃]|[$＄](?!\ ?\d)|°C?|(?:kg|km|cm|ml)(?![A-Za-z])))?(?P<range>[-–~～](?=\d))?
"""
"""A verbose regular expression for one numeral."""

_CURRENCIES = {"US$": "美金", "US＄": "美金", "€": "歐元", "£": "英鎊"}
_UNITS = {"℃": "度", "°": "度", "°C": "度", "kg": "公斤", "km": "公里", "cm": "厘米", "ml": "毫升"}
# Two is 二 where it names or orders, and 兩 where it counts.
_NAMES_AFTER = re.compile(r"(第|星期|禮拜|礼拜|週|周|初|中|小|大|加|減|减|乘|除|等於|等于)\s*$")
_NAMES_BEFORE = re.compile(r"\s*(月|號|号|樓|楼|年級|年级|室|兩|两|加|減|减|乘|除|等於|等于|[^\u3400-\U0003ffff\s]|$)")
_LONGEST_CARDINAL = 12
_PHONE_DIGITS = 8


def spell(match: re.Match[str]) -> str:
    """The characters for a match of `PATTERN`, which depend on the text around it."""
    before, after = match.string[max(0, match.start() - 4) : match.start()], match.string[match.end() :][:4]
    if match["year"]:
        return f"{_each_digit(match['year'])}年{cardinal(int(match['month']))}月{cardinal(int(match['day']))}號"
    if match["phone"]:
        return _each_digit(match["phone"])
    if match["hour"]:
        return _time(int(match["hour"]), int(match["minute"]))
    if match["numerator"]:
        return f"{cardinal(int(match['denominator']))}分之{cardinal(int(match['numerator']))}"
    if match["price"]:
        return _price(match["price"], match["scale"], _CURRENCIES.get(match["currency"], "蚊"))
    number, unit = match["number"], match["unit"] or ""
    joint = "至" if match["range"] else ""
    if unit in ("$", "＄"):
        return _price(number, "", "蚊") + joint
    if unit in ("%", "％"):
        return f"百分之{_amount(number)}{joint}"
    if number.isdigit() and not unit and _is_code(number, after + joint):
        return _each_digit(number) + joint
    is_date = before.rstrip().endswith("月") and after.lstrip().startswith("日")
    names = is_date or _NAMES_AFTER.search(before) or (not unit and not joint and _NAMES_BEFORE.match(after))
    return ("零下" if match["minus"] else "") + _amount(number, counting=not names) + _UNITS.get(unit, "") + joint


def cardinal(number: int, *, counting: bool = False) -> str:
    if number == 0 or (number == 2 and counting):
        return "兩" if number else "零"
    for size, name in ((10**8, "億"), (10**4, "萬"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            many, rest = divmod(number, size)
            head = ("" if number < 20 else cardinal(many, counting=size >= 1000)) + name
            if rest == 0:
                return head
            tail = cardinal(rest)
            return head + ("零" if rest < size // 10 else "") + ("一" if tail[0] == "十" else "") + tail
    return _DIGITS[number]


def _is_code(digits: str, after: str) -> bool:
    """Years, telephone numbers and the like are said digit by digit."""
    is_year = len(digits) == 4 and digits[:2] in ("18", "19", "20") and after.lstrip().startswith(("年", "至"))
    is_phone = len(digits) >= _PHONE_DIGITS and not digits.endswith("0000")
    return (
        is_year or is_phone or (len(digits) > 1 and digits[0] == "0" and not after.startswith(("月", "號", "号", "日")))
    )


def _each_digit(digits: str) -> str:
    return "".join(_DIGITS[int(digit)] for digit in digits if digit.isdigit())


def _parts(amount: str) -> tuple[str, str]:
    whole, _, fraction = amount.replace(",", "").replace("．", ".").partition(".")
    return whole, fraction


def _amount(amount: str, *, counting: bool = False) -> str:
    whole, fraction = _parts(amount)
    too_long = len(whole) > _LONGEST_CARDINAL
    spelled = _each_digit(whole) if too_long else cardinal(int(whole), counting=counting and not fraction)
    return f"{spelled}點{_each_digit(fraction)}" if fraction else spelled


def _price(amount: str, scale: str, currency: str) -> str:
    """$3.5 is 三個半 and $0.2 is 兩毫, as in a market."""
    whole, fraction = _parts(amount)
    fraction = fraction.rstrip("0")
    if len(fraction) != 1 or scale or currency != "蚊":
        return _amount(f"{whole}.{fraction}", counting=True) + scale + currency
    if not whole.strip("0"):
        return cardinal(int(fraction), counting=True) + "毫"
    return _amount(whole, counting=True) + "個" + ("半" if fraction == "5" else _each_digit(fraction))


def _time(hour: int, minute: int) -> str:
    minutes = {0: "", 30: "半"}.get(minute, ("零" if minute < 10 else "") + cardinal(minute) + "分")
    return f"{cardinal(hour, counting=True)}點{minutes}"
