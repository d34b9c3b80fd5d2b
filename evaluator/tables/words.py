"""Rating scales in words, and the words for no answer, in English and in Simplified and Traditional Chinese."""

import re
import unicodedata
from collections.abc import Mapping, Sequence, Set
from functools import cache
from itertools import chain

WordScale = Mapping[str, int]
"""Each folded word's point, from 1."""

# Only the characters that this package's word lists use.
_SIMPLIFIED = str.maketrans(
    "滿較對認贊讚確見無沒從爾時經總絕極優適棄過應幾頻說態還難號編學師級課別稱計語議備註饋間開"
    "結來鐘數長狀進電郵機綜體評價輪次週歲齡題標準幫強當頗尚專業組員遞錄碼僅衆眾會興樂歡聽閱讀寫話−’‐‑",
    "满较对认赞赞确见无没从尔时经总绝极优适弃过应几频说态还难号编学师级课别称计语议备注馈间开"
    "结来钟数长状进电邮机综体评价轮次周岁龄题标准帮强当颇尚专业组员递录码仅众众会兴乐欢听阅读写话-'--",
)

_NO_ANSWER_WORDS = (
    "|-|--|---|–|—|——|/|\\|.|?|na|n/a|n.a|#n/a|nan|null|<na>|\\n|nil|missing|blank|empty|no opinion|no answer|"
    "no response|not answered|unanswered|not applicable|does not apply|don't know|dont know|do not know|"
    "i don't know|unknown|cannot say|can't say|prefer not to say|prefer not to answer|unable to judge|"
    "cannot judge|no comment|not observed|not rated|no basis to judge|skipped|absent|abs|excused|#div/0!|空|跳过|"
    "无|无意见|没意见|没有意见|冇意见|不适用|不知道|唔知|唔知道|不了解|无法评价|无法判断|不予评价|未答|未作答|"
    "未填|未填写|弃权|缺考|缺席|缺"
)
_NO_ANSWER = frozenset(_NO_ANSWER_WORDS.split("|"))
_ENGLISH, _CHINESE, _BETWEEN = r"([a-z](?:[a-z' /]*[a-z])?)", r"([\u4e00-\u9fff]+)", r"[ /(|,-]*"
_BILINGUAL = re.compile(f"{_ENGLISH}{_BETWEEN}{_CHINESE}|{_CHINESE}{_BETWEEN}{_ENGLISH}")
DOUBTS = frozenset({"not sure", "unsure", "uncertain", "undecided", "不清楚", "不确定", "说不清"})
"""A point on some scales. On a scale that has no place for them, they are no answer."""
_MIDDLE = "neutral|neither|undecided|uncertain|not sure|unsure"
_FAIR = "fair|average|ok|okay|acceptable|satisfactory|adequate|neutral"
_CHINESE_MIDDLE = "一般|普通|中立|中等|不确定|不一定|说不清|还可以|尚可|一般般"

