from playwright.sync_api import expect

from classroom.accounts import service
from tests.support.builders import unique


def test_a_teacher_chooses_a_password_and_a_student_joins_her_class(db, build, visit):
    link = service.invite(db, build.administrator(), "<script>Ms Au", unique("au"), "teacher")
    school_class = build.school_class(name="![](x) 4A")

    page = visit(None, link)
    expect(page.get_by_role("heading")).to_have_text("Welcome, <script>Ms Au")
    page.get_by_label("Choose a password").fill("dim sum at noon")
    page.get_by_label("Type it again").fill("dim sum at noon")
    page.get_by_role("button", name="Save and log in").click()
    expect(page.get_by_test_id("stSidebar")).to_contain_text("<script>Ms Au")

    phone = visit(None, "/", phone=True)
    phone.get_by_label("class code").fill(school_class.join_code.lower())
    phone.get_by_role("button", name="Continue").click()
    expect(phone.get_by_text("![](x) 4A")).to_be_visible()
    phone.get_by_label("Your name").fill("=1+1")
    phone.get_by_role("button", name="Continue").click()
    phone.get_by_label("Choose a PIN").fill("8264")
    phone.get_by_label("Type it again").fill("8264")
    phone.get_by_role("button", name="Go in").click()
    expect(phone.get_by_role("navigation", name="Main")).to_be_visible()
