"""The time from the end of a recording to its feedback on the page, in Chromium, beside the library's own time."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

import click
import numpy as np
from playwright.sync_api import sync_playwright

import speech
from benchmarks import folders
from benchmarks.load import clips, memory_mb
from classroom.backup import opening
from classroom.db import transaction
from speech import audio
from tests.conftest import CHROMIUM_FLAGS
from tests.support import servers
from tests.support.builders import Builders
from tests.support.speakers import Speaker

TARGET_S = 0.5

# Holds the button for the length of the clip, and times its release to the frame after the feedback's first.
SPEAK = """async (seconds) => {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (selector) => { while (!document.querySelector(selector)) await frame(); };
  const key = (type) => document.querySelector(".mic").dispatchEvent(new KeyboardEvent(type, { key: " " }));
  key("keydown");
  await until("[data-state=recording]");
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  const released = performance.now();
  key("keyup");
  await until(".outcome");
  await frame();
  return [(performance.now() - released) / 1000, document.querySelector(".outcome").dataset.status];
}"""


def page_times(server: servers.Server, lang: str, text: str, wav: Path, repeats: int) -> list[float]:
    with transaction() as db:
        build = Builders(db)
        speaker = Speaker.enrolled(build, build.school_class(lang=lang), text, wav.read_bytes())
    seconds, times = len(audio.decode(wav)) / audio.SAMPLE_RATE, []
    with sync_playwright() as playwright:
        flags = [*CHROMIUM_FLAGS, f"--use-file-for-fake-audio-capture={wav}%noloop"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(base_url=server.url, viewport={"width": 360, "height": 740})
        page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in speaker.cookies.items()])
        page.add_init_script("localStorage.setItem('hold-to-talk', true)")
        for _ in range(repeats):
            page.goto("/drills/again/" + speaker.ref.removeprefix("attempt:"), wait_until="networkidle")
            taken_s, status = page.evaluate(SPEAK, seconds)
            if status != "scored":
                raise click.ClickException(f"The recording was refused as {status}.")
            times.append(taken_s)
    return times


def library_time(lang: str, text: str, wav: Path) -> float:
    speech.score(wav, lang, text)
    start = time.perf_counter()
    speech.score(wav, lang, text)
    return time.perf_counter() - start


@click.command(help=__doc__)
@folders.DATA
@click.option("--lang", "langs", type=click.Choice(["en", "yue"]), multiple=True, default=["en", "yue"])
@click.option("--repeats", default=5, help="Of the short recording. The first, on a fresh server, counts too.")
def main(data: Path, langs: tuple[str, ...], repeats: int) -> None:
    found = clips(data)
    with tempfile.TemporaryDirectory() as folder, servers.using(home := Path(folder, "home")):
        opening.migrate()
        with servers.Server(home) as server:
            server.wait_ready()
            click.echo(
                f"lang  audio  page: median  worst  library  ratio  server memory  (target {TARGET_S} s for 4 s)"
            )
            for lang in langs:
                text, recording = found[lang][0]
                for copies, times in ((1, repeats), (10, 1)):
                    samples, prompt = np.tile(audio.decode(recording), copies), " ".join([text] * copies)
                    (wav := Path(folder, "microphone.wav")).write_bytes(audio.to_wav(samples))
                    taken, alone = page_times(server, lang, prompt, wav, times), library_time(lang, prompt, wav)
                    median = statistics.median(taken)
                    click.echo(
                        f"{lang:4}{len(samples) / audio.SAMPLE_RATE:5.0f} s{median:12.2f} s{max(taken):5.2f} s"
                        f"{alone:7.2f} s{median / alone:7.1f}{memory_mb(server):12.0f} MB"
                    )


if __name__ == "__main__":
    main()
