"""The page that gets a phone from plain HTTP to HTTPS."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from classroom.errors import NotFoundError
from classroom.fields import own_path
from classroom.network import certificates, service
from classroom.network.state import NETWORK, own_name
from classroom.settings import get_settings
from classroom.web.pages import render

router = APIRouter(prefix="/connect", tags=["phones"])


@router.get("")
def walk_through(request: Request, next: str = "/") -> Response:
    path = own_path(next) or "/"
    if not NETWORK.lan:
        return RedirectResponse(path, 303)
    if get_settings().certificate:
        return RedirectResponse(service.url(path), 303)
    authority = certificates.authority()[0]
    return render(
        request,
        "network/connect.html",
        by_address=f"https://{request.url.netloc}{path}",
        by_name=f"https://{own_name()}:{NETWORK.port}{path}",
        on_android="android" in request.headers.get("user-agent", "").lower(),
        authority_name=authority.subject.rfc4514_string().removeprefix("CN="),
        fingerprint=certificates.fingerprint(authority),
    )


@router.get("/voice-classroom.crt")
def download_authority(request: Request) -> Response:
    if not NETWORK.lan or get_settings().certificate:
        raise NotFoundError("There is no such page.")
    # iOS offers to install only under the certificate type. Android refuses that type, and wants a saved file.
    on_android = "android" in request.headers.get("user-agent", "").lower()
    media_type = "application/octet-stream" if on_android else "application/x-x509-ca-cert"
    return Response(certificates.der(certificates.authority()[0]), media_type=media_type)


@router.get("/ping", status_code=204)
def ping() -> None:
    """A phone that can fetch this over HTTPS trusts the server."""
