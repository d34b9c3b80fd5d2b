import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from classroom.accounts.logins import COOKIE


@pytest.mark.parametrize("host", ["rebound.invalid", "localhost.rebound.invalid", "10.1.2.3", "[", ""])
def test_other_host_names_are_refused(client, host):
    assert client().get("/login", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_cannot_act_with_a_visitors_login(build, client, headers):
    visitor = client(build.teacher())
    assert visitor.post("/logout", headers=headers).status_code == 403
    assert visitor.get("/account").status_code == 200
    assert visitor.post("/logout", headers={"Origin": "http://127.0.0.1"}).status_code == 303


def test_a_visitor_is_led_to_the_right_door(client):
    assert client().get("/teacher/today?x=1").headers["location"] == "/login?next=%2Fteacher%2Ftoday%3Fx%3D1"
    assert client().get("/account").headers["location"] == "/join"
    assert client().get("/api/attempts/1").status_code == 401


def test_errors_are_in_the_visitors_language(client):
    page = client().get("/nowhere", headers={"Accept": "text/html", "Accept-Language": "zh-HK"})
    assert page.status_code == 404 and "無法完成" in page.text


def test_the_dashboards_socket_needs_a_teacher_and_our_own_origin(server, build):
    room = build.school_class()

    def opens(user, origin):
        cookie = {"Cookie": f"{COOKIE}={build.cookies(user).get(COOKIE, '')}"}
        address = f"ws://127.0.0.1:{server.port}/teacher/_stcore/stream"
        try:
            with connect(address, origin=origin, additional_headers=cookie, proxy=None, open_timeout=120):
                return True
        except InvalidStatus:
            return False

    assert opens(room.teacher, server.url)
    assert not opens(room.teacher, "http://127.0.0.1:9")
    assert not opens(build.student(room), server.url)
    assert not opens(None, server.url)
