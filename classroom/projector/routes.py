from fastapi import APIRouter, Request, Response

from classroom.classes.permissions import require_teacher
from classroom.dependencies import CurrentUser, Db, Id, Locale
from classroom.network import service as network
from classroom.projector import service
from classroom.scenes import tea_house
from classroom.web.pages import render

router = APIRouter(prefix="/projector", tags=["projector"])


@router.get("/{class_id}")
def page(request: Request, db: Db, user: CurrentUser, locale: Locale, class_id: Id) -> Response:
    """The whole view. Its script fetches it again every few seconds, and swaps the parts that changed."""
    school_class = require_teacher(db, user, class_id)
    return render(
        request,
        "projector/wall.html",
        school_class=school_class,
        wall=service.wall(db, user, class_id),
        qr=network.qr_svg(service.join_url(school_class)),
        address=network.student_url("/join"),
        reachable=network.reachable_by_phones(),
        room=tea_house.class_view(db, user, class_id, locale) if school_class.lang == "yue" else "",
    )
