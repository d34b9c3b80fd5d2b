from playwright.sync_api import expect

from tests.support.dashboard import press
from tests.support.lessons import lesson
from tests.support.rounds import current


def test_an_uploaded_lesson_is_analysed_in_the_background_and_feeds_two_indicators(corpus, db, build, visit):
    klass = build.school_class(lang="yue")
    sound, _, sample_s = lesson(corpus, turns=14)
    page = visit(klass.teacher, "/teacher/lessons")
    page.locator("input[type=file]").first.set_input_files(
        {"name": "monday.wav", "mimeType": "audio/wav", "buffer": sound}
    )
    expect(page.get_by_text("monday.wav")).to_be_visible()
    page.get_by_label("To second").fill(str(sample_s))
    press(page, "Analyse the lesson")
    expect(page.get_by_text("This lesson counts as")).to_be_visible(timeout=120_000)
    expect(page.get_by_test_id("stVegaLiteChart")).to_be_visible()
    page.wait_for_function("document.querySelector('audio').duration > 120")
    assert set(current(db, klass).row) == {"interaction", "teacher_intonation"}
