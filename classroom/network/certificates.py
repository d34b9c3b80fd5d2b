"""Certificates for the local network: the school's own, or ones signed by an authority that is made here.

A phone that installs an authority trusts all that it signs. This one is therefore limited, by critical name
constraints, to this server's own name and addresses: even with its key, nobody could pose as another site.
"""

import ipaddress
import os
import ssl
import threading
from datetime import timedelta
from functools import cache
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from classroom.db import now
from classroom.errors import ClassroomError
from classroom.network.state import LOOPBACK, own_addresses, own_name
from classroom.settings import get_settings

_AUTHORITY_LIFE = timedelta(days=3650)
_SERVER_LIFE = timedelta(days=365)
"""Apple's devices refuse much longer ones. Each start, and each new month, makes a fresh one."""
_CLOCK_ERROR = timedelta(days=2)
_MAX_HOSTS = 12
_PEM = serialization.Encoding.PEM
_lock = threading.RLock()

Key = ec.EllipticCurvePrivateKey


def school_certificate() -> x509.Certificate | None:
    path = get_settings().certificate
    try:
        return x509.load_pem_x509_certificates(path.read_bytes())[0] if path else None
    except (OSError, ValueError) as error:
        raise ClassroomError("{path} cannot be read as a PEM certificate.", path=path) from error


def school_hosts() -> list[str]:
    """The names and addresses on the school's certificate."""
    certificate = school_certificate()
    extensions = [each.value for each in certificate.extensions] if certificate else []
    return [str(name.value) for each in extensions if isinstance(each, x509.SubjectAlternativeName) for name in each]


def stored_authority() -> tuple[x509.Certificate, Key] | None:
    if not _authority_path().exists():
        return None
    pem = _authority_path().read_bytes()
    try:
        certificate, key = x509.load_pem_x509_certificate(pem), serialization.load_pem_private_key(pem, None)
    except ValueError as error:
        raise ClassroomError("{path} is damaged. Delete it, and a new one is made.", path=_authority_path()) from error
    return (certificate, key) if isinstance(key, Key) else None


def authority(*also: str) -> tuple[x509.Certificate, Key]:
    """The authority for the server's present name and addresses.

    A new address renews the certificate with the same key. Phones with the earlier certificate go on trusting the
    server under its name and its earlier addresses.
    """
    with _lock:
        wanted = [*also, own_name(), "localhost", LOOPBACK, *own_addresses()]
        stored = stored_authority()
        earlier = permitted_hosts(stored[0]) if stored else []
        if stored and set(wanted) <= set(earlier) and stored[0].not_valid_after_utc > now() + _SERVER_LIFE:
            return stored
        key = stored[1] if stored else ec.generate_private_key(ec.SECP256R1())
        hosts = list(dict.fromkeys([*wanted, *earlier]))[: max(_MAX_HOSTS, len(wanted))]
        subject = stored[0].subject if stored else _subject(f"Voice Classroom on {own_name()}")
        certificate = (
            _builder(subject, subject, key, _AUTHORITY_LIFE, signs_certificates=True)
            .add_extension(x509.NameConstraints([_general_name(each, whole=True) for each in hosts], None), True)
            .sign(key, hashes.SHA256())
        )
        save(_authority_path(), certificate, key)
        return certificate, key


def permitted_hosts(certificate: x509.Certificate) -> list[str]:
    constraints = certificate.extensions.get_extension_for_class(x509.NameConstraints).value
    return [str(name.value).removesuffix("/32") for name in constraints.permitted_subtrees or ()]


def der(certificate: x509.Certificate) -> bytes:
    return certificate.public_bytes(serialization.Encoding.DER)


def fingerprint(certificate: x509.Certificate) -> str:
    return certificate.fingerprint(hashes.SHA256()).hex(" ").upper()


def issue(host: str, issuer: x509.Certificate, issuer_key: Key) -> tuple[x509.Certificate, Key]:
    """A certificate for one host. With several, one address that a phone's authority lacks would spoil them all."""
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = (
        _builder(_subject("Voice Classroom server"), issuer.subject, key, _SERVER_LIFE, signs_certificates=False)
        .add_extension(x509.SubjectAlternativeName([_general_name(host, whole=False)]), False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(issuer_key.public_key()), False)
        .sign(issuer_key, hashes.SHA256())
    )
    return certificate, key


def context_for(host: str) -> ssl.SSLContext:
    """What to answer a connection with that came in on this address or name."""
    path = get_settings().certificate
    if path is None:
        return _generated_context(host, f"{now():%Y-%m}")
    school_certificate()
    return _school_context(path, path.stat().st_mtime)


@cache
def _school_context(path: Path, _renewed_at: float) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(path, get_settings().certificate_key, password="")
    except OSError as error:
        raise ClassroomError("Set CLASSROOM_CERTIFICATE_KEY to the unencrypted key of {path}.", path=path) from error
    return context


@cache
def _generated_context(host: str, _month: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with _lock:
        path = get_settings().folder("tls") / "server.pem"
        save(path, *issue(host, *authority(host)))
        context.load_cert_chain(path)
    context.sni_callback = _answer_by_name
    return context


def _answer_by_name(connection: ssl.SSLSocket | ssl.SSLObject, name: str | None, _context: object) -> None:
    if name is not None and name in {own_name(), "localhost"}:
        connection.context = context_for(name)


def _builder(
    subject: x509.Name, issuer: x509.Name, key: Key, life: timedelta, *, signs_certificates: bool
) -> x509.CertificateBuilder:
    start = now() - _CLOCK_ERROR
    usage = x509.KeyUsage(
        digital_signature=True,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        encipher_only=False,
        decipher_only=False,
    )
    return (
        x509.CertificateBuilder(issuer, subject, key.public_key(), x509.random_serial_number(), start, start + life)
        .add_extension(x509.BasicConstraints(signs_certificates, 0 if signs_certificates else None), True)
        .add_extension(usage, True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)
    )


def _subject(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name[:64])])


def _general_name(host: str, *, whole: bool) -> x509.GeneralName:
    """A constraint names a network, here of one address. A certificate names the address itself."""
    try:
        return x509.IPAddress(ipaddress.ip_network(host) if whole else ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _authority_path() -> Path:
    return get_settings().folder("tls") / "authority.pem"


def save(path: Path, certificate: x509.Certificate, key: Key) -> None:
    secret = key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    partial = path.with_suffix(".partial")
    with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(certificate.public_bytes(_PEM) + secret)
    partial.replace(path)