# Points run from worst to best, with `|` between words for the same point.
_LISTED = (
    f"very poor|very bad|terrible, poor|bad, {_FAIR}, good, excellent",
    f"very poor|very bad, poor|bad, {_FAIR}, good, very good",
    "poor, fair|satisfactory, good, very good, excellent",
    "poor, fair, average|satisfactory, good, excellent",
    "poor, below average, average, above average|good, excellent",
    "far below average, below average|somewhat below average, average, "
    "above average|somewhat above average, far above average",
    "very poor, poor, fair, good, very good, excellent",
    "poor, fair, good, excellent",
    "failing|fail, passing|pass, good, excellent",
    "never|almost never, rarely|seldom, sometimes|occasionally, "
    "often|usually|frequently|very often|most of the time, always|almost always",
    "very low, low, medium|moderate|average, high, very high",
    "not at all, slightly|a little, moderately|somewhat, very|very much|a lot, extremely|a great deal",
    "很差|非常差|极差|十分差|很不好|非常不好, 差|较差|比较差|不好|欠佳, 一般|普通|中|中等|尚可, "
    "好|较好|比较好|良好|良, 很好|非常好|极好|十分好|优秀|优|极佳",
    "不及格|不合格|差, 及格|合格, 中|中等, 良|良好, 优|优秀",
    "不及格|不合格, 及格|合格, 良|良好, 优|优秀",
    "差, 中, 良, 优",
    "从不|从来不|从未|从来没有|几乎不, 很少|较少|甚少|极少|偶尔, 有时|有时候|间中|一般, "
    "经常|常常|时常|通常, 总是|一直|每次|几乎总是",
    "很低|非常低, 低|较低, 一般|中|中等, 高|较高, 很高|非常高",
)
_LISTED_RARE = (
    "非常不满意|很不满意, 不满意, 基本满意, 满意, 非常满意|很满意",
    "不满意, 一般, 比较满意|较满意|基本满意, 满意, 非常满意|很满意",
    "差, 较差|比较差, 一般|普通|中, 较好|比较好, 好|很好",
    "never, rarely|seldom, sometimes|occasionally, often, very often",
    "never, sometimes, about half the time, most of the time, always",
    "从不|从来不|从未, 很少|甚少, 偶尔, 经常|常常, 总是|一直",
)  # fmt: skip
_OPPOSITES = (
    "agree/disagree satisfied/dissatisfied satisfied/unsatisfied likely/unlikely important/unimportant clear/unclear "
    "helpful/unhelpful effective/ineffective useful/useless easy/difficult confident/unconfident true/untrue good/bad"
)
_CHINESE_QUALITIES = "满意 同意 赞同 赞成 认同 符合 重要 清楚 清晰 喜欢 愿意 有用 有效 积极 认真"


