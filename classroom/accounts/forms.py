"""What the login forms share."""

from typing import Annotated

from fastapi import Form, Request, Response

from classroom.errors import ClassroomError
from classroom.web.pages import locale_of, render

Typed = Annotated[str, Form(max_length=1000)]


def render_form(request: Request, template: str, error: ClassroomError | None = None, /, **context: object) -> Response:
    """A form, with the reason why it was refused if it was."""
    message = error and error.message(locale_of(request))
    return render(request, template, status_code=error.status if error else 200, error=message, **context)


def confirmed(secret: str, again: str) -> str:
    if secret != again:
        raise ClassroomError("The two entries differ. Type the same in both.")
    return secret
