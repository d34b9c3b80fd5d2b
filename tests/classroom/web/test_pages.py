import io
import re
import wave

import pytest

from classroom.web.pages import FEATURES


@pytest.mark.parametrize(
    ("accepted", "locale"),
    [
        ("", "en"),
        ("fr,zh;q=0.5", "zh-Hans"),
        ("zh-CN,zh;q=0.9", "zh-Hans"),
        ("zh-HK,en;q=0.8", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("yue", "zh-Hant"),
        ("en-GB,zh-TW;q=0.8", "en"),
    ],
)
def test_the_first_page_is_in_the_browsers_language(client, accepted, locale):
    assert f'<html lang="{locale}">' in client().get("/join", headers={"Accept-Language": accepted}).text


def test_a_chosen_language_is_kept_and_reaches_the_scripts(client):
    visitor = client()
    assert visitor.get("/locale/zh-Hant", params={"back": "/join?code=A"}).headers["location"] == "/join?code=A"
    assert '<script defer src="/strings/zh-Hant.js">' in visitor.get("/join").text
    assert '"Hold and speak": "按住說話"' in visitor.get("/strings/zh-Hant.js").text


@pytest.mark.parametrize(
    "back", ["https://example.invalid", "//example.invalid", "/\\example.invalid", "/\t/example.invalid"]
)
def test_the_language_switch_leads_to_no_other_site(client, back):
    assert client().get("/locale/en", params={"back": back}).headers["location"] == "/"


def test_only_static_files_are_served(client):
    visitor = client()
    script = visitor.get("/static/web/recorder.js").headers["content-type"]
    assert script.startswith(("text/javascript", "application/javascript"))
    for path in ("/static/web/%2e%2e/pages.py", "/static/nothing/x.js", "/static/web/", "/static/web/a%00"):
        assert visitor.get(path).status_code == 404


def test_no_template_has_an_inline_script_or_loads_from_another_site():
    templates = list(FEATURES.glob("*/templates/*.html"))
    forbidden = re.compile(
        r"<script(?![^>]*(src=|application/json))|\son(click|submit|change|load)=|src=\"(https?:)?//"
    )
    assert len(templates) > 20
    assert [path.name for path in templates if forbidden.search(path.read_text("utf-8"))] == []


def test_the_model_voice_is_for_those_logged_in_and_can_be_slow(client, build):
    student = client(build.student(build.school_class()))
    word = {"lang": "yue", "text": "買", "reading": "maai5"}

    def frames(**more):
        return wave.open(io.BytesIO(student.get("/api/voice", params=word | more).content)).getnframes()

    assert frames(slow=1) > frames() > 3000
    assert client().get("/api/voice", params=word).status_code == 401
    assert student.get("/api/voice", params=word | {"text": "買" * 301}).status_code == 422
    refused = student.get("/api/voice", params=word | {"reading": "maai9x"})
    assert refused.status_code == 400 and "maai9" in refused.json()["detail"]
