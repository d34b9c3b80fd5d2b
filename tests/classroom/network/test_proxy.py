import re
import ssl

from websockets.sync.client import connect

from classroom.accounts.logins import COOKIE
from classroom.db import transaction
from classroom.network import certificates
from tests.support import servers, speakers
from tests.support.builders import Builders

PASSWORD = "dim sum at noon"


def test_the_manuals_nginx_recipe_serves_logins_recordings_and_the_dashboard(home, tmp_path, english_clip):
    port, pem = servers.free_port(), tmp_path / "site.pem"
    public, issuer = f"https://localhost:{port}", certificates.authority()
    certificates.save(pem, *certificates.issue("localhost", *issuer))
    trust = ssl.create_default_context(cadata=certificates.der(issuer[0]))
    with servers.Server(home, public_url=public) as server:
        recipe = re.search(r"```nginx\n(.*?)```", (servers.ROOT / "docs/administrators.md").read_text("utf-8"), re.S)[1]
        recipe = re.sub(r"/etc/letsencrypt/\S+\.pem", str(pem), recipe)
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{server.port}")
        scratch = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        config = tmp_path / "nginx.conf"
        config.write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {recipe} }}")
        with servers.running([servers.program("nginx"), "-p", tmp_path, "-c", config, "-e", "stderr"], port):
            teacher = server.client(base_url=public, verify=trust, headers={"Origin": public})
            link = servers.wait_until(lambda: re.search(rf"{public}/welcome/\S+", server.output()))[0]
            made = teacher.post(link, data={"name": "Ms Au", "username": "au", "password": PASSWORD, "again": PASSWORD})
            assert "Secure" in made.headers["set-cookie"]
            assert teacher.get("/teacher").headers["location"] == f"{public}/teacher/"
            login = {"Cookie": f"{COOKIE}={made.cookies[COOKIE]}"}
            socket = f"wss://localhost:{port}/teacher/_stcore/stream"
            with connect(
                socket, ssl=trust, origin=public, additional_headers=login, proxy=None, open_timeout=120
            ) as opened:
                assert opened.ping().wait(60)
            assert teacher.get("/login", headers={"Host": "other.invalid"}).status_code == 400

            with transaction() as db:
                build, audio = Builders(db), english_clip.path.read_bytes()
                speaker = speakers.Speaker.enrolled(build, build.school_class(), english_clip.text, audio)
            phone = server.client(speaker.cookies, base_url=public, verify=trust, headers={"Origin": public})
            assert speaker.speak(phone)["result"]["status"] == "scored"

            link = servers.run_classroom(home, "reset-password", "AU", public_url=public).stdout.strip()
            assert teacher.get("/account").status_code == 303
            assert "Ms Au" in teacher.get(link).text
