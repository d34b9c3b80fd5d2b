"""The time from the end of a recording to its feedback on the page, and to a scene partner's voice, in Chromium."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import numpy as np
from playwright.sync_api import Page, sync_playwright

import speech
from benchmarks import folders
from benchmarks.load import clips, memory_mb
from classroom.backup import opening
from classroom.db import transaction
from speech import audio
from speech.dialogue import play, shipped
from speech.dialogue.loading import parse_scene
from speech.synthesis import say
from tests.conftest import CHROMIUM_FLAGS
from tests.support import servers
from tests.support.builders import Builders
from tests.support.speakers import Speaker

TARGET_S = 0.5
SCENES = {"en": "price-negotiation", "yue": "morning-tea"}

# Holds the button for the length of the clip. Times its release to the frame after the feedback's first, or to a sound.
SPEAK = """async ([seconds, inScene]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (selector) => { while (!document.querySelector(selector)) await frame(); };
  const key = (type) => document.querySelector(".mic").dispatchEvent(new KeyboardEvent(type, { key: " " }));
  key("keydown");
  await until("[data-state=recording]");
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  const start = AudioBufferSourceNode.prototype.start;
  const sounded = new Promise((resolve) => {
    AudioBufferSourceNode.prototype.start = function (...given) { resolve(); start.apply(this, given); };
  });
  const released = performance.now();
  key("keyup");
  await (inScene ? sounded : until(".outcome").then(frame));
  const understood = document.querySelector(inScene ? ".conversation[data-step='1']" : ".outcome[data-status=scored]");
  return understood && (performance.now() - released) / 1000;
}"""


@contextmanager
def student_page(server: servers.Server, lang: str, text: str, wav: Path) -> Iterator[tuple[Page, Speaker]]:
    with transaction() as db:
        build = Builders(db)
        speaker = Speaker.enrolled(build, build.school_class(lang=lang), text, wav.read_bytes())
    with sync_playwright() as playwright:
        flags = [*CHROMIUM_FLAGS, f"--use-file-for-fake-audio-capture={wav}%noloop"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(base_url=server.url, viewport={"width": 360, "height": 740})
        page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in speaker.cookies.items()])
        page.add_init_script("localStorage.setItem('hold-to-talk', true)")
        yield page, speaker


def speak(page: Page, seconds: float, *, in_scene: bool) -> float:
    page.wait_for_load_state("networkidle")
    if (taken_s := page.evaluate(SPEAK, [seconds, in_scene])) is None:
        raise click.ClickException("The recording was refused.")
    return taken_s


def drill_times(server: servers.Server, lang: str, text: str, wav: Path, repeats: int) -> Iterator[float]:
    with student_page(server, lang, text, wav) as (page, speaker):
        for _ in range(repeats):
            page.goto("/drills/again/" + speaker.ref.removeprefix("attempt:"))
            yield speak(page, len(audio.decode(wav)) / audio.SAMPLE_RATE, in_scene=False)


def reply_times(server: servers.Server, lang: str, wav: Path, repeats: int) -> Iterator[float]:
    """The model voice gives the scene's first answer. The first reply has to be synthesised; later ones are cached."""
    scene = parse_scene(shipped.sources()[SCENES[lang]])
    text = play.suggestions(scene, play.begin(scene))[0].example["text"]
    wav.write_bytes(say(text, lang))
    with student_page(server, lang, text, wav) as (page, _):
        for _ in range(repeats):
            page.goto(f"/scenes/start/{scene.id}")
            page.get_by_role("button", name="Start talking").click()
            page.wait_for_selector(".conversation")
            yield speak(page, max(4, len(audio.decode(wav)) / audio.SAMPLE_RATE), in_scene=True)


def library_time(lang: str, text: str, wav: Path) -> float:
    speech.score(wav, lang, text)
    start = time.perf_counter()
    speech.score(wav, lang, text)
    return time.perf_counter() - start


@click.command(help=__doc__)
@folders.DATA
@click.option("--repeats", default=4, help="Of the short recording. The first, on a fresh server, counts too.")
def main(data: Path, repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder, servers.using(home := Path(folder, "home")):
        opening.migrate()
        with servers.Server(home) as server:
            server.wait_ready()
            click.echo(f"{'':22}median   worst  library  server memory  (target {TARGET_S} s for 4 s)")

            def row(name: str, taken: list[float], alone: str = "") -> None:
                figures = f"{statistics.median(taken):6.2f} s{max(taken):6.2f} s{alone:>9}"
                click.echo(f"{name:20}{figures}{memory_mb(server):12.0f} MB")

            for lang, ((text, recording), *_) in clips(data).items():
                wav = Path(folder, "microphone.wav")
                for copies, times in ((1, repeats), (10, 1)):
                    prompt = " ".join([text] * copies)
                    wav.write_bytes(audio.to_wav(np.tile(audio.decode(recording), copies)))
                    taken = list(drill_times(server, lang, prompt, wav, times))
                    row(f"{lang} feedback, {4 * copies} s", taken, f"{library_time(lang, prompt, wav):.2f} s")
                row(f"{lang} partner's voice", list(reply_times(server, lang, wav, repeats)))


if __name__ == "__main__":
    main()
