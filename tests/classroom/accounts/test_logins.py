from datetime import timedelta

import pytest
from sqlalchemy import select, update

from classroom.accounts import credentials, logins, service
from classroom.accounts.tables import Invitation, Login, User
from classroom.db import now
from classroom.errors import ClassroomError, NotAllowedError

PASSWORD = "dim sum at noon"
CHOICE = {"password": PASSWORD, "again": PASSWORD}


@pytest.fixture
def teacher(build):
    return build.teacher(secret_hash=credentials.hash_password(PASSWORD))


def log_in(client, user, password=PASSWORD, **more):
    return client.post("/login", data={"username": user.username, "password": password, **more})


def test_the_first_link_makes_one_administrator_and_then_is_spent(db, client):
    link = service.first_link(db)
    db.commit()
    visitor, form = client(), {"name": "陳老師", "username": " Chan ", **CHOICE}
    assert visitor.post(link, data=form | {"username": "x"}).status_code == 400
    assert visitor.post(link, data=form).headers["location"] == "/teacher/"
    assert "陳老師" in visitor.get("/account").text
    assert client().post(link, data=form | {"username": "second"}).status_code == 404
    user = db.scalars(select(User)).one()
    assert (user.username, user.is_administrator, user.is_teacher) == ("chan", True, True)
    assert user.secret_hash.startswith("$argon2id$")


def test_the_cookie_is_http_only_and_expires_and_is_not_stored(db, client, teacher):
    visitor = client()
    cookie = log_in(visitor, teacher).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Max-Age=604800" in cookie
    assert db.scalars(select(Login.token_hash)).one() not in cookie
    assert visitor.get("/account").status_code == 200
    db.execute(update(Login).values(expires_at=now() - timedelta(seconds=1)))
    db.commit()
    assert visitor.get("/account").status_code == 303


def test_logging_out_ends_the_login_on_the_server(client, teacher):
    visitor, thief = client(teacher), client()
    thief.cookies.update(visitor.cookies)
    visitor.post("/logout")
    assert thief.get("/account").status_code == 303


@pytest.mark.parametrize(
    "wanted", ["//elsewhere.invalid", "/\\elsewhere.invalid", "https://x.invalid", "/\t/x.invalid"]
)
def test_a_login_never_leads_to_another_site(client, teacher, wanted):
    assert log_in(client(), teacher, next=wanted).headers["location"] == "/teacher/"
    assert log_in(client(), teacher, next="/teacher/today").headers["location"] == "/teacher/today"


def test_guessing_stops_at_one_address_but_not_at_the_laptop(db, teacher):
    for _ in range(5):
        with pytest.raises(logins.WrongSecretError):
            logins.check_password(db, teacher.username, "wrong", "10.0.0.9")
    with pytest.raises(ClassroomError, match="Too many"):
        logins.check_password(db, teacher.username, PASSWORD, "10.0.0.9")
    assert logins.check_password(db, teacher.username, PASSWORD, logins.LAPTOP).id == teacher.id


def test_changing_a_password_needs_the_old_one_and_ends_other_logins(client, teacher):
    here, elsewhere = client(), client(teacher)
    log_in(here, teacher)
    change = {"new": "egg tarts at four", "again": "egg tarts at four"}
    assert here.post("/account", data=change | {"current": "wrong"}).status_code == 403
    assert here.post("/account", data=change | {"current": PASSWORD}).status_code == 303
    assert (here.get("/account").status_code, elsewhere.get("/account").status_code) == (200, 303)
    assert log_in(client(), teacher).status_code == 403


@pytest.mark.parametrize("weak", ["short", "1234567890", "abcabcabcabc", "Password123"])
def test_weak_passwords_are_refused(weak):
    with pytest.raises(ClassroomError):
        credentials.hash_password(weak)


def test_an_invitation_sets_a_password_until_it_expires(db, build, client):
    head = build.administrator()
    fresh, stale = (service.invite(db, head, name, name, "observer") for name in ("lee", "lam"))
    old = Invitation.token_hash == credentials.hash_token(stale.rpartition("/")[2])
    db.execute(update(Invitation).where(old).values(expires_at=now() - timedelta(seconds=1)))
    db.commit()
    assert client().post(fresh, data=CHOICE).status_code == 303
    assert client().post(stale, data=CHOICE).status_code == 404
    assert logins.check_password(db, "LEE", PASSWORD, logins.LAPTOP).role == "observer"
    with pytest.raises(ClassroomError, match="taken"):
        service.invite(db, head, "Another Lee", "Lee", "teacher")
    with pytest.raises(NotAllowedError):
        service.invite(db, build.teacher(), "Friend", "friend", "administrator")


def test_a_disabled_account_is_out_at_once(db, build, client, teacher):
    head, visitor = build.administrator(), client(teacher)
    service.update_staff(db, head, teacher.id, role="teacher", active=False)
    db.commit()
    assert visitor.get("/account").status_code == 303
    assert log_in(visitor, teacher).status_code == 403
    with pytest.raises(ClassroomError, match="another administrator"):
        service.update_staff(db, head, head.id, role="teacher", active=True)
