import io
import re
import zipfile

from playwright.sync_api import expect

from classroom.accounts.tables import User
from classroom.school import service as school
from tests.support.builders import unique


def test_an_administrator_invites_sets_retention_erases_and_backs_up(db, build, client, visit):
    head, name = build.administrator(), unique("Amy ")
    student_id = build.student(build.school_class(), name).id
    page = visit(head, "/teacher/administration")

    page.get_by_label("Name", exact=True).fill("Dr Yip")
    page.get_by_label("Username").fill(unique("yip"))
    page.get_by_role("button", name="Make the invitation link").click()
    assert "Dr Yip" in client().get(page.get_by_text(re.compile("/welcome/")).inner_text()).text

    page.get_by_text("Students' data").click()
    page.get_by_label("Days").fill("400")
    page.get_by_label("Days").press("Enter")
    page.get_by_role("button", name="Keep recordings for 400 days").click()
    expect(page.get_by_text("The period was changed.")).to_be_visible()
    assert school.get(db).recording_days == 400

    page.get_by_label("Name or student number").fill(name)
    page.get_by_label("Name or student number").press("Enter")
    exported = client(head).get(page.get_by_role("link", name="Export").get_attribute("href"))
    assert name in zipfile.ZipFile(io.BytesIO(exported.content)).read("data.json").decode()
    page.get_by_role("button", name="Erase").click()
    page.get_by_role("button", name="Yes, I am sure").click()
    expect(page.get_by_text("No student has that name or number.")).to_be_visible()
    db.expire_all()
    assert db.get(User, student_id) is None

    page.get_by_text("Backup", exact=True).click()
    page.get_by_role("button", name="Make a backup").click()
    backup = client(head).get(page.get_by_role("link", name="Download the backup").get_attribute("href"))
    assert "classroom.db" in zipfile.ZipFile(io.BytesIO(backup.content)).namelist()
