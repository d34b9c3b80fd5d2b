"""The pages on which staff log in, and on which anyone changes their password or PIN."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy.orm import Session

from classroom.accounts import cookies, logins, service
from classroom.accounts.forms import Typed, confirmed, render_form
from classroom.dependencies import Address, CurrentUser, Db, Locale, OptionalUser
from classroom.errors import ClassroomError

router = APIRouter(tags=["accounts"])


@router.get("/login")
def login_page(request: Request, db: Db, next: str = "") -> Response:
    return _login_form(request, db, None, "", next)


@router.post("/login")
def log_in(
    request: Request,
    db: Db,
    address: Address,
    username: Typed = "",
    password: Typed = "",
    next: Annotated[str, Form()] = "",
) -> Response:
    try:
        user = logins.check_password(db, username, password, address)
    except ClassroomError as error:
        return _login_form(request, db, error, username, next)
    return cookies.log_in(request, db, user, next)


def _login_form(request: Request, db: Session, error: ClassroomError | None, username: str, next: str) -> Response:
    set_up = service.is_set_up(db)
    return render_form(request, "accounts/login.html", error, username=username, next=next, set_up=set_up)


@router.post("/logout")
def log_out(request: Request, db: Db, user: OptionalUser) -> Response:
    return cookies.log_out(request, db, user)


@router.get("/welcome/{token}")
def welcome_page(request: Request, db: Db, token: str) -> Response:
    invited = service.invitation(db, token).user
    return render_form(request, "accounts/welcome.html", invited=invited, name="", username="")


@router.post("/welcome/{token}")
def accept_invitation(
    request: Request,
    db: Db,
    locale: Locale,
    token: str,
    name: Typed = "",
    username: Typed = "",
    password: Typed = "",
    again: Typed = "",
) -> Response:
    invited = service.invitation(db, token).user
    try:
        password = confirmed(password, again)
        user = service.accept_invitation(db, token, name=name, username=username, password=password, locale=locale)
    except ClassroomError as error:
        db.rollback()
        return render_form(request, "accounts/welcome.html", error, invited=invited, name=name, username=username)
    return cookies.log_in(request, db, user)


@router.get("/account")
def account_page(request: Request, user: CurrentUser, changed: bool = False) -> Response:
    return render_form(request, "accounts/account.html", changed=changed)


@router.post("/account")
def change_secret(
    request: Request,
    db: Db,
    user: CurrentUser,
    address: Address,
    current: Typed = "",
    new: Typed = "",
    again: Typed = "",
) -> Response:
    try:
        logins.change_secret(db, user, current, confirmed(new, again), address)
    except ClassroomError as error:
        return render_form(request, "accounts/account.html", error, changed=False)
    return cookies.log_in(request, db, user, "/account?changed=1")
