"""Using the dashboard in Chromium."""

from playwright.sync_api import expect


def idle(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.locator("[data-stale=true]")).to_have_count(0)


def press(page, name):
    page.get_by_role("button", name=name).click()


def open_page(page, title):
    page.get_by_test_id("stSidebar").get_by_text(title, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)
    idle(page)


def open_tab(page, name):
    page.get_by_test_id("stButtonGroup").get_by_text(name).click()
