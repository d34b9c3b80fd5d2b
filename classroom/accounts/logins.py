"""Logging in and out. A login is a random token in a cookie."""

from collections.abc import Mapping
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from classroom.accounts import credentials
from classroom.accounts.guessing import Throttle
from classroom.accounts.tables import Invitation, Login, User
from classroom.db import now
from classroom.errors import ClassroomError, NotAllowedError
from classroom.fields import lookup_key
from classroom.i18n import LOCALES

COOKIE = "classroom_login"
LAPTOP = "127.0.0.1"

# Each key holds the secret's hash, so that a reset ends the wait.
_PINS = Throttle(free=5, longest_s=12 * 3600)
_PASSWORDS_BY_ADDRESS = Throttle(free=5, longest_s=15 * 60)
_PASSWORDS = Throttle(free=100, longest_s=15 * 60)


class WrongSecretError(NotAllowedError):
    pass


def lifetime(user: User) -> timedelta:
    return timedelta(days=30 if user.is_student else 7)


def start(db: Session, user: User) -> str:
    """Log a user in, and return the value of their cookie."""
    token = credentials.new_token()
    db.add(Login(token_hash=credentials.hash_token(token), user_id=user.id, expires_at=now() + lifetime(user)))
    return token


def current_user(db: Session, cookies: Mapping[str, str]) -> User | None:
    if not (token := cookies.get(COOKIE)):
        return None
    valid = Login.token_hash == credentials.hash_token(token), Login.expires_at > now(), User.active
    return db.scalar(select(User).join(Login).where(*valid))


def end(db: Session, cookies: Mapping[str, str]) -> None:
    db.execute(delete(Login).where(Login.token_hash == credentials.hash_token(cookies.get(COOKIE, ""))))


def set_secret(db: Session, user_id: int, secret_hash: str | None, *, temporary: bool = False) -> None:
    """Replace a password or PIN, which ends every login and invitation that the account had."""
    user = db.get_one(User, user_id)
    user.secret_hash, user.secret_is_temporary = secret_hash, temporary
    db.execute(delete(Login).where(Login.user_id == user_id))
    db.execute(delete(Invitation).where(Invitation.user_id == user_id))


def check_password(db: Session, username: str, password: str, address: str) -> User:
    username = lookup_key(username)
    user = db.scalar(select(User).where(User.username == username, User.active))
    secret_hash = user.secret_hash if user else None
    account = secret_hash or credentials.hash_token(username)
    _PASSWORDS_BY_ADDRESS.charge((account, address))
    # Guesses from the network never lock a teacher out at the laptop itself.
    _PASSWORDS.charge((account, address == LAPTOP))
    if not credentials.matches(secret_hash, password) or user is None:
        raise WrongSecretError("The username or the password is wrong.")
    _PASSWORDS_BY_ADDRESS.clear((account, address))
    _PASSWORDS.clear((account, address == LAPTOP))
    return user


def check_pin(student: User, pin: str) -> None:
    _PINS.charge(student.secret_hash)
    if not credentials.matches(student.secret_hash, pin):
        raise WrongSecretError("That PIN is wrong. If you have forgotten it, your teacher can reset it.")
    _PINS.clear(student.secret_hash)


def change_secret(db: Session, actor: User, current: str, new: str, address: str) -> None:
    """Change one's own password or PIN."""
    if actor.is_student:
        check_pin(actor, current)
        set_secret(db, actor.id, credentials.hash_pin(new))
    else:
        check_password(db, actor.username or "", current, address)
        set_secret(db, actor.id, credentials.hash_password(new))


def set_locale(db: Session, actor: User, locale: str) -> None:
    if locale not in LOCALES:
        raise ClassroomError("There is no such interface language.")
    db.get_one(User, actor.id).locale = locale


def forget_expired(db: Session) -> None:
    db.execute(delete(Login).where(Login.expires_at < now()))
    db.execute(delete(Invitation).where(Invitation.expires_at < now()))
