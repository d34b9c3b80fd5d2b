"""A term in Chromium: from an empty install, through a plan, to its verdict."""

import re

from playwright.sync_api import expect
from sqlalchemy import select

from classroom.assignments import service as assignments
from classroom.classes.tables import SchoolClass
from classroom.db import Session, get_engine
from classroom.plans.tables import Plan
from tests.support import servers
from tests.support.builders import Builders
from tests.support.dashboard import idle, open_page, open_tab, press
from tests.support.rounds import ask


def first_account(browser, server):
    server.wait_for(lambda: "works once" in server.output())
    page = browser.new_page(viewport={"width": 1280, "height": 1200})
    page.goto(re.search(r"works once: (\S+)", server.output())[1])
    for label, typed in {"Your name": "Ms Au", "Username": "au", "Choose a password": "dim sum at noon"}.items():
        page.get_by_label(label).fill(typed)
    page.get_by_label("Type it again").fill("dim sum at noon")
    press(page, "Save and log in")
    return page


def close_round(page, number):
    open_page(page, "Evaluation")
    press(page, f"End of round {number}")
    press(page, f"Close round {number} now")
    expect(page.get_by_role("button", name=f"End of round {number + 1}")).to_be_visible()
    idle(page)


def test_three_rounds(tmp_path, chromium):
    home = tmp_path / "home"
    with servers.using(home), servers.Server(home) as server, Session(get_engine(), expire_on_commit=False) as db:
        expect.set_options(timeout=45_000)
        page, build = first_account(chromium(), server), Builders(db)
        page.get_by_role("link", name="Create a class").click()
        page.get_by_label("Name of the class").fill("4A")
        page.get_by_test_id("stRadio").get_by_text("Cantonese").click()
        press(page, "Create the class")
        expect(page.get_by_text("Bring your students in")).to_be_visible()
        klass = db.scalars(select(SchoolClass)).one()
        students = [build.student(klass) for _ in range(6)]

        def say(level):
            """The class does what the plan asks of it now."""
            db.expire_all()
            plan = db.scalars(select(Plan)).one()
            work = assignments.owned(db, klass.teacher, *plan.assignment_ids(plan.stage))
            for index, student in enumerate(students):
                for item in work.items[:2]:
                    build.attempt(student, klass, level + index, assignment_id=work.id, item_key=item.text)

        # Round 1: practice, an observation and a questionnaire show that pronunciation is weak.
        for index, student in enumerate(students):
            build.attempt(student, klass, 45 + index, fluency=90)
        open_page(page, "Evidence")
        fours = page.get_by_role("radio", name="4", exact=True)
        expect(fours).to_have_count(9)
        for four in fours.all():
            four.click()
        press(page, "Save the observation")
        expect(page.get_by_test_id("stExpander")).to_contain_text("Ms Au")
        open_tab(page, "Questionnaire")
        press(page, "Open the questionnaire")
        expect(page.get_by_text("Students who have answered")).to_be_visible()
        ask(db, klass, students, satisfaction=5)
        db.commit()
        close_round(page, 1)
        first = page.get_by_test_id("stMetricValue").first.inner_text()
        expect(page.get_by_role("row").filter(has_text="Satisfaction")).to_contain_text("100.0")

        # Round 2: the top suggestion becomes a plan, which measures its starting point afresh.
        open_page(page, "Improve")
        expect(page.get_by_text("1. Students' pronunciation")).to_be_visible()
        page.get_by_role("button", name="Make a plan").first.click()
        press(page, "Save the plan")
        expect(page.get_by_text("Measure the starting point")).to_be_visible()
        say(52)
        close_round(page, 2)

        # Round 3: the work, the check and the verdict.
        open_page(page, "Plans")
        expect(page.get_by_text("Carry out the plan.")).to_be_visible()
        press(page, "Check in this round")
        expect(page.get_by_text("Measure again.")).to_be_visible()
        say(70)
        close_round(page, 3)
        page.get_by_test_id("stMain").get_by_role("combobox").first.click()
        page.get_by_role("option", name="Round 1").click()
        expect(page.get_by_test_id("stMetricValue").first).to_have_text(first)
        open_page(page, "Plans")
        expect(page.get_by_test_id("stAlert")).to_contain_text("Improved")
        expect(page.get_by_test_id("stMetricValue")).to_have_text(["54.5", "72.5", "+18.0"])
        page.get_by_text("Adopt", exact=True).click()
        press(page, "Decide, and open the next cycle")
        expect(page.get_by_text("Finished plans")).to_be_visible()
        expect(page.get_by_text("Measure the starting point")).to_be_visible()
