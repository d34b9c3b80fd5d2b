"""Morning tea in Chromium. The guest is the model voice, so this shows the path and says nothing of accuracy."""

from playwright.sync_api import expect

from speech.synthesis import say
from tests.support.scenes import MORNING_TEA


def test_morning_tea_from_the_door_to_the_bill(build, server, visit, tmp_path):
    student = build.student(build.school_class(lang="yue"))
    server.wait_ready()
    (greeting := tmp_path / "greeting.wav").write_bytes(say(MORNING_TEA[0], "yue"))
    page = visit(student, "/scenes", microphone=greeting, viewport={"width": 360, "height": 740})
    page.get_by_role("link", name="Morning tea").click()
    page.get_by_role("button", name="Start talking").click()
    conversation = page.locator(".conversation")

    def answer(text):
        expect(page.locator(".recorder")).to_have_attribute("data-state", "idle")
        page.set_input_files("[type=file]", {"name": "answer.wav", "mimeType": "audio/wav", "buffer": say(text, "yue")})

    with page.expect_response("**/api/voice?*"):
        page.get_by_role("button", name="Record", exact=True).click()
    expect(conversation).to_have_attribute("data-step", "1")
    answer("今日嘅股市跌咗好多")
    expect(page.locator(".setback")).to_be_visible()
    for step, text in enumerate(MORNING_TEA[1:], 2):
        answer(text)
        expect(conversation).to_have_attribute("data-step", str(step))
        if text == "暫時夠喇，唔該。":
            assert page.evaluate("document.documentElement.scrollWidth") == 360
        if text == "啱喇，冇錯。":
            expect(page.locator(".stage [data-arrives*=har_gow]")).to_have_count(2)
            expect(page.locator(".stage [data-arrives*=siu_mai]")).to_have_count(0)
        if text == "唔該，埋單。":
            expect(page.locator(".latest")).to_contain_text("110")
    expect(page.get_by_text("Goals: 6 of 6")).to_be_visible()
    page.get_by_role("link", name="See how you did").click()
    expect(page.get_by_text("Language expression").first).to_be_visible()
