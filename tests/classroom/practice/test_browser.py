"""The drill page in Chromium, whose microphone plays a real recording."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import func, select

from classroom.assignments import service
from classroom.assignments.service import NewItem, Terms
from classroom.attempts.tables import Attempt
from classroom.practice.drill import Drill, Line
from classroom.practice.tables import EarRound
from tests.support.builders import silence
from tests.support.servers import wait_until

PHONE = {"width": 360, "height": 740}
UPLOADS = "**/api/practice/attempts"
WECHAT = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36 MicroMessenger/8.0.49"


@pytest.fixture
def student(server, build):
    server.wait_ready()
    return build.student(build.school_class())


@pytest.fixture
def assigned(db, build, student, english_clip):
    """`assigned(drill)` is the page on which the student says it. By default that is the clip's sentence."""
    from classroom.classes.service import classes_of

    def path(drill=None):
        [group] = classes_of(db, student)
        item = NewItem.of(drill) if drill else NewItem(english_clip.text)
        assignment = service.create(db, group.teacher, group.id, Terms("Say it"), items=[item])
        db.commit()
        return f"/practice/assignments/{assignment.id}/speak"

    return path


@pytest.fixture
def recordings(db, student):
    return lambda: db.scalar(select(func.count()).where(Attempt.student_id == student.id))


def test_a_recording_outlives_a_dead_connection_and_a_closed_page_and_counts_once(
    visit, student, assigned, recordings, english_clip
):
    page = visit(student, assigned(), microphone=english_clip.path, viewport=PHONE)
    page.route(UPLOADS, lambda route: route.abort())
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_text("Your recording is kept")).to_be_visible()
    page.goto("about:blank")
    page.unroute(UPLOADS)
    assert recordings() == 0
    # The next page's first try arrives, but its answer is lost.
    page.add_init_script("""
        const original = fetch;
        window.fetch = async (...request) => {
          window.fetch = original;
          await original(...request);
          throw new TypeError("Failed to fetch");
        };""")
    page.goto("/practice")
    expect(page.get_by_text("Recordings sent now that you are back: 1")).to_be_visible()
    assert recordings() == 1


def test_a_kept_recording_never_lands_on_the_next_student_at_the_computer(
    visit, build, server, db, student, assigned, english_clip
):
    from classroom.classes.service import classes_of

    page = visit(student, assigned())
    successor = build.student(classes_of(db, student)[0])
    for name, value in build.cookies(successor).items():
        page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    page.set_input_files("[type=file]", english_clip.path)
    expect(page.get_by_role("alert")).to_contain_text("Log in again")
    assert db.scalar(select(func.count()).where(Attempt.student_id == successor.id)) == 0


def test_hold_to_talk_works_by_keyboard_and_ends_only_on_release(visit, student, assigned, english_clip):
    page = visit(student, assigned(), microphone=english_clip.path, viewport=PHONE)
    page.get_by_text("Noisy room").press("Enter")
    page.get_by_label("Hold the button").press("Space")
    page.get_by_role("button", name="Record", exact=True).focus()
    page.keyboard.down("Space")
    page.wait_for_selector("[role=meter]:not([aria-valuenow='0'])")
    page.wait_for_timeout(6000)
    expect(page.locator(".recorder")).to_have_attribute("data-state", "recording")
    page.keyboard.up("Space")
    expect(page.locator(".outcome")).to_be_focused()
    page.locator(".word").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".detail:visible h3")).to_contain_text("is")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def refusing(name):
    return f"navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', '{name}'))"


def test_each_microphone_problem_is_explained_and_a_file_is_the_way_out(visit, student, assigned, english_clip):
    problems = [
        (refusing("NotAllowedError"), None, "The microphone is blocked"),
        (refusing("NotFoundError"), None, "No microphone was found"),
        (refusing("NotReadableError"), None, "End any call"),
        (refusing("NotAllowedError"), WECHAT, "Open in browser"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", None, "starts with https"),
    ]
    path = assigned()
    for browser_fault, user_agent, explanation in problems:
        page = visit(student, path, user_agent=user_agent)
        page.evaluate(f"() => {{ {browser_fault} }}")
        page.get_by_role("button", name="Record").click()
        expect(page.get_by_role("alert")).to_contain_text(explanation)
        expect(page.get_by_text("Upload a recording", exact=True)).to_be_visible()
    page.set_input_files("[type=file]", english_clip.path)
    expect(page.locator(".word")).to_have_count(len(english_clip.text.split()))


def test_a_silent_microphone_is_named_and_an_unanswered_question_runs_out(
    visit, student, assigned, recordings, tmp_path
):
    muted = tmp_path / "muted.wav"
    muted.write_bytes(silence(2).getvalue())
    page = visit(student, assigned(), microphone=muted)
    page.keyboard.press("Space")
    expect(page.get_by_role("alert")).to_contain_text("The microphone is silent")
    page.evaluate(f"localStorage.setItem('answer-time-{student.id}', 1.5)")
    page.goto("/drills/units/first-questions")
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_role("alert")).to_contain_text("Time is up. Try again: you now have 2 seconds.")
    assert recordings() == 0


def test_an_answer_in_time_shortens_the_next(visit, student, assigned, english_clip):
    drill = Drill("en", "question", Line("I don't know."), (Line(english_clip.text),), Line("Why?"))
    page = visit(student, assigned(drill), microphone=english_clip.path)
    expect(page.get_by_text("answer within 6 seconds")).to_be_visible()
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_text("Next time you have 4.5 s.")).to_be_visible()


def test_a_round_by_ear_is_played_to_its_end(visit, db, build):
    student = build.student(build.school_class(lang="yue"))
    page = visit(student, "/drills/units/rising-tones/ear", viewport=PHONE)
    for trial in range(10):
        page.locator(f".step:visible [data-sound]{':not([data-right])' if trial < 3 else '[data-right]'}").first.click()
        page.keyboard.press("Enter")
    expect(page.get_by_text("7 of 10 right")).to_be_visible()
    assert wait_until(lambda: db.scalar(select(EarRound.correct).filter_by(student_id=student.id))) == 7
