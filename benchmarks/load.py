"""The server under a class's load, over HTTP, with real recordings of about four seconds in both languages.

python -m benchmarks.load                  start-up, 40 students at once, and memory
python -m benchmarks.load --minutes 20     the same, then one attempt from each student every 15 s
python -m benchmarks.load --cluster        attempts a second with one and with two Celery workers
"""

import contextlib
import csv
import json
import shutil
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click
import httpx
import numpy as np
import psutil

from benchmarks import folders
from classroom.backup import opening
from classroom.db import transaction
from speech import audio
from tests.support import servers
from tests.support.builders import Builders
from tests.support.speakers import Speaker

STUDENTS = 40
EVERY_S = 15
Student = tuple[Speaker, httpx.Client]


def clips(data: Path) -> dict[str, list[tuple[str, bytes]]]:
    """For each language, the texts and recordings that are nearest to four seconds long."""
    english, cantonese = data / "english", data / "cantonese/sentences-commonvoice"
    rows = {
        "en": (english, [json.loads(line) for line in (english / "dev.jsonl").read_text("utf-8").splitlines()[::15]]),
        "yue": (
            cantonese,
            list(csv.DictReader((cantonese / "manifest.tsv").read_text("utf-8").splitlines(), delimiter="\t")),
        ),
    }
    chosen = {}
    for lang, (folder, listed) in rows.items():
        found = [(row["text"].capitalize(), (folder / row["path"]).read_bytes()) for row in listed]
        chosen[lang] = sorted(found, key=lambda clip: abs(len(audio.decode(clip[1])) / audio.SAMPLE_RATE - 4))[
            : STUDENTS // 2
        ]
    return chosen


def enrol(data: Path) -> tuple[dict[str, str], list[Speaker]]:
    """A teacher's cookies, and her students."""
    opening.migrate()
    with transaction() as db:
        build = Builders(db)
        teacher, speakers = build.teacher(), []
        for lang, found in clips(data).items():
            room = build.school_class(teacher, lang)
            speakers += [Speaker.enrolled(build, room, text, recording) for text, recording in found]
        return build.cookies(teacher), speakers


def answer_time(student: Student) -> float:
    """From sending a recording to having its feedback."""
    speaker, client = student
    start = time.perf_counter()
    reply = speaker.speak(client)
    if reply["state"] != "done":
        raise click.ClickException(f"Attempt {reply['id']} failed.")
    client.get(f"/api/attempts/{reply['id']}/feedback").raise_for_status()
    return time.perf_counter() - start


def browse(url: str, cookies: dict[str, str], seconds: float) -> list[float]:
    """Times another student's pages. It runs in a process of its own, so that it does not wait for our forty threads."""
    times_s: list[float] = []
    end = time.monotonic() + seconds
    with httpx.Client(base_url=url, cookies=cookies, trust_env=False) as client:
        while time.monotonic() < end:
            start = time.perf_counter()
            client.get(("/practice", "/drills", "/progress")[len(times_s) % 3]).raise_for_status()
            times_s.append(time.perf_counter() - start)
            time.sleep(0.1)
    return times_s


def at_once(students: Sequence[Student]) -> float:
    with ThreadPoolExecutor(len(students)) as threads:
        start = time.perf_counter()
        list(threads.map(answer_time, students))
        return time.perf_counter() - start


def processes(server: servers.Server) -> list[psutil.Process]:
    parent = psutil.Process(server.process.pid)
    return [parent, *parent.children(recursive=True)]


def memory_mb(server: servers.Server) -> float:
    """Of all its processes, with the pages that they share counted once where the system can tell."""
    usage = [process.memory_full_info() for process in processes(server)]
    return sum(getattr(each, "pss", each.rss) for each in usage) / 1e6


def cpu_s(server: servers.Server) -> np.ndarray:
    """Of the server's own process, and of its children."""
    own, *children = (sum(process.cpu_times()[:2]) for process in processes(server))
    return np.array([own, sum(children)])


def use_everything(server: servers.Server, teacher: dict[str, str], students: Sequence[Student]) -> None:
    """Load what a lesson would: the dashboard, the students' pages and both model voices."""
    from playwright.sync_api import sync_playwright

    from tests.conftest import CHROMIUM_FLAGS

    for lang, (speaker, client) in (("en", students[0]), ("yue", students[-1])):
        client.get("/api/practice/voice", params={"lang": lang, "ref": speaker.ref}).raise_for_status()
        # A text that is new, so that the voice is loaded whatever its cache holds.
        client.get("/api/voice", params={"lang": lang, "text": str(time.time_ns() % 10**6)}).raise_for_status()
        answer_time((speaker, client))
        for path in ("/practice", "/drills", "/progress"):
            client.get(path).raise_for_status()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        context = browser.new_context()
        context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in teacher.items()])
        page = context.new_page()
        page.goto(f"{server.url}/teacher/")
        page.get_by_role("heading", level=1).wait_for(timeout=120_000)
        page.wait_for_selector("[data-test-script-state=notRunning]", timeout=120_000)


