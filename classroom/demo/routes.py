"""The way into the demo. On a school's real data these addresses do not exist."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from classroom.accounts import cookies, logins
from classroom.accounts.tables import Role
from classroom.demo import people
from classroom.dependencies import Address, Db
from classroom.errors import NotAllowedError
from classroom.web.pages import render

router = APIRouter(prefix="/demo")


@router.get("")
def entrance(request: Request, db: Db) -> Response:
    return render(request, "demo/entrance.html", classes=people.classes(db))


@router.post("/{role}")
def enter(
    request: Request, db: Db, address: Address, role: Role, class_id: Annotated[int | None, Form()] = None
) -> Response:
    user = people.find(db, role, class_id)
    # Visitors' recordings are real even here, and the demo's teacher can hear them and runs the server.
    if user.is_teacher and address != logins.LAPTOP:
        raise NotAllowedError("The demo's teacher can be opened only on the computer that runs it.")
    return cookies.log_in(request, db, user)
