"""What a route can ask for by annotation."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends, Path, Request
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.db import transaction
from classroom.errors import ClassroomError
from classroom.web.pages import locale_of

MAX_ID = 2**31 - 1


class NotLoggedInError(ClassroomError):
    status = 401

    def __init__(self) -> None:
        super().__init__("Log in first.")


def _db() -> Iterator[Session]:
    with transaction() as db:
        yield db


async def _optional_user(request: Request) -> User | None:
    return request.state.user


async def _current_user(request: Request) -> User:
    user = request.state.user
    # A kept recording names its speaker. On a shared computer, someone else may have logged in meanwhile.
    if user is None or request.headers.get("X-Speaker", str(user.id)) != str(user.id):
        raise NotLoggedInError
    return user


async def _locale(request: Request) -> str:
    return locale_of(request)


async def _address(request: Request) -> str:
    return request.client.host if request.client else ""


Db = Annotated[Session, Depends(_db, scope="function")]
"""The request's transaction. It commits before the response is sent."""
CurrentUser = Annotated[User, Depends(_current_user)]
"""The visitor, as the gate loaded them: this row is not part of the request's transaction."""
OptionalUser = Annotated[User | None, Depends(_optional_user)]
Locale = Annotated[str, Depends(_locale)]
Address = Annotated[str, Depends(_address)]
Id = Annotated[int, Path(ge=1, le=MAX_ID)]
