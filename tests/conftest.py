"""Fixtures made of real parts.

`db`, `build` and `client` work on a fresh data folder. In a test that also asks for `server` or `visit`, they work on
the folder of one live server that the whole run shares. `pytest --postgresql` runs the former on PostgreSQL.
"""

import contextlib
import csv
import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import servers

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    "--autoplay-policy=no-user-gesture-required",
]


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Run the service tests, and only those, on PostgreSQL.")
    parser.addoption("--fuzz", type=int, default=1, help="Send this many times as much bad input.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--postgresql"):
        kept = [item for item in items if "db" in item.fixturenames and "server" not in item.fixturenames]
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = kept


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCI has every corpus, browser and server, so a skipped test is a failure.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _away_from_real_data(tmp_path_factory):
    with servers.using(tmp_path_factory.mktemp("default") / "home"):
        yield


@pytest.fixture(scope="session")
def corpus():
    """The folder of public speech and rating tables."""
    folder = os.environ.get("CLASSROOM_TEST_DATA")
    return Path(folder) if folder and Path(folder).is_dir() else pytest.skip("CLASSROOM_TEST_DATA is not set")


@dataclass(frozen=True)
class Clip:
    path: Path
    lang: str
    text: str
    reading: str | None = None


@pytest.fixture(scope="session")
def english_clip(corpus):
    """A sentence that the corpus's experts rated well."""
    row = json.loads((corpus / "english/dev.jsonl").read_text("utf-8").partition("\n")[0])
    return Clip(corpus / "english" / row["path"], "en", row["text"].capitalize())


@pytest.fixture(scope="session")
def cantonese_clip(corpus):
    folder = corpus / "cantonese/sentences-commonvoice"
    row = next(csv.DictReader((folder / "manifest.tsv").read_text("utf-8").splitlines(), delimiter="\t"))
    return Clip(folder / row["path"], "yue", row["text"], row["reading"])


@pytest.fixture(scope="session")
def postgresql():
    with servers.postgresql() as url:
        yield url


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`classroom serve`, with one worker. Other tests' classes are in it too."""
    with servers.Server(tmp_path_factory.mktemp("live") / "home") as live:
        yield live


@pytest.fixture(scope="session")
def _empty_database(tmp_path_factory):
    home = tmp_path_factory.mktemp("empty") / "home"
    with servers.using(home):
        _create_tables()
    return home / "classroom.db"


def _create_tables():
    from classroom import features, migrations
    from classroom.db import Base, get_engine

    features.modules("tables")
    with get_engine().begin() as connection:
        Base.metadata.create_all(connection)
        migrations.command.stamp(migrations.alembic_config(connection), "head")


@pytest.fixture
def home(request, tmp_path, _empty_database):
    """The data folder in use."""
    from tests.support.builders import unique

    folder, url = tmp_path / "home", ""
    if "server" in request.fixturenames:
        folder = request.getfixturevalue("server").home
    elif request.config.getoption("--postgresql"):
        url = servers.create_database(request.getfixturevalue("postgresql"), unique("test_"))
    else:
        folder.mkdir(mode=0o700)
        shutil.copy(_empty_database, folder)
    with servers.using(folder, database_url=url), pytest.MonkeyPatch.context() as patch:
        if url:
            _create_tables()
        from classroom.attempts.queue import QUEUE, ScoringQueue

        # The ids of a fresh database must not meet an earlier test's in the queue.
        patch.setattr(QUEUE, "__dict__", ScoringQueue().__dict__)
        yield folder


@pytest.fixture
def db(home):
    """A session. Commit before a request or a worker is to see a change, and `expire_all` to see theirs."""
    from classroom.db import Session, get_engine

    with Session(get_engine(), expire_on_commit=False) as session:
        yield session


@pytest.fixture
def build(db):
    from tests.support.builders import Builders

    return Builders(db)


@pytest.fixture(scope="session")
def app():
    """The application in this process. Nothing scores its queue: `score_queued` does that."""
    from classroom.app import create_app
    from classroom.attempts.pool import LocalPool

    return create_app(LocalPool(0))


@pytest.fixture
def client(request, build):
    """`client(user)` makes HTTP requests as that user, and `client()` as a visitor. Redirects are not followed."""
    with contextlib.ExitStack() as stack:

        def open_client(user=None):
            cookies = build.cookies(user)
            if "server" in request.fixturenames:
                return stack.enter_context(request.getfixturevalue("server").client(cookies))
            from fastapi.testclient import TestClient

            # Nothing scores meanwhile, so an upload has no result to wait for.
            request.getfixturevalue("monkeypatch").setattr("classroom.attempts.replies.UPLOAD_WAIT_S", 0)
            app, address = request.getfixturevalue("app"), ("127.0.0.1", 50000)
            return TestClient(app, "http://127.0.0.1", cookies=cookies, follow_redirects=False, client=address)

        yield open_client


@pytest.fixture
def score_queued(db):
    """Call it to commit, and score in this process all that is queued."""
    from classroom.attempts.queue import QUEUE
    from classroom.attempts.scoring import score_attempt

    def score():
        db.commit()
        QUEUE.load()
        while (attempt_id := QUEUE.take(timeout_s=0)) is not None:
            score_attempt(attempt_id)
            QUEUE.release(attempt_id, finished=True)
        db.expire_all()

    return score


@pytest.fixture
def run_jobs(db):
    """Call it to commit, and run in this process every job that waits. A job's exception reaches the test."""
    from classroom.jobs import service

    def run():
        db.commit()
        while job := service.take():
            service.run(job.function, job.arguments)
            service.finish(job.key, None)
        db.expire_all()

    return run


@pytest.fixture
def chromium(tmp_path):
    """`chromium(microphone=path)` is a browser whose microphone plays that recording once each time it is opened."""
    from playwright.sync_api import sync_playwright

    from speech import audio

    with sync_playwright() as playwright:
        executable = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(executable).exists():
            pytest.skip("Chromium is not installed")
        browsers = {}

        def launch(microphone=None, flags=()):
            if (microphone, flags) not in browsers:
                arguments = [*CHROMIUM_FLAGS, *flags]
                if microphone:
                    wav = tmp_path / f"microphone-{len(browsers)}.wav"
                    wav.write_bytes(audio.to_wav(audio.decode(microphone)))
                    arguments.append(f"--use-file-for-fake-audio-capture={wav}%noloop")
                browsers[microphone, flags] = playwright.chromium.launch(executable_path=executable, args=arguments)
            return browsers[microphone, flags]

        yield launch
        for browser in browsers.values():
            browser.close()


@pytest.fixture
def visit(server, build, chromium):
    """`visit(user, "/path", microphone=, phone=)` is a page of the live server. A script error fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=45_000)
    errors = []

    def open_page(user=None, path="/", *, microphone=None, phone=False, **options):
        viewport = {"width": 390, "height": 844} if phone else {"width": 1280, "height": 900}
        context = chromium(microphone).new_context(base_url=server.url, **{"viewport": viewport} | options)
        context.set_default_timeout(45_000)
        for name, value in build.cookies(user).items():
            context.add_cookies([{"name": name, "value": value, "url": server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path)
        return page

    yield open_page
    assert not errors
