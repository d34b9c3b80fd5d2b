"""A whole score beside wav2vec2-base's forward pass, a long passage, and the command line's start."""

import csv
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import click
import numpy as np
import psutil
from threadpoolctl import threadpool_limits

from benchmarks import folders
from speech import audio, scoring
from speech.manifest import Entry
from speech.training.english import corpus

PEER = "facebook/wav2vec2-base-960h"


def entries(data: Path) -> dict[str, list[Entry]]:
    folder = data / "cantonese/sentences-commonvoice"
    rows = csv.DictReader((folder / "manifest.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return {
        "en": [Entry(each.path, "en", each.text) for each in corpus.load(data / "english/dev.jsonl")[::13]],
        "yue": [Entry(folder / row["path"], "yue", row["text"]) for row in rows],
    }


def processor_s(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def against_the_peer(clips: dict[str, list[Entry]]) -> None:
    import torch
    from transformers import Wav2Vec2ForCTC

    torch.set_num_threads(1)
    peer = torch.inference_mode()(Wav2Vec2ForCTC.from_pretrained(PEER).eval())
    peer(torch.zeros(1, audio.SAMPLE_RATE))
    scoring.warm_up()
    for lang, found in clips.items():
        ours = np.mean([processor_s(scoring.score, each.path, lang, each.text) for each in found[:30]])
        theirs = np.mean([processor_s(peer, torch.tensor(audio.decode(each.path))[None]) for each in found[:30]])
        click.echo(
            f"{lang:<4} library, file to result {ours * 1e3:4.0f} ms, peer {theirs * 1e3:4.0f} ms: {theirs / ours:.1f} times"
        )


def command(*arguments: object, runs: int = 3) -> str:
    """The median time and the peak memory of a `classroom` command."""
    times, peak = [], 0
    for _ in range(runs):
        start = time.perf_counter()
        line = [sys.executable, "-m", "classroom", *map(str, arguments)]
        process = psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
        if process.returncode:
            raise click.ClickException(f"classroom {arguments[0]} failed.")
        times.append(time.perf_counter() - start)
    return f"{median(times):6.2f} s {peak / 2**20:5.0f} MB"


def passage(clips: Sequence[Entry], length_s: float, path: Path) -> str:
    """Writes clips end to end, for up to `length_s`, and returns their text."""
    parts, texts = [], []
    for clip in [*clips, *clips]:
        parts.append(audio.decode(clip.path))
        if sum(map(len, parts)) > length_s * audio.SAMPLE_RATE:
            parts.pop()
            break
        texts.append(clip.text)
    path.write_bytes(audio.to_wav(np.concatenate(parts)))
    return ". ".join(texts)


@click.command()
@folders.DATA
def main(data: Path) -> None:
    """Needs the benchmark extra. The comparison is in processor time, on one thread each."""
    clips = entries(data)
    click.echo(f"classroom --help          {command('--help')}")
    with tempfile.TemporaryDirectory() as folder:
        for lang, found in clips.items():
            click.echo(
                f"{lang:<4} cold score, sentence {command('score', found[0].path, '--lang', lang, '--text', found[0].text)}"
            )
            text = passage(found, 300, path := Path(folder, "passage.wav"))
            click.echo(
                f"{lang:<4} cold score,    300 s {command('score', path, '--lang', lang, '--text', text, runs=1)}"
            )
    with threadpool_limits(1):
        against_the_peer(clips)


if __name__ == "__main__":
    main()
