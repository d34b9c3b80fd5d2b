"""The tea house from above: one table for its guests, or a whole class's tables for the projector. It shows no names."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes import permissions
from classroom.scenes import library, service
from classroom.scenes.tables import Conversation, Side
from classroom.web.pages import render_text
from speech.dialogue.lines import fill, localised
from speech.dialogue.scene import Scene

PICTURE = "tea-house"
DRAWN = (
    *("har_gow", "siu_mai", "char_siu_bao", "rice_rolls", "chicken_feet"),
    *("spring_rolls", "turnip_cake", "egg_tarts", "congee"),
)
"""The dishes that have a drawing. Any other is a covered basket."""

_RING = 64
_MOST_PLACES = 9
_MOST_STOOLS = 12
_CELL = 400


@dataclass(frozen=True)
class Dish:
    key: str
    drawing: str
    name: str
    count: float
    x: float
    y: float
    scale: float


@dataclass(frozen=True)
class Table:
    number: int | None
    guests: int
    tea: bool
    dishes: list[Dish]
    waiter: bool
    """A student plays the waiter."""
    finished: bool


def table_view(scene: Scene, conversation: Conversation, locale: str) -> str:
    return render_text("scenes/tea_house.svg", locale, table=_table(scene, conversation, locale))


def class_view(db: Session, actor: User, class_id: int, locale: str = "en") -> str:
    """Every table of the class that is at morning tea, as one SVG."""
    permissions.require_teacher(db, actor, class_id)
    open_tables = [(library.version(db, table.digest), table) for table in service.tables(db, actor, class_id)]
    tables = [_table(scene, table, locale) for scene, table in open_tables if scene.picture == PICTURE]
    columns = max(3, math.ceil(math.sqrt(len(tables) * 16 / 9)))
    rows = max(1, math.ceil(len(tables) / columns))
    return render_text("scenes/tea_room.svg", locale, tables=tables, columns=columns, rows=rows, cell=_CELL)


def _table(scene: Scene, conversation: Conversation, locale: str) -> Table:
    # Dishes arrive once the waiter has taken the order.
    values: Mapping[str, Any] = (conversation.pending or conversation.state)["values"]
    order: Mapping[str, float] = values["order"]
    if sum(order.values()) <= _MOST_PLACES and all(count == int(count) for count in order.values()):
        portions = [(key, copy, 1.0) for key, count in order.items() for copy in range(int(count))]
    else:
        portions = [(key, 0, count) for key, count in order.items()][: 2 * _MOST_PLACES]
    places = max(6, len(portions))
    scale = min(1.0, _RING * math.sin(math.pi / places) / 31)
    dishes = []
    for place, (key, copy, count) in enumerate(portions):
        name = localised(fill(scene, scene.slots[scene.kinds["order"].slot][key].name), locale)
        angle = 2 * math.pi * place / places - 2 * math.pi / 3
        x, y = round(_RING * math.cos(angle), 1), round(_RING * math.sin(angle), 1)
        dishes.append(Dish(f"{key}-{copy}", key if key in DRAWN else "covered", name, count, x, y, round(scale, 2)))
    return Table(
        number=conversation.table_number,
        guests=max(0, min(int(values["people"]), _MOST_STOOLS)),
        tea=bool(values.get("has_tea")),
        dishes=dishes,
        waiter=any(play.present and play.side == Side.PARTNER for play in conversation.plays),
        finished=conversation.finished_at is not None,
    )
