"""Kill the server and its workers at random moments under load, and check that every attempt is scored exactly once.

python -m benchmarks.crashes --kills 50
"""

import contextlib
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import click
import httpx
import psutil
from sqlalchemy import select, text

from classroom.attempts import recordings
from classroom.attempts.tables import Attempt, State
from classroom.backup import opening
from classroom.db import transaction
from speech.synthesis import say
from tests.support import servers, speakers
from tests.support.builders import Builders, unique

PROMPT = "Good morning, how are you today"
STUDENTS = 6
VICTIMS = ("server", "worker", "everything")


@dataclass
class Report:
    kills: Counter[str] = field(default_factory=Counter)
    acknowledged: dict[str, int] = field(default_factory=dict)
    """The attempt that each upload was told it had become."""
    retries: int = 0
    kills_with_work_waiting: int = 0
    faults: list[str] = field(default_factory=list)


def enrol() -> list[speakers.Speaker]:
    """A class in a new database, which notes every result that it stores."""
    opening.migrate()
    speakers.count_results()
    with transaction() as db:
        build, audio = Builders(db), say(PROMPT, "en")
        room = build.school_class()
        return [speakers.Speaker.enrolled(build, room, PROMPT, audio) for _ in range(STUDENTS)]


def run(home: Path, kills: int, *, workers: int, seed: int) -> Report:
    report, rng, stop = Report(), random.Random(seed), threading.Event()
    with servers.using(home):
        students = enrol()
        with ThreadPoolExecutor(STUDENTS) as threads, servers.Server(home, workers=workers) as server:
            sending = [threads.submit(_keep_sending, server, each, stop, report) for each in students]
            try:
                for turn in range(kills):
                    server.wait_ready()
                    time.sleep(rng.uniform(0.05, 1.0))
                    report.kills_with_work_waiting += is_work_waiting()
                    _kill(server, VICTIMS[turn % len(VICTIMS)], rng, report)
                server.wait_ready()
            finally:
                stop.set()
            for each in sending:
                each.result()
            servers.wait_until(lambda: not is_work_waiting())
        audit(report, students[0].audio)
    return report


def _keep_sending(server: servers.Server, speaker: speakers.Speaker, stop: threading.Event, report: Report) -> None:
    """As a browser does: the same upload again and again, until it is acknowledged."""
    with server.client(speaker.cookies) as client:
        upload_id = unique()
        while not stop.is_set():
            try:
                report.acknowledged[upload_id] = speaker.send(client, upload_id).raise_for_status().json()["id"]
                upload_id = unique()
            except httpx.TransportError:
                report.retries += 1
                stop.wait(0.3)


def _kill(server: servers.Server, victim: str, rng: random.Random, report: Report) -> None:
    workers = server.workers()
    report.kills[victim] += 1
    if victim == "worker":
        with contextlib.suppress(psutil.NoSuchProcess):
            rng.choice(workers).kill()
        return
    if victim == "everything":
        server.kill()
    else:
        server.process.kill()
        server.process.wait()
    servers.wait_until(lambda: not any(map(_lives, workers)))
    server.launch().wait_for(server.health)


def _lives(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def is_work_waiting() -> bool:
    with transaction() as db:
        return db.scalar(select(Attempt.id).filter_by(state=State.QUEUED).limit(1)) is not None


def audit(report: Report, audio: bytes) -> None:
    results = Counter(speakers.results_given())
    with transaction() as db:
        if (verdict := db.scalar(text("PRAGMA integrity_check"))) != "ok":
            report.faults.append(f"database: {verdict}")
        attempts = db.scalars(select(Attempt).where(Attempt.recording.is_not(None))).all()
    kept = {(attempt.upload_id, attempt.id) for attempt in attempts}
    report.faults += [f"attempt {attempt_id} is lost" for _, attempt_id in report.acknowledged.items() - kept]
    report.faults += [
        f"upload {each} counts {n} times" for each, n in Counter(each for each, _ in kept).items() if n > 1
    ]
    for attempt in attempts:
        if attempt.status != "scored" or results[attempt.id] != 1:
            report.faults.append(
                f"attempt {attempt.id}: {attempt.state}, {attempt.status}, {results[attempt.id]} results"
            )
        if recordings.read(str(attempt.recording)) != audio:
            report.faults.append(f"attempt {attempt.id}: the recording is damaged")


@click.command(help=__doc__)
@click.option("--kills", default=50)
@click.option("--workers", default=2)
@click.option("--seed", default=1)
def main(kills: int, workers: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        report = run(Path(folder, "home"), kills, workers=workers, seed=seed)
    click.echo(f"kills: {dict(report.kills)}, {report.kills_with_work_waiting} of them with attempts waiting")
    click.echo(
        f"acknowledged: {len(report.acknowledged)}, retried uploads: {report.retries}, faults: {len(report.faults)}"
    )
    if report.faults:
        raise click.ClickException("\n".join(report.faults))


if __name__ == "__main__":
    main()
