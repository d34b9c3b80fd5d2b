"""The addresses to hand out, and letting phones in."""

import socket
import ssl
from dataclasses import dataclass
from datetime import datetime

import segno
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import require_teaching_role
from classroom.db import after_commit
from classroom.errors import ClassroomError
from classroom.network import certificates
from classroom.network.state import LOOPBACK, NETWORK, Reached, own_addresses
from classroom.school import service as school
from classroom.settings import get_settings


@dataclass(frozen=True)
class Status:
    on: bool
    public: bool
    """A proxy offers the server under a real name, so phones need nothing from this machine's network."""
    needs_installing: bool
    addresses: list[str]
    fingerprint: str | None
    devices: dict[str, tuple[Reached, datetime]]
    problem: str | None


def reachable_by_phones() -> bool:
    return NETWORK.lan or get_settings().public_url is not None


def url(path: str = "/") -> str:
    """The full address of a page, for another device where that can reach it."""
    if public := get_settings().public_url:
        return str(public).rstrip("/") + path
    if NETWORK.lan and (hosts := _hosts()):
        return f"https://{hosts[0]}:{NETWORK.port}{path}"
    return local_url(path)


def local_url(path: str = "/") -> str:
    return f"http://{LOOPBACK}:{NETWORK.port}{path}"


def student_url(path: str = "/") -> str:
    """The address for a QR code. A phone that lacks the certificate is walked through it; any other goes straight on."""
    settings = get_settings()
    return url(path) if settings.public_url or settings.certificate else url(path).replace("https:", "http:", 1)


def qr_svg(text: str) -> str:
    """A QR code that fills its container."""
    return segno.make_qr(text, error="m").svg_inline(omitsize=True, light="white", border=3)


def status(actor: User) -> Status:
    require_teaching_role(actor)
    settings = get_settings()
    generated, addresses = settings.certificate is None, own_addresses()
    return Status(
        on=NETWORK.lan,
        public=settings.public_url is not None,
        needs_installing=generated,
        addresses=addresses,
        fingerprint=certificates.fingerprint(certificates.authority()[0]) if generated and NETWORK.lan else None,
        devices={address: seen for address, seen in dict(NETWORK.devices).items() if address not in addresses},
        problem=NETWORK.problem,
    )


def let_phones_in(db: Session, actor: User, on: bool) -> None:
    require_teaching_role(actor)
    if on:
        certificates.context_for(LOOPBACK)
    school.change(db, lan=on)
    after_commit(db, lambda: setattr(NETWORK, "lan", on))


def test_connection(actor: User) -> None:
    """Connect to this server through its network address, and check its certificate as a phone would."""
    require_teaching_role(actor)
    addresses = own_addresses()
    if not addresses:
        raise ClassroomError("This computer is not on a network. Connect it to the same Wi-Fi as the phones.")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    trusted = certificates.school_certificate() or certificates.authority()[0]
    context.load_verify_locations(cadata=certificates.der(trusted))
    try:
        with socket.create_connection((addresses[0], NETWORK.port), timeout=3) as connection:
            context.wrap_socket(connection, server_hostname=_hosts()[0]).close()
    except OSError as error:
        raise ClassroomError(
            "This computer cannot reach itself at {address}: {reason}", address=addresses[0], reason=error
        ) from error


def _hosts() -> list[str]:
    return [host for host in certificates.school_hosts() if "*" not in host] or own_addresses()
