"""Features through the library, the command line and HTTP, on a usual input and on one ten times as large."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import httpx
import pandas as pd

import evaluator
import speech
from benchmarks import folders
from benchmarks.scoring import command, entries, passage
from classroom.backup import opening
from classroom.db import transaction
from speech import dialogue, recognition, synthesis
from speech.manifest import Entry
from tests.support import servers
from tests.support.builders import Builders
from tests.support.speakers import Speaker

_TARGET, _GROUP, _ITEMS = "Q10", "class", [f"Q{number}" for number in range(13, 29)]


@dataclass(frozen=True)
class Case:
    name: str
    library: Callable[[], object]
    arguments: tuple[object, ...]
    http: Callable[[], object] | None = None


def spoken(lang: str, clips: list[Entry], times: int, folder: Path, server: servers.Server) -> Iterator[Case]:
    text = passage(clips, 5 * times, wav := folder / "passage.wav")
    with transaction() as db:
        build = Builders(db)
        speaker = Speaker.enrolled(build, build.school_class(lang=lang), text, wav.read_bytes())
    client: httpx.Client = server.client(speaker.cookies)
    yield Case(
        f"score {lang}",
        lambda: speech.score(wav, lang, text),
        ("score", wav, "--lang", lang, "--text", text),
        lambda: speaker.speak(client),
    )
    yield Case(f"transcribe {lang}", lambda: recognition.transcribe(wav, lang), ("transcribe", wav, "--lang", lang))

    lines = [f"{clips[at % len(clips)].text} {at // len(clips) or ''}" for at in range(20 * times)]
    (listed := folder / "lines.txt").write_text("\n".join(lines), "utf-8")
    clip = clips[0].path
    yield Case(
        f"choices {lang}",
        lambda: dialogue.choose(clip, lang, lines),
        ("transcribe", clip, "--lang", lang, "--choices", listed),
    )

    def new_text() -> str:
        """So that the voice's cache does not answer."""
        return f"{random.randrange(10**3)}, {text}"[:300]

    yield Case(
        f"say {lang}",
        lambda: synthesis.say(new_text(), lang),
        ("say", new_text(), "--lang", lang, "--out", folder / "said.wav"),
        lambda: client.get("/api/voice", params={"lang": lang, "text": new_text()}).raise_for_status(),
    )


def tabled(data: Path, times: int, folder: Path) -> Iterator[Case]:
    table, model = folder / "ratings.csv", folder / "model.json"
    pd.read_csv(data / "tables/gazi.csv").sample(500 * times, random_state=0).to_csv(table, index=False)
    yield Case("table show", lambda: list(evaluator.read_table(table).understood()), ("table", "show", table))
    ratings = evaluator.Ratings.from_table(evaluator.read_table(table), _TARGET, _ITEMS, _GROUP)
    options = (
        "--target",
        _TARGET,
        "--group",
        _GROUP,
        "--features",
        ",".join(_ITEMS),
        "--model",
        "cma-svr",
        "--out",
        model,
    )
    yield Case("model fit", lambda: evaluator.fit(ratings, "cma-svr"), ("model", "fit", table, *options))
    grader = evaluator.from_bytes(model.read_bytes())
    yield Case("model predict", lambda: grader.predict_many(ratings.x), ("model", "predict", model, table))
    yield Case(
        "model sensitivity", lambda: evaluator.sensitivity(grader, ratings.x), ("model", "sensitivity", model, table)
    )


def seconds(work: Callable[[], object] | None, *, warm_up: bool) -> str:
    if work is None:
        return ""
    if warm_up:
        work()
    start = time.perf_counter()
    work()
    return f"{time.perf_counter() - start:.2f} s"


@click.command(help=__doc__)
@folders.DATA
def main(data: Path) -> None:
    clips = entries(data)
    with tempfile.TemporaryDirectory() as scratch, servers.using(home := Path(scratch, "home")):
        opening.migrate()
        with servers.Server(home) as server:
            server.wait_ready()
            click.echo("Usual: 5 s of speech, 20 lines, 500 rows. The command starts cold; the others are warm.")
            click.echo(f"{'':24}{'library':>9}{'HTTP':>9}  command line")
            for times in (1, 10):
                groups = [spoken(lang, found, times, Path(scratch), server) for lang, found in clips.items()]
                for case in (case for group in (*groups, tabled(data, times, Path(scratch))) for case in group):
                    warm = "".join(f"{seconds(work, warm_up=times == 1):>9}" for work in (case.library, case.http))
                    click.echo(f"{case.name:19}× {times:<3}{warm}{command(*case.arguments, runs=1)}")


if __name__ == "__main__":
    main()
