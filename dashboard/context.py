"""What a page is, and what it is given."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NoReturn

import streamlit as st

from classroom.accounts.tables import Role, User
from classroom.classes.tables import SchoolClass
from classroom.db import Session
from classroom.errors import ClassroomError
from dashboard.text import locale, md, plain

TEACHERS = frozenset({Role.ADMINISTRATOR, Role.TEACHER})
STAFF = TEACHERS | {Role.OBSERVER}
ADMINISTRATORS = frozenset({Role.ADMINISTRATOR})


class Section(Enum):
    """The headings of the menu, in order."""

    TEACH = "Teach"
    EVALUATE = "Evaluate and improve"
    SET_UP = "Set up"


@dataclass(frozen=True)
class Page:
    """An entry of the menu. The shell draws its title, and shows any input error that `render` raises."""

    title: str
    """In English: the shell translates it."""
    icon: str
    """The name of a Material Symbol."""
    section: Section
    order: int
    render: Callable[["Context"], None]
    roles: frozenset[Role] = TEACHERS
    """Who sees it. On a page that needs a class, a teacher who only observes that class counts as an observer."""
    needs_class: bool = True


@dataclass(frozen=True)
class Context:
    db: Session
    actor: User
    chosen_class: SchoolClass | None
    teaches: bool
    """The actor teaches the chosen class, and does not merely observe it."""
    links: Mapping[str, Any]
    """By module name, the pages that the actor may open, for `st.page_link`."""

    @property
    def klass(self) -> SchoolClass:
        """The class that is chosen in the sidebar."""
        if self.chosen_class is None:
            raise ClassroomError("Create a class first.")
        return self.chosen_class

    @property
    def locale(self) -> str:
        return locale()

    def key(self, name: str) -> str:
        """A widget key that keeps one class's input from showing up in another class."""
        return f"{name}-{self.chosen_class.id if self.chosen_class else 0}"

    def fresh_key(self, name: str) -> str:
        """A key that changes with every save. Its widget is then emptied, and a double click on it counts once."""
        return f"{self.key(name)}-{_memory().saves}"

    @contextmanager
    def saving(self, done: str | None = None, *, rerun: bool = True) -> Iterator[None]:
        """One use case: commit it, say `done` and draw the page afresh, or roll it back and show why in place.

        Nothing that a page writes outside such a block is kept. Draw nothing inside it: Streamlit stops a run at
        its next drawing call when the user clicks again.
        """
        # Read beforehand, as Streamlit may also stop a run when it touches the session's state.
        memory = _memory()
        try:
            yield
            self.db.commit()
        except ValueError as error:
            self.db.rollback()
            show_error(error)
            return
        memory.saves += 1
        if done:
            memory.notices.append(done)
        if rerun:
            st.rerun()

    def go(self, page: str, **query: object) -> NoReturn:
        """Open another page. It finds `query` in `st.query_params`."""
        st.switch_page(self.links[page], query_params={name: str(value) for name, value in query.items()})

    def link(self, page: str, label: str, *, button: bool = False, **query: object) -> None:
        """A link to another page, if the actor may open it. The next thing to do can look like a `button`."""
        if page in self.links:
            params = {name: str(value) for name, value in query.items()}
            place = st.container(key=f"button-{page}-{query}", width="content") if button else st
            place.page_link(self.links[page], label=label, icon=":material/arrow_forward:", query_params=params)

    def choose_class(self, class_id: int) -> None:
        """Make this the chosen class from the next run on."""
        st.session_state["wanted_class"] = class_id


@dataclass
class _Memory:
    """What one browser tab carries from a save to the next run."""

    saves: int = 0
    notices: list[str] = field(default_factory=list)


def _memory() -> _Memory:
    return st.session_state.setdefault("memory", _Memory())


def show_notices() -> None:
    notices = _memory().notices
    while notices:
        st.toast(notices.pop(0), icon=":material/check_circle:")


def show_error(error: ValueError) -> None:
    """Every error that `classroom`, `speech` and `evaluator` raise for bad input is a ValueError."""
    st.error(md(_message(error)), icon=":material/error:")


def _message(error: ValueError) -> str:
    """An error may quote another as its reason."""
    values = getattr(error, "values", {})
    quoted = {name: _message(value) for name, value in values.items() if isinstance(value, ValueError)}
    return plain(getattr(error, "template", str(error)), **values | quoted)
