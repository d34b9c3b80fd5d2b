"""One real recording, from Chromium's microphone to the teacher's indicators."""

from playwright.sync_api import expect
from sqlalchemy import select

from classroom.assignments import service as assignments
from classroom.assignments.service import NewItem, Terms
from classroom.attempts.tables import Attempt


def test_a_student_speaks_and_the_teacher_finds_it_in_the_indicators(db, build, server, visit, english_clip):
    group = build.school_class()
    assignments.create(db, group.teacher, group.id, Terms("At the zoo"), items=[NewItem(english_clip.text)])
    db.commit()
    server.wait_ready()

    page = visit(None, "/", microphone=english_clip.path, viewport={"width": 360, "height": 740})
    for label, typed in (("class code", group.join_code), ("Your name", "Mark")):
        page.get_by_label(label).fill(typed)
        page.get_by_role("button", name="Continue").click()
    page.get_by_label("Choose a PIN").fill("7391")
    page.get_by_label("Type it again").fill("7391")
    page.get_by_role("button", name="Go in").click()
    page.get_by_role("link", name="At the zoo").first.click()
    page.get_by_role("link", name="Start speaking").click()
    with page.expect_response("**/api/voice?*") as model:
        page.get_by_role("button", name="elephant").click()
    assert model.value.body().startswith(b"RIFF")

    # Nobody presses stop: the page notices that the speaker has finished.
    page.get_by_role("button", name="Record").click()
    expect(page.locator(".word .text")).to_have_text(english_clip.text.split())
    attempt = db.scalars(select(Attempt).filter_by(class_id=group.id)).one()
    assert attempt.overall > 70
    expect(page.locator(".feedback .ring")).to_have_text(str(round(attempt.overall)))
    page.locator(".word").first.click()
    # The speaker may be heard in the British reading, which has no r.
    expect(page.locator(".detail:visible td:first-child")).to_contain_text(["m", "ɑ", "k"])
    page.get_by_role("button", name="Next").click()
    page.get_by_role("link", name="Finish").click()
    expect(page.get_by_text("Finished")).to_be_visible()

    page = visit(group.teacher, "/teacher/evaluation")
    expect(page.get_by_test_id("stMetric").filter(has_text="Grade")).to_be_visible()
    expect(page.get_by_text("What would help most")).to_be_visible()
    for indicator, value in (("Students' pronunciation", attempt.overall), ("language expression", attempt.fluency)):
        page.get_by_role("combobox", name="How an indicator is measured").click()
        page.keyboard.type(indicator)
        page.get_by_role("option", name=indicator).first.click()
        expect(page.get_by_role("listitem").filter(has_text="100% of the value")).to_contain_text(f": {value:.1f},")
