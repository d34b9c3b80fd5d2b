import re

from classroom.db import transaction
from tests.support import servers, speakers
from tests.support.builders import Builders


def test_serving_scoring_and_the_dashboard_reach_nothing_outside(
    home, tmp_path, chromium, english_clip, cantonese_clip
):
    """The system calls are traced, so that a native library's telemetry would show too."""
    with transaction() as db:
        build = Builders(db)
        head = build.administrator("![](/name.png)")
        rooms = {clip: build.school_class(head, clip.lang, head.name) for clip in (english_clip, cantonese_clip)}
        students = {
            clip: speakers.Speaker.enrolled(build, rooms[clip], clip.text, clip.path.read_bytes()) for clip in rooms
        }
        teacher = build.cookies(head)
    trace = tmp_path / "calls"
    strace = [servers.program("strace"), "-f", "--seccomp-bpf", "-qq", "-s0", "-o", trace]
    # The server needs no connection of its own, so each one fails here: even a leak that is found sends nothing.
    strace += ["-e", "inject=connect:error=ENETUNREACH"]
    # Without the switch that our own environment may hold: the product must turn telemetry off by itself.
    prefix = ["env", "-u", "ORT_DISABLE_TELEMETRY", *strace, "-e", "trace=bind,connect,sendto,sendmsg,sendmmsg"]
    requested = []
    with servers.Server(home, prefix=prefix) as server:
        for clip, speaker in students.items():
            browser = server.client(speaker.cookies)
            assert speaker.speak(browser)["result"]["status"] == "scored"
            assert browser.get("/api/practice/voice", params={"lang": clip.lang, "ref": speaker.ref}).status_code == 200

        def page_of(cookies, path):
            context = chromium().new_context(base_url=server.url, viewport={"width": 1280, "height": 1400})
            context.set_default_timeout(45_000)
            context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in cookies.items()])
            context.on("request", lambda request: requested.append(request.url))
            page = context.new_page()
            page.on("websocket", lambda socket: requested.append(socket.url.replace("ws", "http", 1)))
            page.goto(path)
            return page

        for links, page in (
            ("nav.tabs a", page_of(speaker.cookies, "/practice")),
            ("[data-testid=stSidebar] a[data-testid=stPageLink-NavLink]", page_of(teacher, "/teacher/")),
        ):
            page.locator(links).nth(4).wait_for()
            # Backwards, since the first link is to the page that is open.
            for link in page.locator(links).all()[::-1]:
                heading = page.locator("h1").first.inner_text()
                link.click()
                page.wait_for_function(_SETTLED, arg=heading)
                assert page.get_by_test_id("stException").count() == 0, server.output()
    assert len(requested) > 20 and f"{server.url}/name.png" not in requested
    assert "/api/" not in server.output(), "nothing may log who sent what and when"
    assert [url for url in requested if not url.startswith((f"{server.url}/", "data:", "blob:"))] == []
    calls = [line for line in trace.read_text().splitlines() if "AF_INET" in line]
    assert any(f"htons({server.port})" in line for line in calls), "the trace must at least show the server's own port"
    assert [line for line in calls if not re.search(r'bind\(.*"(127\.0\.0\.1|::1)"', line)] == []


_SETTLED = """before => document.querySelector("h1") && document.querySelector("h1").innerText !== before
    && !document.querySelector("[data-test-script-state=running]")"""
