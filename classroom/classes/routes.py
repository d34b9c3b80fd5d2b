"""How a student comes in: the class code, then their name, then their PIN."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from classroom.accounts import cookies
from classroom.accounts.forms import Typed, confirmed, render_form
from classroom.classes import enrolment
from classroom.classes.permissions import attends
from classroom.dependencies import Address, CurrentUser, Db, Locale, OptionalUser
from classroom.errors import ClassroomError

router = APIRouter(tags=["joining"])


@router.get("/join")
def code_page(request: Request, db: Db, address: Address, code: str = "") -> Response:
    if not code:
        return render_form(request, "classes/code.html", code="")
    try:
        school_class = enrolment.class_with_code(db, code, address)
    except ClassroomError as error:
        return render_form(request, "classes/code.html", error, code=code)
    return RedirectResponse(f"/join/{school_class.join_code}", 303)


@router.get("/join/{code}")
def name_page(request: Request, db: Db, user: OptionalUser, address: Address, code: str) -> Response:
    try:
        school_class = enrolment.class_with_code(db, code, address)
    except ClassroomError as error:
        return render_form(request, "classes/code.html", error, code=code)
    member = user is not None and attends(db, user, school_class.id)
    return render_form(request, "classes/name.html", school_class=school_class, name="", member=member)


@router.post("/join/{code}")
def enter(
    request: Request,
    db: Db,
    address: Address,
    locale: Locale,
    code: str,
    name: Typed = "",
    pin: Typed = "",
    new_pin: Typed = "",
    again: Typed = "",
) -> Response:
    """With only a name, ask for the PIN. With a PIN as well, log in."""
    school_class = enrolment.class_with_code(db, code, address)
    context = {"school_class": school_class, "name": name}
    try:
        student = enrolment.find_student(db, school_class, name)
    except ClassroomError as error:
        return render_form(request, "classes/name.html", error, member=False, **context)
    if not pin and not new_pin:
        return render_form(request, "classes/pin.html", student=student, **context)
    try:
        entered = enrolment.enter(db, school_class, name, pin, confirmed(new_pin, again), locale)
    except ClassroomError as error:
        return render_form(request, "classes/pin.html", error, student=student, **context)
    return cookies.log_in(request, db, entered)


@router.post("/join/{code}/me")
def join_as_myself(request: Request, db: Db, user: CurrentUser, address: Address, code: str) -> Response:
    school_class = enrolment.class_with_code(db, code, address)
    try:
        enrolment.join(db, user, school_class)
    except ClassroomError as error:
        return render_form(request, "classes/name.html", error, school_class=school_class, name=user.name, member=False)
    return RedirectResponse("/", 303)
