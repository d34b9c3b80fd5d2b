"""What a column's name says about it, and how a name that someone typed finds its column."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from evaluator.tables.words import fold

Role = Literal["rating", "overall", "sum", "id", "time", "text"]

_UNITS = r"(?: ?\(.*\))?"
_TIME = (
    r"(?:(?:start|end|completion|submit|submission|recorded|response|(?:last )?modified|created|updated)"
    r" ?(?:date|time|at|on)|.*timestamp.*|.* date|date(?: .*)?|time|datetime|time (?:taken|spent|started|used)"
    r"|duration.*|elapsed.*|seconds|minutes|time (?:taken|spent) .*|time s"
    r"|submitted(?: .*)?|year|month|day|week|term|semester|year ?term|(?:academic|school) year|round|period"
    r"|(?:.*(?:提交|答卷|开始|结束|完成|所用|填写|作答|答题|递交|记录|创建))?(?:时间|时长)|.*日期|时间戳记?|用时"
    rf"|学期|学年|年份|年度|月份|周次|轮次){_UNITS}"
)
_ID = (
    r"(?:.*[ .])?(?:id|uid|uuid|no\.?|number|num|code|name|e-?mail|phone|mobile)|id .*|#|n[°o]\.?|index|row|serial"
    r"|(?:student|teacher|user|class|course|response|respondent|instructor)id|e-?mail address|ip(?: ?address)?"
    r"|username|unnamed: \d+|respondent|rater"
    r"|section|group|school|department|gender|sex|age|status|finished|location (?:latitude|longitude)"
    r"|forms (?:requested|returned)|.*(?:序号|编号|学号|工号|座号|考号|号码|代码|姓名|名称|手机号?|电话|电邮|邮箱)"
    r"|.*[^a-z]i[dp]|班级|班别|班|组别|学校|年级|性别|年龄|来源(?:详情)?"
)
_SUBJECT = r"teacher|instructor|instr|lecturer|tutor|student|observer|class|course|教师|老师|学生|课程"
_SUM = (
    r"(?:(?:grand |sub ?)?total(?: (?:score|points|marks?))?|.* (?:total|sum)|sum(?: .*)?|rank"
    r"|(?:average|mean|avg)(?: (?:score|rating|mark))?"
    rf"|.*总分|总得分|.*合计|总计|小计|总和|平均[分值数]?|均分|排名|名次){_UNITS}"
)
_TEXT = (
    r"(?:.* )?(?:comments?|remarks?|notes?|suggestions?)\W*|anything else.*"
    r"|备注|留言|评语|(?:.*[的和与或他何么])?(?:建议|意见)\W*"
)
_OVERALL = r"(?:.* )?overall(?: .*)?|.*(?:总体|整体|综合)(?:评价|评分|满意度)|总评"
_ROLES: dict[Role, str] = {"time": _TIME, "id": f"{_ID}|{_SUBJECT}", "sum": _SUM, "text": _TEXT, "overall": _OVERALL}
_QUESTION_NUMBER = re.compile(r"^(?:q ?)?\d+[.、):] ?")
_GRID_ITEM = re.compile(r"(.*?) ?\[(.+)\]|(.+) - (.+)|(.+)—(.+)")


def key(name: str) -> str:
    """A name without its case, width, script or word separators."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name))


def role(name: str, header: Sequence[str] = ()) -> Role:
    """What the name suggests. The column's content may overrule it."""
    text = _QUESTION_NUMBER.sub("", key(name[-200:]))
    # Beside a start date, this is how much of a Qualtrics survey was answered. Elsewhere it is the students' progress.
    if text == "progress" and "start date" in map(key, header):
        return "id"
    return next((found for found, pattern in _ROLES.items() if re.fullmatch(pattern, text)), "rating")


def is_subject(name: str) -> bool:
    """Whether the name, such as “Course”, could head that subject's ids or its ratings."""
    return re.fullmatch(_SUBJECT, key(name)) is not None


def shorten(names: Sequence[str]) -> list[str]:
    """The items of a grid question without the stem that they share: `Rate this round [clarity]` is `clarity`."""
    parts = [_split(name) for name in names]
    stems = Counter(stem for stem, _ in parts)
    taken = Counter(key(item) for _, item in parts)
    return [
        item if stems[stem] > 1 and taken[key(item)] == 1 and not re.search(r"^[\d%]", item) else name
        for name, (stem, item) in zip(names, parts, strict=True)
    ]


def matches(wanted: str, columns: Sequence[Sequence[str]]) -> list[int]:
    """The columns that go by this name. Each is given by all of its names, and the closest kind of match wins."""

    def compact(name: str) -> str:
        return key(name).replace(" ", "").replace("-", "")

    def item(name: str) -> str:
        return compact(_QUESTION_NUMBER.sub("", key(_split(name)[1])))

    for form in (str.strip, compact):
        if found := [index for index, names in enumerate(columns) if form(wanted) in map(form, names)]:
            return found
    # Two full titles that differ are two questions, even if they end in the same item.
    return [
        index
        for index, names in enumerate(columns)
        if compact(wanted) in map(item, names) or all(item(wanted) == compact(name) for name in names)
    ]


def _split(name: str) -> tuple[str, str]:
    match = _GRID_ITEM.fullmatch(name) if len(name) < 500 else None
    if not match:
        return name, name
    stem, item = (part for part in match.groups() if part is not None)
    return stem, item.strip() or name
