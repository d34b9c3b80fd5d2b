"""Checks of an installation. Each finding that is not fine says how to mend it. No data is changed."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Literal

from sqlalchemy import select

from classroom import migrations
from classroom.attempts import recordings
from classroom.attempts.tables import Attempt
from classroom.backup import opening
from classroom.db import get_engine, now, transaction
from classroom.network import certificates
from classroom.network.state import LOOPBACK, own_addresses
from classroom.school import service as school
from classroom.settings import get_settings
from speech import languages
from speech.downloads import MODELS, is_installed
from speech.downloads.install import damaged_files

_LOW_DISK_BYTES = 2**30
_SOON = timedelta(days=21)
_BACKUP_EVERY = timedelta(days=14)


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "advice", "problem"]
    text: str


def examine() -> Iterator[tuple[str, Finding]]:
    wanted = [name for name, model in MODELS.items() if model.default or is_installed(name)]
    checks: dict[str, Callable[[], Finding]] = {f"model {name}": partial(check_model, name) for name in wanted}
    checks["scoring"] = check_scoring
    checks |= {f"voice {code}": partial(check_voice, code) for code in languages.LANGUAGES}
    checks |= {"disk": check_disk, "database": check_database, "certificate": check_certificate}
    if get_settings().broker_url:
        checks["workers"] = check_workers
    for name, check in checks.items():
        try:
            with opening.plain_database_errors():
                finding = check()
        except Exception as error:
            # One broken part must not hide the findings on the others.
            mend = "" if isinstance(error, ValueError | OSError) else " Installing Voice Classroom afresh may mend it."
            finding = Finding("problem", str(error).partition("\n")[0] + mend)
        yield name, finding


def check_model(name: str) -> Finding:
    if not is_installed(name):
        return Finding("problem", f"Not installed. Run: classroom download {name}")
    if damaged := damaged_files(name):
        return Finding("problem", f"{', '.join(damaged)} is damaged. Run: classroom download {name}")
    return Finding("ok", "installed and verified" if MODELS[name].files else "installed")


def check_scoring() -> Finding:
    from speech.scoring import warm_up

    warm_up()
    return Finding("ok", ", ".join(languages.get(code).version for code in languages.LANGUAGES))


def check_voice(code: str) -> Finding:
    from speech.synthesis import say

    say(languages.get(code).sample_text, code)
    return Finding("ok", "speaks")


def check_disk() -> Finding:
    home = get_settings().folder()
    free = shutil.disk_usage(home).free
    mend = "Free some space, shorten the time that recordings are kept, or set CLASSROOM_HOME to a larger disk."
    if free < recordings.RESERVE_BYTES:
        return Finding("problem", f"The disk of {home} is full, so recordings are refused. {mend}")
    tempfile.TemporaryFile(dir=home).close()
    if os.name == "posix" and home.stat().st_mode & 0o077:
        return Finding("advice", f"Other users can open {home}. Run: chmod 700 {home}")
    if free < _LOW_DISK_BYTES:
        return Finding("advice", f"Only {free // 2**20} MB are free in {home}. {mend}")
    return Finding("ok", f"{free / 2**30:.1f} GB free in {home}")


def check_database() -> Finding:
    revision = opening.current_revision()
    if revision is None:
        return Finding("ok", "none yet; the first start makes it")
    if revision != migrations.history()[0]:
        return Finding("advice", "It is from an older release. The next start backs it up and upgrades it.")
    opening.require_current()
    with transaction() as db:
        on_sqlite = get_engine().dialect.name == "sqlite"
        if on_sqlite and db.connection().exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            return Finding("problem", "It is damaged. Run: classroom restore --replace BACKUP")
        folder = recordings.folder()
        names = db.scalars(select(Attempt.recording).where(Attempt.recording.is_not(None)))
        if missing := sum(not (folder / str(name)).exists() for name in names):
            return Finding("problem", f"Recordings missing from {folder}: {missing}. Copy them back from a backup.")
        backed_up_at = school.get(db).backed_up_at
    if backed_up_at is None or now() - backed_up_at > _BACKUP_EVERY:
        return Finding("advice", f"Sound, but not backed up in {_BACKUP_EVERY.days} days. Run: classroom backup FOLDER")
    return Finding("ok", f"sound; backed up on {backed_up_at.astimezone():%Y-%m-%d}")


def check_certificate() -> Finding:
    if certificate := certificates.school_certificate():
        certificates.context_for(LOOPBACK)
        ends = certificate.not_valid_after_utc
        if ends < now() + _SOON:
            level: Literal["advice", "problem"] = "problem" if ends < now() else "advice"
            return Finding(level, f"The school's certificate ends on {ends:%Y-%m-%d}. Put a renewed one in its place.")
        return Finding("ok", f"the school's, for {', '.join(certificates.school_hosts())}, until {ends:%Y-%m-%d}")
    stored = certificates.stored_authority()
    if stored is None:
        return Finding("ok", "none yet; one is made when phones are let in")
    hosts = certificates.permitted_hosts(stored[0])
    if new := [address for address in own_addresses()[:1] if address not in hosts]:
        mend = "The next start renews the certificate, and phones scan the code again. A fixed address avoids this."
        return Finding("advice", f"This computer's address is now {new[0]}. {mend}")
    return Finding("ok", f"this server's own authority, limited to {', '.join(hosts)}")


def check_workers() -> Finding:
    from classroom.attempts.cluster import celery_app

    app = celery_app()
    try:
        answers = app.control.ping(timeout=2)
    except Exception as error:
        return Finding("problem", f"Redis cannot be reached ({error}). Start it, or correct CLASSROOM_BROKER_URL.")
    return (
        Finding("ok", f"{len(answers)} answering")
        if answers
        else Finding("problem", "None answers. Run: classroom worker")
    )
