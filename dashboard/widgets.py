"""Small pieces that many pages share. Labels are Markdown, so pass them through `_` or `md`."""

import html
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from dashboard.context import Context
from dashboard.text import _

T = TypeVar("T")


def empty(ctx: Context, title: str, hint: str, *, page: str | None = None, action: str = "", **query: Any) -> None:
    """Say that there is nothing here yet, what fills it, and link to the `page` where that is done."""
    with st.container(border=True):
        st.markdown(f"**{title}**")
        st.markdown(hint)
        if page:
            ctx.link(page, action, button=True, **query)


def tabs(key: str, labels: Mapping[str, str]) -> str:
    """A row of tabs, of which only the open one need be drawn. Returns its name; `?tab=name` opens one."""
    if (wanted := st.query_params.pop("tab", None)) in labels:
        st.session_state[key] = wanted
    if len(labels) == 1:
        [(name, label)] = labels.items()
        st.subheader(label)
        return name
    if st.session_state.get(key) not in labels:
        st.session_state[key] = next(iter(labels))
    chosen = st.segmented_control(
        _("Part of the page"),
        list(labels),
        format_func=labels.__getitem__,
        key=key,
        label_visibility="collapsed",
        required=True,
    )
    return str(chosen)


def choose(label: str, options: Iterable[T], name: Callable[[T], str], *, key: str, query: str | None = None) -> T:
    """A select box over rows that have an `id`; there must be one at least. `?<query>=<id>` chooses one."""
    by_id = {option.id: option for option in options}  # type: ignore[attr-defined]
    return by_id[pick(label, {each: name(option) for each, option in by_id.items()}, key=key, query=query)]


def pick(label: str, names: Mapping[T, str], *, key: str, query: str | None = None) -> T:
    """A select box over the keys of `names`. `?<query>=<key>` chooses one."""
    wanted = st.query_params.pop(query, None) if query else None
    # A select box identifies its options by their text, so namesakes must differ.
    shown: dict[T, str] = {}
    seen: Counter[str] = Counter()
    for each, name in names.items():
        seen[name] += 1
        shown[each] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        if str(each) == wanted:
            st.session_state[key] = each
    return st.selectbox(label, list(shown), format_func=shown.__getitem__, key=key)


def confirmed(label: str, warning: str, *, key: str, icon: str = ":material/delete:") -> bool:
    """A button for something that cannot be undone. True once the user has read the warning and agreed."""
    with st.popover(label, icon=icon, key=f"{key}-ask"):
        st.markdown(warning)
        return st.button(_("Yes, I am sure"), type="primary", key=key)


def table(rows: Sequence[Mapping[str, Any]], **options: Any) -> Any:
    """A sortable table of plain text and numbers, with the rows' keys as its headings."""
    return st.dataframe(pd.DataFrame(rows), hide_index=True, placeholder="–", **options)


def score_column(label: str | None = None) -> Any:
    """A column of 0-100 values for `table`'s `column_config`, drawn as bars."""
    return st.column_config.ProgressColumn(label, min_value=0, max_value=100, format="%.0f", color="primary")


def audio(url: str, label: str, *, preload: bool = False) -> None:
    """A player for one of this server's addresses, which checks the listener's login as `st.audio` cannot."""
    source, name = html.escape(url), html.escape(label)
    load = "metadata" if preload else "none"
    st.html(f'<audio controls preload="{load}" src="{source}" aria-label="{name}"></audio>')


def page_of(rows: Sequence[T], size: int, *, key: str) -> Sequence[T]:
    """Draw page buttons where they are needed, and return the chosen page's rows."""
    number = page_number(len(rows), size, key=key)
    return rows[(number - 1) * size : number * size]


def page_number(count: int, size: int, *, key: str) -> int:
    pages = math.ceil(count / size)
    return st.pagination(pages, key=f"{key}-{pages}", max_visible_pages=5) if pages > 1 else 1
