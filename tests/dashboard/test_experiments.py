import numpy as np
from playwright.sync_api import expect

from classroom.experiments import marks, service
from classroom.reports.spreadsheets import to_excel
from tests.support.dashboard import idle, open_tab, press


def import_marks(page, students, levels):
    rows = [[each.name, *[round(level)] * 4] for each, level in zip(students, levels, strict=True)]
    sheet = to_excel([["姓名", "Listening", "Oral", "Reading", "寫作"], *rows])
    page.get_by_text("Import from a spreadsheet").click()
    page.locator("input[type=file]").set_input_files({"name": "marks.xlsx", "mimeType": "", "buffer": sheet})
    press(page, "Import these marks")
    expect(page.get_by_text("12 of 12 students have all their marks.")).to_be_visible()
    idle(page)


def test_from_a_pretest_to_a_result(db, build, visit):
    klass, rng = build.school_class(), np.random.default_rng(0)
    students, before = [build.student(klass, f"Student {number:02}") for number in range(12)], rng.normal(60, 8, 12)
    page = visit(klass.teacher, "/teacher/experiments")
    page.get_by_label("What do you want to find out?").fill("Role play")
    press(page, "Create the experiment")
    import_marks(page, students, before)
    press(page, "Save, and form the groups")
    expect(page.get_by_text("The groups start level")).to_be_visible()
    groups = marks.book(db, klass.teacher, service.for_class(db, klass.teacher, klass.id)[0].id).groups
    open_tab(page, "Marks")
    import_marks(page, students, before + 12 * groups + rng.normal(0, 2, 12))
    open_tab(page, "Results")
    expect(page.get_by_text("So far: test 1 of 5")).to_be_visible()
    expect(page.get_by_test_id("stVegaLiteChart").first).to_be_visible()
    expect(page.get_by_test_id("stMain")).to_contain_text("Difference: +1")
