"""The responses that log a browser in and out."""

from fastapi import Request
from fastapi.responses import RedirectResponse
from sqlalchemy.orm import Session

from classroom.accounts import logins
from classroom.accounts.tables import User
from classroom.fields import own_path


def log_in(request: Request, db: Session, user: User, destination: str = "") -> RedirectResponse:
    """Send the user on to `destination` if it is a page of this server, and else to their own first page."""
    logins.end(db, request.cookies)
    response = RedirectResponse(own_path(destination) or ("/" if user.is_student else "/teacher/"), 303)
    response.set_cookie(
        logins.COOKIE,
        logins.start(db, user),
        max_age=int(logins.lifetime(user).total_seconds()),
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )
    return response


def log_out(request: Request, db: Session, user: User | None) -> RedirectResponse:
    logins.end(db, request.cookies)
    response = RedirectResponse("/join" if user and user.is_student else "/login", 303)
    response.delete_cookie(logins.COOKIE, httponly=True, secure=request.url.scheme == "https")
    return response
