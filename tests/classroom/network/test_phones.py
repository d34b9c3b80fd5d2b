import ssl

import httpx
import pytest
from playwright.sync_api import expect

from classroom.network import certificates
from classroom.network.state import own_addresses, own_name
from tests.support import servers


@pytest.fixture
def address():
    """This machine's own network address: what comes in on it is treated as a phone."""
    return next(iter(own_addresses()), None) or pytest.skip("This machine is on no network")


def test_a_teacher_lets_phones_in_and_shuts_them_out(server, build, visit, address):
    room = build.school_class()
    plain, secure = (f"{scheme}://{address}:{server.port}" for scheme in ("http", "https"))
    with pytest.raises(httpx.ConnectError):
        server.client().get(f"{plain}/healthz")

    page = visit(room.teacher, "/teacher/phones")
    page.get_by_role("button", name="Let phones in").click()
    expect(page.get_by_text(f"{plain}/join")).to_be_visible()
    page.get_by_role("button", name="Test the connection").click()
    expect(page.get_by_text("answers on the network, with a valid certificate")).to_be_visible()

    # Plain HTTP gives a phone the walk-through and the certificate, and nothing else, even with a login.
    phone = server.client(build.cookies(room.teacher), base_url=plain)
    assert phone.get("/teacher/").headers["location"] == "/connect?next=%2Fteacher%2F"
    assert phone.post("/login").status_code == 403
    newcomer = visit(None, f"{plain}/join/{room.join_code}", phone=True)
    expect(newcomer.get_by_role("heading", name="Set up this phone")).to_be_visible()
    trusting = visit(None, f"{plain}/join/{room.join_code}", phone=True, ignore_https_errors=True)
    trusting.wait_for_url(f"{secure}/join/{room.join_code}")
    assert trusting.evaluate("isSecureContext && 'getUserMedia' in navigator.mediaDevices")

    context = ssl.create_default_context(cadata=phone.get("/connect/voice-classroom.crt").content)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    phone = server.client(base_url=secure, verify=context)
    joined = phone.post(f"/join/{room.join_code}", data={"name": "Amy", "new_pin": "8264", "again": "8264"})
    assert "Secure" in joined.headers["set-cookie"]
    by_name = {"headers": {"Host": own_name()}, "extensions": {"sni_hostname": own_name()}}
    assert server.client(base_url=secure, verify=context).get("/join", **by_name).status_code == 200
    assert phone.get("/join", headers={"Host": "rebound.invalid"}).status_code == 400

    page.get_by_role("button", name="Shut phones out").click()
    page.get_by_role("button", name="Yes, I am sure").click()
    expect(page.get_by_role("button", name="Let phones in")).to_be_visible()

    def refused():
        try:
            server.client().get(f"{plain}/healthz")
        except httpx.TransportError:
            return True

    servers.wait_until(refused)


def test_the_schools_own_certificate_is_served(home, tmp_path, address):
    issuer = certificates.authority("class.school.example")
    certificates.save(tmp_path / "school.pem", *certificates.issue("class.school.example", *issuer))
    with servers.Server(home, "--lan", certificate=tmp_path / "school.pem") as server:
        onward = server.client().get(f"http://{address}:{server.port}/connect?next=/join").headers["location"]
        assert onward == f"https://class.school.example:{server.port}/join"
        phone = server.client(verify=ssl.create_default_context(cadata=certificates.der(issuer[0])))
        by_name = {"headers": {"Host": "class.school.example"}, "extensions": {"sni_hostname": "class.school.example"}}
        assert phone.get(f"https://{address}:{server.port}/join", **by_name).status_code == 200
