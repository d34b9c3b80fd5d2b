from playwright.sync_api import expect

from classroom.assignments import service as assignments


def test_the_wall_follows_the_class_and_names_nobody(db, build, visit):
    klass = build.school_class(lang="yue")
    speaker, _silent = build.student(klass, "Amy Chan", "20240001"), build.student(klass, "Ben Lee")
    terms = assignments.Terms("Morning tea", stage="in")
    work = assignments.create(db, klass.teacher, klass.id, terms, items=[assignments.NewItem("早晨")])
    page = visit(klass.teacher, f"/projector/{klass.id}")
    expect(page.get_by_text(klass.join_code)).to_be_visible()
    expect(page.locator(".qr svg")).to_be_visible()
    expect(page.locator(".room svg").first).to_be_visible()
    expect(page.get_by_text("0 of 2 finished")).to_be_visible()
    build.attempt(speaker, klass, assignment_id=work.id, item_id=work.items[0].id)
    expect(page.get_by_text("1 of 2 finished")).to_be_visible()
    assert not any(private in page.content() for private in ("Amy", "Ben Lee", "20240001"))
