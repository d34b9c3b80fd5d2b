"""Staff accounts. Nobody is given a password: each person chooses their own, on a link that works once."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from classroom.accounts import credentials, logins
from classroom.accounts.tables import Invitation, Login, Role, User
from classroom.classes.permissions import require_administrator, require_teaching_role
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from classroom.fields import clean_name, lookup_key

STAFF_ROLES = (Role.TEACHER, Role.OBSERVER, Role.ADMINISTRATOR)
INVITATION_DAYS = 7
_SPENT = "This link has been used or has expired. Ask your administrator for a new one."


def staff(db: Session, actor: User) -> Sequence[User]:
    """Every member of staff, the disabled ones included."""
    require_teaching_role(actor)
    return db.scalars(select(User).where(User.role != Role.STUDENT).order_by(User.name, User.id)).all()


def is_set_up(db: Session) -> bool:
    return db.scalar(select(User.id).where(User.role != Role.STUDENT).limit(1)) is not None


def first_link(db: Session) -> str:
    """The path that creates the first account. It is shown only where the server was started."""
    return _link(db, None)


def invite(db: Session, actor: User, name: str, username: str, role: str) -> str:
    """Create an account, and return the path on which its owner chooses a password."""
    require_administrator(actor)
    return _link(db, _add(db, name, username, role, actor.locale).id)


def reset_password(db: Session, actor: User, user_id: int) -> str:
    require_administrator(actor)
    return _reset(db, _colleague(db, actor, user_id))


def reset_password_from_console(db: Session, username: str) -> str:
    """For whoever can run commands on the server, and so can already read its data."""
    user = db.scalar(select(User).where(User.username == lookup_key(username)))
    if user is None:
        known = db.scalars(select(User.username).where(User.username.is_not(None)).order_by(User.username))
        raise NotFoundError("There is no such username. These exist: {names}.", names=", ".join(map(str, known)) or "-")
    user.active = True
    return _reset(db, user)


def update_staff(db: Session, actor: User, user_id: int, *, role: str, active: bool) -> None:
    """Change a colleague's role, or disable their account. Their classes and ratings stay."""
    require_administrator(actor)
    user = _colleague(db, actor, user_id)
    user.role, user.active = _staff_role(role), active
    if not active:
        db.execute(delete(Login).where(Login.user_id == user_id))
        db.execute(delete(Invitation).where(Invitation.user_id == user_id))


def invitation(db: Session, token: str) -> Invitation:
    found = db.get(Invitation, credentials.hash_token(token))
    if found is None or found.expires_at < now() or (found.user_id is None and is_set_up(db)):
        raise NotFoundError(_SPENT)
    return found


def accept_invitation(db: Session, token: str, *, name: str, username: str, password: str, locale: str) -> User:
    """Spend a link. `name` and `username` count only for the first account, an administrator who also teaches."""
    found = invitation(db, token)
    user, secret_hash = found.user, credentials.hash_password(password)
    # Of two requests with the same link, only one deletes it.
    spent = delete(Invitation).where(Invitation.token_hash == found.token_hash).returning(Invitation.token_hash)
    if db.scalar(spent) is None:
        raise NotFoundError(_SPENT)
    user = user or _add(db, name, username, Role.ADMINISTRATOR, locale)
    user.locale = locale
    logins.set_secret(db, user.id, secret_hash)
    return user


def _add(db: Session, name: str, username: str, role: str, locale: str) -> User:
    name, username = clean_name(name), lookup_key(username)
    if not 2 <= len(username) <= 64:
        raise ClassroomError("A username has 2 to 64 characters.")
    if db.scalar(select(User.id).where(User.username == username)):
        raise ClassroomError("The username {username} is taken.", username=username)
    user = User(role=_staff_role(role), name=name, username=username, locale=locale)
    db.add(user)
    db.flush()
    return user


def _staff_role(role: str) -> str:
    if role not in STAFF_ROLES:
        raise ClassroomError("There is no such role.")
    return role


def _colleague(db: Session, actor: User, user_id: int) -> User:
    user = db.get(User, user_id)
    if user is None or user.is_student:
        raise NotFoundError("There is no such member of staff.")
    if user.id == actor.id:
        # This also keeps the school from losing its last administrator.
        raise ClassroomError("Ask another administrator to change your own account.")
    return user


def _reset(db: Session, user: User) -> str:
    logins.set_secret(db, user.id, None)
    return _link(db, user.id)


def _link(db: Session, user_id: int | None) -> str:
    token = credentials.new_token()
    db.execute(delete(Invitation).where(Invitation.user_id == user_id))
    expires_at = now() + timedelta(days=INVITATION_DAYS)
    db.add(Invitation(token_hash=credentials.hash_token(token), user_id=user_id, expires_at=expires_at))
    return f"/welcome/{token}"