def steady(server: servers.Server, students: Sequence[Student], minutes: float) -> None:
    end, rng = time.monotonic() + minutes * 60, np.random.default_rng(0)

    def practise(student: Student, due: float) -> list[float]:
        times_s = []
        while due < end:
            time.sleep(max(0, due - time.monotonic()))
            times_s.append(answer_time(student))
            due += EVERY_S
        return times_s

    with ThreadPoolExecutor(len(students)) as threads:
        running = threads.map(practise, students, time.monotonic() + rng.uniform(0, EVERY_S, len(students)))
        memory = []
        while time.monotonic() < end:
            time.sleep(5)
            memory.append(memory_mb(server))
        times_s = np.concatenate(list(running))
    quarters = ", ".join(f"{np.median(part):.0f}" for part in np.array_split(memory, 4))
    click.echo(f"steady: {len(times_s)} attempts, no error; median {np.median(times_s):.2f} s")
    click.echo(f"steady, 95th percentile: {np.percentile(times_s, 95):.2f} s (target 1 s)")
    click.echo(f"steady, memory by quarter: {quarters} MB; peak {max(memory):.0f} MB (target 1200 MB, no growth)")


def laptop(home: Path, data: Path, minutes: float) -> None:
    with servers.using(home):
        teacher, speakers = enrol(data)
    start = time.perf_counter()
    with servers.Server(home, workers=2) as server:
        server.wait_ready()
        click.echo(f"start until it can score: {time.perf_counter() - start:.1f} s (target 5 s)")
        click.echo("start, CPU: server {:.1f} s, workers {:.1f} s".format(*cpu_s(server)))
        students = [(speaker, server.client(speaker.cookies)) for speaker in speakers]
        use_everything(server, teacher, students)
        alone = np.median([answer_time(student) for student in students[::5]])
        click.echo(f"one student alone: {alone:.2f} s (target 0.5 s)")
        with ProcessPoolExecutor(1, get_context("spawn")) as other:
            other.submit(browse, server.url, speakers[0].cookies, 0.2).result()
            before = cpu_s(server)
            browsing = other.submit(browse, server.url, speakers[0].cookies, 2.5)
            all_s, pages_s = at_once(students), browsing.result()
        click.echo(f"{STUDENTS} at once: all answered in {all_s:.1f} s (target 6 s)")
        click.echo("at once, CPU: server {:.1f} s, workers {:.1f} s".format(*cpu_s(server) - before))
        click.echo(
            f"other pages meanwhile: median {np.median(pages_s):.3f} s, slowest {max(pages_s):.3f} s (target 0.2 s)"
        )
        click.echo(f"memory: {memory_mb(server):.0f} MB (target 1200 MB)")
        if minutes:
            steady(server, students, minutes)


def cluster(home: Path, data: Path) -> None:
    with contextlib.ExitStack() as stack:
        settings = {
            "database_url": servers.create_database(stack.enter_context(servers.postgresql()), "load"),
            "broker_url": stack.enter_context(servers.redis()),
        }
        with servers.using(home, **settings):
            _, speakers = enrol(data)
        server = stack.enter_context(servers.Server(home, **settings))
        students = [(speaker, server.client(speaker.cookies)) for speaker in speakers]
        for count in (1, 2):
            worker = stack.enter_context(servers.Command(home, "worker", "--processes", "1", **settings))
            worker.wait_for(lambda worker=worker: "is ready" in worker.output())
            before = cpu_s(server)[0]
            rate = 2 * STUDENTS / (at_once(students) + at_once(students))
            cost_ms = 1000 * (cpu_s(server)[0] - before) / (2 * STUDENTS)
            click.echo(
                f"{count} worker(s): {rate:.1f} attempts a second; the server spends {cost_ms:.0f} ms of CPU on each"
            )


@click.command(help=__doc__)
@folders.DATA
@click.option("--minutes", default=0.0)
@click.option("--cluster", "on_cluster", is_flag=True)
def main(data: Path, minutes: float, on_cluster: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if on_cluster:
            cluster(Path(folder, "home"), data)
        else:
            laptop(Path(folder, "home"), data, minutes)


if __name__ == "__main__":
    main()
