"""Opens every page of the dashboard, and every tab of each, in this process."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from unittest.mock import patch

from sqlalchemy import event
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from classroom.db import get_engine
from dashboard import shell, widgets


@dataclass(frozen=True)
class Visit:
    page: str
    tab: str | None
    drawn: AppTest
    """Valid until the next visit."""
    seconds: float
    queries: int

    @property
    def name(self) -> str:
        return f"{self.page}/{self.tab}" if self.tab else self.page


@contextmanager
def counting() -> Iterator[list[str]]:
    """Collects the statements that reach the database."""
    statements: list[str] = []

    def note(_connection: object, _cursor: object, statement: str, *_rest: object) -> None:
        statements.append(statement)

    event.listen(get_engine(), "before_cursor_execute", note)
    try:
        yield statements
    finally:
        event.remove(get_engine(), "before_cursor_execute", note)


class Tab:
    """One browser tab, with these cookies and this class chosen."""

    def __init__(self, cookies: Mapping[str, str], class_id: int | None) -> None:
        self._context = SimpleNamespace(cookies=cookies, headers={})
        self._class_id = class_id
        self._app = AppTest.from_file(shell.HERE / "app.py", default_timeout=120)
        self._tabs: list[str] = []

    def open(self, page: str, tab: str | None = None, **query: object) -> Visit:
        wanted = {"class": self._class_id, "tab": tab} | query
        self._app.query_params = {name: str(value) for name, value in wanted.items() if value}
        # AppTest.switch_page knows only pages that are files.
        self._app._page_hash = calc_hash(page)
        with (
            patch("streamlit.context", self._context),
            patch.object(widgets, "tabs", wraps=widgets.tabs) as tabs,
            counting() as statements,
        ):
            start = time.perf_counter()
            self._app._run()
            seconds = time.perf_counter() - start
        self._tabs = list(tabs.call_args_list[0].args[1]) if tabs.called else []
        return Visit(page, tab, self._app, seconds, len(statements))

    def tour(self) -> Iterator[Visit]:
        for page in shell.pages():
            yield self.open(page)
            for tab in self._tabs[1:]:
                yield self.open(page, tab)
