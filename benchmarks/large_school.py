"""Time and queries for every teachers' page, in a school of 2,000 students and 200,000 attempts and one a tenth of it."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import click
import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks import crowd, tour
from classroom import demo
from classroom.accounts import logins
from classroom.backup import opening
from classroom.classes import service as classes
from classroom.classes.tables import SchoolClass
from classroom.db import transaction
from dashboard import shell
from tests.support import servers

ATTEMPTS_EACH = 100
REPEATS = 3
PLAIN_PAGES = ("/projector/1", "/reports/1", "/reports/1/students", "/reports/1/tables/gradebook.xlsx")
_IDLE = """title => document.querySelector("h1")?.textContent.startsWith(title)
    && document.querySelector("[data-test-script-state=notRunning]")
    && !document.querySelector("[data-stale=true], [data-testid=stSkeleton], [data-testid=stVegaLiteChart]:empty")"""

Figures = dict[str, tuple[float, int]]


def build(students: int, class_size: int) -> None:
    """The demo school, for its rounds, plans and models. The crowd fills its first class, and then new ones."""
    opening.migrate()
    with transaction() as db:
        demo.seed(db)
        first = db.get_one(SchoolClass, 1)
        for number, start in enumerate(range(0, students, class_size)):
            school_class = classes.create_class(db, first.teacher, f"Class {number}", "yue") if number else first
            crowd.fill(db, school_class, students=min(class_size, students - start), attempts_each=ATTEMPTS_EACH)


def log_in() -> dict[str, str]:
    with transaction() as db:
        return {logins.COOKIE: logins.start(db, db.get_one(SchoolClass, 1).teacher)}


def in_process(cookies: dict[str, str]) -> Figures:
    """The median of a few visits, after one that loads the code."""
    from fastapi.testclient import TestClient

    from classroom.app import create_app
    from classroom.attempts.pool import LocalPool

    client = TestClient(create_app(LocalPool(0)), "http://127.0.0.1", cookies=cookies, client=("127.0.0.1", 50000))

    def visits() -> Iterator[tuple[str, float, int]]:
        for visit in tour.Tab(cookies, 1).tour():
            if visit.drawn.exception:
                raise click.ClickException(f"{visit.name}: {visit.drawn.exception[0].message}")
            yield visit.name, visit.seconds, visit.queries
        for path in PLAIN_PAGES:
            with tour.counting() as statements:
                start = time.perf_counter()
                client.get(path).raise_for_status()
                yield path, time.perf_counter() - start, len(statements)

    _first, *runs = (list(visits()) for _ in range(1 + REPEATS))
    return {same[0][0]: (median(each[1] for each in same), same[-1][2]) for same in zip(*runs, strict=True)}


def in_browser(home: Path, cookies: dict[str, str]) -> dict[str, list[float]]:
    """From a click in the menu until the page is drawn: on the first visit after the start, and on the next."""
    with servers.Server(home) as server, sync_playwright() as playwright:
        server.wait_ready()
        context = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_context()
        context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in cookies.items()])
        page = context.new_page()
        page.goto(f"{server.url}/teacher/classes?class=1")
        page.wait_for_function(_IDLE, arg="Classes")
        first, again = ({name: _click(page, each.title) for name, each in shell.pages().items()} for _ in range(2))
        return {name: [first[name], again[name]] for name in first}


def _click(page: Page, title: str) -> float:
    link = page.get_by_test_id("stSidebar").get_by_text(title, exact=True)
    start = time.perf_counter()
    link.dispatch_event("click")
    page.wait_for_function(_IDLE, arg=title)
    return time.perf_counter() - start


@click.command(help=__doc__)
@click.option("--class-size", default=40, help="2000 puts the whole school into the class that is shown.")
@click.option("--students", "sizes", type=int, multiple=True, default=(200, 2_000))
@click.option("--browser", is_flag=True, help="Time the menu's pages in Chromium instead.")
@click.option("--keep", type=click.Path(path_type=Path), help="Build the schools in this folder, or reuse them.")
def main(class_size: int, sizes: tuple[int, ...], browser: bool, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for students in sizes:
            home = (keep or Path(scratch)) / f"{students}-in-classes-of-{class_size}"
            with servers.using(home):
                if not home.exists():
                    build(students, class_size)
                click.echo(f"\n{students:,} students, {students * ATTEMPTS_EACH:,} attempts, classes of {class_size:,}")
                if browser:
                    for name, (first, again) in in_browser(home, log_in()).items():
                        click.echo(f"{name:36} {first:5.2f} s at first, then {again:5.2f} s")
                else:
                    for name, (seconds, queries) in in_process(log_in()).items():
                        click.echo(f"{name:36} {seconds:5.2f} s {queries:4} queries")
                    click.echo(f"Memory afterwards: {psutil.Process().memory_info().rss / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