def fold(text: str) -> str:
    """Text for comparing: one case, one width, one Chinese script and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_SIMPLIFIED)
    return " ".join(text.casefold().split())


def bare(folded: str) -> str:
    """A folded answer without an option letter before it, brackets or a full stop around it, or its translation."""
    word = re.sub(r"^[a-g][.、)] ?(?=\w\w)", "", folded).strip("()[] ").rstrip(".。")
    both = None if word.isascii() else _BILINGUAL.fullmatch(word)
    if both and all(part in _NO_ANSWER or part in known_words() for part in both.groups() if part):
        return both[1] or both[4]
    return word


def is_no_answer(folded: str) -> bool:
    word = bare(folded)
    return word in _NO_ANSWER or all(part.strip() in _NO_ANSWER for part in re.split(r" / | - | or |/(?=..)", word))


def scale_of(points: Sequence[str]) -> WordScale:
    """The scale of points as someone typed them."""
    return {bare(fold(word)): value for word, value in _numbered(points).items()}


def _numbered(points: Sequence[str]) -> WordScale:
    return {word: value for value, point in enumerate(points, 1) for word in point.split("|")}


def points_of(scale: WordScale) -> tuple[str, ...]:
    """The inverse of `scale_of`."""
    return tuple("|".join(word for word in scale if scale[word] == point) for point in sorted(set(scale.values())))


@cache
def known_scales() -> tuple[tuple[WordScale, ...], tuple[WordScale, ...]]:
    """The usual scales, and the rare ones that are taken only for words that no usual one holds."""

    def each(degrees: str, word: str) -> str:
        return "|".join(degree.replace("_", " ") + word for degree in degrees.split("|"))

    scales, rare = ([line.split(", ") for line in lines] for lines in (_LISTED, _LISTED_RARE))
    for good, bad in (pair.split("/") for pair in _OPPOSITES.split()):
        most, some = (
            "strongly_|very_|extremely_|completely_|totally_|highly_",
            "somewhat_|slightly_|fairly_|mostly_|tend_to_",
        )
        middle = f"{_MIDDLE}|neither {good} nor {bad}|neither {bad} nor {good}|neither {good} or {bad}"
        worst, best = each(most, bad), each(most, good)
        scales += [
            [worst, each(f"|{some}", bad), middle, each(f"|{some}", good), best],
            [worst, bad, each(some, bad), middle, each(some, good), good, best],
            [worst, each(f"|{some}", bad), each(f"|{some}", good), best],
            [worst, bad, each(some, bad), each(some, good), good, best],
        ]
        rare.append([bad, each(some, bad), middle, each(some, good), good])
        if good != "agree":
            none = f"not at all {good}|not {good} at all|not {good}"
            little, fair = each("slightly_|not_so_|not_very_", good), each("moderately_|somewhat_", good)
            rare.append([none, little, fair, f"very {good}", f"extremely {good}"])
    for good in _CHINESE_QUALITIES.split():
        most, some = "非常|很|十分|极|完全|极度|极其|强烈|极为", "比较|较|有点|有些|基本|颇|部分|大致|稍微"
        bad, middle = f"不{good}", f"{_CHINESE_MIDDLE}|既不{good}也不反对|一般{good}"
        worst, best, poor = each(most, bad), each(most, good), f"{each(some, bad)}|不太{good}|不大{good}"
        scales += [
            [worst, f"{bad}|{poor}", middle, each(f"|{some}", good), best],
            [worst, bad, poor, middle, each(some, good), good, best],
            [worst, f"{bad}|{poor}", each(f"|{some}", good), best],
            [worst, bad, poor, each(some, good), good, best],
        ]
        rare.append([bad, poor, middle, each(some, good), good])
    return tuple(map(_numbered, scales)), tuple(map(_numbered, rare))


@cache
def known_words() -> frozenset[str]:
    return frozenset().union(*chain(*known_scales()))


def _is_middle(point: int, scale: WordScale) -> bool:
    return 2 * point == max(scale.values()) + 1


def _holds(scale: WordScale, words: Set[str]) -> bool:
    """Whether these words can all be answers on one scale. Two that a respondent chose between are not one point."""
    if not all(word in scale or word in DOUBTS for word in words):
        return False
    points = [scale[word] for word in words if word in scale and not _is_middle(scale[word], scale)]
    return len(points) == len(set(points))


def choose_scale(
    words: Set[str], neighbours: Sequence[Set[str]], answers: int, points: float | None = None
) -> WordScale | None:
    """The scale of a column's words, or None where it would be a guess.

    “Fair” is 3 below “good, excellent” but 2 below “good, very good, excellent”. The words of the table's other
    columns (`neighbours`), which between them gave so many `answers`, usually settle it, as do declared `points`.
    """
    usual, rare = known_scales()
    scales = [scale for scale in (*usual, *rare) if _holds(scale, words)]
    scales = [scale for scale in scales if max(scale.values()) == points] or scales
    seen = set(words)
    for others in neighbours:
        if shared := [scale for scale in scales if _holds(scale, seen | others)]:
            scales, seen = shared, seen | others
    for doubted in (words, seen):
        scales = [scale for scale in scales if doubted <= scale.keys()] or scales
    # Every point in use is evidence only when there are answers enough for a fifth word to have shown up.
    complete = [scale for scale in scales if {scale.get(word) for word in seen} >= set(scale.values())]
    five_point = [scale for scale in scales if max(scale.values()) == 5]
    scales = (complete if answers >= 40 else []) or five_point or scales
    scales = [scale for scale in scales if scale in usual] or scales
    if len({tuple(scale.get(word) for word in words) for scale in scales}) != 1:
        return None
    # Beside a true middle point, “not sure” is no answer.
    taken = {scales[0][word] for word in seen - DOUBTS}
    return {
        word: point
        for word, point in scales[0].items()
        if word not in DOUBTS or not _is_middle(point, scales[0]) or point not in taken
    }
