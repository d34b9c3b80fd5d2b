"""The teaching pages in Chromium."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from classroom.accounts import logins
from classroom.assignments import questions, writing
from classroom.assignments import service as assignments
from classroom.attempts import service as attempts
from classroom.classes import enrolment
from classroom.classes import service as classes
from classroom.reports.spreadsheets import to_excel
from tests.support.builders import unique
from tests.support.dashboard import idle, open_page, open_tab, press

HOSTILE = "![x](/x.png) **b** :red[r] :smile: $1$ <i>i</i> -> www.x.test a@x.test"


def test_a_new_teacher_sets_up_a_class_hears_a_student_and_takes_the_marks_away(db, build, server, visit, english_clip):
    teacher = build.teacher("Ms Au")
    page = visit(teacher, "/teacher/")
    page.get_by_role("link", name="Create a class").click()
    page.get_by_label("Name of the class").fill("4A")
    page.get_by_test_id("stRadio").get_by_text("English").click()
    press(page, "Create the class")
    expect(page.get_by_text("Bring your students in")).to_be_visible()
    [klass] = classes.classes_of(db, teacher)
    expect(page.get_by_text(klass.join_code)).to_be_visible()

    page.get_by_role("link", name="import your class list").click()
    sheet = to_excel([["學號", "姓名"], ["007", "陳大文"], ["008", "李小明"], ["007", "陳大文"]])
    page.locator("input[type=file]").set_input_files({"name": "4A.xlsx", "mimeType": "", "buffer": sheet})
    expect(page.get_by_text("To add: 2. To skip: 1.")).to_be_visible()
    press(page, "Add these students")
    expect(page.get_by_text("Whoever most needs help")).to_be_visible()
    student = next(each for each in enrolment.students(db, teacher, klass.id) if each.number == "007")

    open_page(page, "Assignments")
    page.get_by_role("link", name="Create an assignment").click()
    page.get_by_text("My own text").click()
    page.get_by_label("Type or paste sentences").fill(english_clip.text)
    press(page, "Check the readings")
    page.get_by_label("Title").fill("First words")
    page.get_by_role("button", name="Set the assignment").dblclick()
    expect(page.get_by_text("0 of 2 finished")).to_be_visible()
    [assignment] = assignments.for_class(db, teacher, klass.id)

    open_tab(page, "Readings and my voice")
    press(page, "Use my own voice")
    page.locator("input[type=file]").set_input_files(english_clip.path)
    press(page, "Use this recording")
    expect(page.get_by_text("Students hear your voice")).to_be_visible()

    server.wait_ready()
    with english_clip.path.open("rb") as audio, server.client(build.cookies(student)) as phone:
        fields = {"upload_id": unique(), "class_id": klass.id, "ref": f"item:{assignment.items[0].id}"}
        reply = phone.post("/api/practice/attempts", data=fields, files={"audio": audio}).raise_for_status().json()
        while reply["state"] == "queued":
            reply = phone.get(f"/api/attempts/{reply['id']}?wait=30").json()

    open_page(page, "Today")
    expect(page.get_by_text("1 of 2 finished")).to_be_visible()
    expect(page.get_by_text("Has not logged in yet")).to_be_visible()
    page.get_by_role("link", name="lowest-scoring recordings").click()
    expect(page.get_by_role("heading", name=f"陳大文 · {reply['score']:.0f}")).to_be_visible()
    expect(page.get_by_test_id("stVegaLiteChart")).to_be_visible()
    page.wait_for_function("document.querySelector('audio').duration > 1")
    page.get_by_label("Comment for the student").fill("Slow down a little")
    page.get_by_role("spinbutton").fill("41")
    press(page, "Save")
    expect(page.get_by_role("heading", name="陳大文 · 41")).to_be_visible()
    assert attempts.get(db, student, reply["id"]).comment == "Slow down a little"

    open_page(page, "Marks and reports")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    rows = list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
    assert ["007", "陳大文", "41", "0", "41"] in rows

    open_page(page, "Classes")
    open_tab(page, "Next term")
    page.get_by_label("Name of the new term").fill("Spring")
    press(page, "Copy to the new term")
    expect(page.get_by_text("Bring your students in")).to_be_visible()
    copy = classes.classes_of(db, teacher)[-1]
    expect(page.get_by_text(copy.join_code)).to_be_visible()
    assert assignments.for_class(db, teacher, copy.id)[0].items[0].voice_s > 1


def test_what_students_type_stays_text_while_she_marks_answers_and_resets_a_pin(db, build, visit):
    klass = build.school_class(name=HOSTILE)
    student = build.student(klass, HOSTILE)
    terms, rubric = assignments.Terms(HOSTILE, HOSTILE), [assignments.Criterion(HOSTILE, 5)]
    task = assignments.create(db, klass.teacher, klass.id, terms, rubric=rubric)
    answer = writing.hand_in(db, student, task.id, HOSTILE)
    question = questions.ask(db, student, klass.id, HOSTILE, task.id)
    build.attempt(student, klass, text=HOSTILE)
    page = visit(klass.teacher, "/teacher/")
    main = page.get_by_test_id("stMain")

    def stays_text():
        idle(page)
        assert HOSTILE in main.get_by_role("heading", level=1).inner_text().replace("\u2060", "")
        expect(main.locator("img[src*='x.png'], a[href*='x.test'], .katex, i")).to_have_count(0)

    expect(main.get_by_text("Written answers to mark: 1")).to_be_visible()
    stays_text()
    main.get_by_role("link", name="Written answers to mark").click()
    main.get_by_role("spinbutton").fill("4")
    stays_text()
    press(page, "Save the mark")
    expect(main.get_by_text("1 of 1 marked")).to_be_visible()
    open_tab(page, "Questions")
    main.get_by_label("Your answer").fill("See page 3")
    stays_text()
    press(page, "Send the answer")
    expect(main.get_by_text("✓ See page 3")).to_be_visible()

    open_page(page, "Students")
    open_tab(page, "One student")
    press(page, "Reset the PIN")
    press(page, "Yes, I am sure")
    pin = main.get_by_test_id("stAlert").locator("strong").inner_text()
    stays_text()
    db.expire_all()
    logins.check_pin(student, pin)
    assert (answer.score, question.answer) == (80, "See page 3")


def test_the_menu_follows_the_role_and_a_closed_login_ends_an_open_page(db, build, visit):
    klass = build.school_class()
    build.student(klass, "Private Name")
    observer = build.observer(klass)
    page = visit(observer, "/teacher/students", locale="zh-HK")
    expect(page.get_by_text("你在這個班級的身份不能使用此頁")).to_be_visible()
    links = page.get_by_test_id("stSidebar").get_by_test_id("stPageLink")
    assert not {"今天", "功課", "學生", "班級"} & set(" ".join(links.all_inner_texts()).split())
    assert "Private Name" not in page.content()
    logins.set_secret(db, observer.id, None)
    db.commit()
    links.first.click()
    expect(page.get_by_text("你已登出。")).to_be_visible()
