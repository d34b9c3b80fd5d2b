"""What the server answers when its disk is full to the last byte, and whether anything is lost.

python -m benchmarks.full_disk     Linux only: the disk is a small tmpfs in a mount namespace of its own
"""

import contextlib
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from benchmarks import crashes
from tests.support import servers, speakers
from tests.support.builders import unique

_MOUNT = 'mount -t tmpfs -o size=100m tmpfs "$0" && exec "$@"'


def fill(path: Path) -> None:
    with contextlib.suppress(OSError), path.open("ab", buffering=0) as file:
        while True:
            file.write(bytes(2**16))


def run(disk: Path) -> None:
    home, filler, report = disk / "home", disk / "filler", crashes.Report()
    # Large uploads pass through the system's temporary folder, which on a laptop is on the same disk.
    os.environ["TMPDIR"] = str(disk)
    with servers.using(home):
        students = crashes.enrol()

    def send(speaker: speakers.Speaker) -> None:
        with server.client(speaker.cookies) as client:
            response = speaker.send(client, upload_id := unique())
        if response.status_code != 507:
            report.acknowledged[upload_id] = response.raise_for_status().json()["id"]

    with servers.Server(home) as server, server.client(students[0].cookies) as client:
        server.wait_ready()
        with ThreadPoolExecutor(len(students)) as threads:
            sending = threads.map(send, students * 4)
            servers.wait_until(lambda: report.acknowledged, every_s=0.01)
            fill(filler)
            list(sending)
        click.echo(
            f"the disk filled under load: {len(report.acknowledged)} of {4 * len(students)} uploads got in first"
        )
        answers = {
            "a recording": students[0].send(client),
            "a recording of 5 MB": students[0].send(client, audio=bytes(5 * 2**20)),
            "a question": client.post("/practice/questions", data={"class_id": students[0].class_id, "text": "Why?"}),
            "a page": client.get("/progress"),
        }
        for name, response in answers.items():
            click.echo(f"{name}: {response.status_code} {response.json()['detail'] if response.is_error else ''}")
            if response.is_error and response.status_code != 507:
                report.faults.append(f"{name}: no clear error")
        click.echo(servers.run_classroom(home, "backup", disk).stderr.strip().rpartition("\n")[2])
        filler.unlink()
        send(students[0])
        with servers.using(home):
            servers.wait_until(lambda: not crashes.is_work_waiting())
            crashes.audit(report, students[0].audio)
    click.echo(f"after freeing space, with no restart: {len(report.acknowledged)} scored, {len(report.faults)} faults")
    if report.faults:
        raise click.ClickException("\n".join(report.faults))


@click.command(help=__doc__)
@click.option("--mounted", hidden=True, type=click.Path(path_type=Path))
def main(mounted: Path | None) -> None:
    if mounted:
        if not mounted.is_mount() or any(mounted.iterdir()):
            raise click.UsageError("Only this benchmark's own empty disk may be filled.")
        return run(mounted)
    with tempfile.TemporaryDirectory() as disk:
        again = [sys.executable, "-m", "benchmarks.full_disk", "--mounted", disk]
        sys.exit(subprocess.run(["unshare", "-rm", "sh", "-c", _MOUNT, disk, *again]).returncode)


if __name__ == "__main__":
    main()
