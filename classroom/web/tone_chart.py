"""A speaker's pitch over the target's, on the five-level scale, as SVG that needs no style sheet."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from classroom.web.pages import render_text
from speech.languages.cantonese.targets import TARGET_PITCH
from speech.languages.cantonese.text.jyutping import is_syllable
from speech.result import Word

CELL_WIDTH = 60
LEVEL_HEIGHT = 12
PER_ROW = 10

_INSET = 9
_LOWEST, _HIGHEST = 0.4, 5.6


def height_of(level: float) -> float:
    """A level's distance from the top of its cell. A voice that leaves the scale runs along its edge."""
    return round((_HIGHEST - min(max(level, _LOWEST), _HIGHEST)) * LEVEL_HEIGHT + 3, 1)


def points(levels: Sequence[float]) -> str:
    """A contour across one cell, as a polyline's points."""
    step = (CELL_WIDTH - 2 * _INSET) / max(len(levels) - 1, 1)
    return " ".join(f"{_INSET + index * step:.1f},{height_of(level)}" for index, level in enumerate(levels))


def tone_shape(reading: str) -> Markup:
    """A syllable's target on its own, small enough to stand over a character. Empty for any other reading."""
    if not is_syllable(reading):
        return Markup()
    shape = (
        '<svg class="tone-shape" viewBox="0 0 {0} {1}" aria-hidden="true"><path d="{2}"/><polyline points="{3}"/></svg>'
    )
    staff = "".join(f"M0 {height_of(level)}h{CELL_WIDTH}" for level in (1, 3, 5))
    return Markup(shape).format(CELL_WIDTH, height_of(_LOWEST) + 3, staff, points(TARGET_PITCH[reading[-1]]))


def tone_chart(words: Sequence[Word], locale: str = "en", *, captions: bool = True, axis: bool = True) -> Markup:
    """The syllables side by side, in rows. Empty if none has a target, as in English."""
    syllables = [word for word in words if word.target_pitch]
    if not syllables:
        return Markup()
    row_height = height_of(_LOWEST) + (34 if captions else 3)
    left = 10 * axis
    chart = render_text(
        "web/tone_chart.svg",
        locale,
        syllables=syllables,
        captions=captions,
        axis=axis,
        left=left,
        width=left + CELL_WIDTH * min(len(syllables), PER_ROW),
        height=row_height * math.ceil(len(syllables) / PER_ROW),
        row_height=row_height,
        cell_width=CELL_WIDTH,
        per_row=PER_ROW,
        height_of=height_of,
        points=points,
    )
    return Markup(chart)
