"""What the English scorer makes of slips, formats and noise, on held-out speakers' recordings.

Slips are made by changing the prompt or by cutting and joining the recording.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from benchmarks import folders
from benchmarks.rates import rate
from speech import score
from speech.audio import SAMPLE_RATE, Samples, decode
from speech.hearing import Hearing, hear
from speech.languages.english.phones import VOWELS, bare
from speech.result import Result, Word
from speech.training import augment
from speech.training.english import corpus, slips
from speech.training.english.corpus import RatedSentence

Trial = tuple[str, bool]
NATIVE = Path("/usr/share/pocketsphinx/test/data/librivox")
"""Five sentences of an audiobook, from Debian's pocketsphinx-testdata."""


def scored(sound: Hearing | Samples | bytes, sentence: RatedSentence) -> Result:
    return score(sound, "en", sentence.text, reading=sentence.reading)


def cut(word: Word) -> slice:
    assert word.start_s is not None and word.end_s is not None
    return slice(round(word.start_s * SAMPLE_RATE), round(word.end_s * SAMPLE_RATE))


def changed_prompts(
    hearing: Hearing, sentence: RatedSentence, other: RatedSentence, rng: np.random.Generator
) -> Iterator[Trial]:
    if other.text != sentence.text:
        yield "another sentence is off_script", score(hearing, "en", other.text).status == "off_script"
    longer, at = slips.skipped_word(sentence, other, rng)
    words = scored(hearing, longer).words
    yield "a skipped word is omitted", bool(words) and words[at].verdict == "omitted"
    for index in rng.permutation(slips.well_said(sentence))[:1]:
        word = sentence.words[index]
        place = int(rng.integers(len(word.phones)))
        for name, changed, at in (
            ("a wrong sound", slips.wrong_sound(word, place, rng, near=False), place),
            ("a near miss", slips.wrong_sound(word, place, rng, near=True), place),
            ("a dropped -s or -ed", slips.dropped_ending(word, rng), len(word.phones)),
        ):
            words = scored(hearing, slips.with_word(sentence, index, changed)).words
            units = words[index].units if words else ()
            yield f"{name} is marked wrong", bool(units) and units[at].verdict == "wrong"
            beside = [unit for near, unit in enumerate(units) if abs(near - at) == 1]
            yield from (("a neighbouring sound is marked too", unit.verdict == "wrong") for unit in beside)
    for index in slips.well_said(sentence):
        word = sentence.words[index]
        vowels = [at for at, phone in enumerate(word.phones) if bare(phone) in VOWELS]
        if len(vowels) == 2 and word.stress == 10 and sum(phone[-1] == "1" for phone in word.phones) == 1:
            moved = tuple(
                bare(phone) + ("10"[phone[-1] == "1"] if at in vowels else "") for at, phone in enumerate(word.phones)
            )
            for name, phones in (("right", word.phones), ("moved", moved)):
                words = scored(hearing, slips.with_word(sentence, index, replace(word, phones=phones))).words
                yield f"{name} stress is marked wrong", bool(words) and words[index].stress == "wrong"


def changed_recordings(
    samples: Samples, sentence: RatedSentence, true: Result, rng: np.random.Generator
) -> Iterator[Trial]:
    at = int(rng.integers(len(true.words) - 1))
    if true.scores["completeness"] < 100:
        return
    span = cut(true.words[at])
    following = cut(true.words[at + 1])
    without = scored(
        np.delete(samples, slice(cut(true.words[at - 1]).stop if at else 0, following.start)), sentence
    ).words
    yield "a word that was cut out is omitted", bool(without) and without[at].verdict == "omitted"
    restarted = scored(np.concatenate([samples[: span.stop], samples[: SAMPLE_RATE // 5], samples]), sentence).words
    for index, word in enumerate(true.words[at + 1 :], at + 1):
        if word.verdict == "good":
            yield "a good word after a restart stays good", bool(restarted) and restarted[index].verdict == "good"


def copies(
    samples: Samples, talkers: Sequence[Samples], rng: np.random.Generator
) -> Iterator[tuple[str, Samples | bytes]]:
    for name, options in augment.FORMATS.items():
        yield name, augment.encode(samples, **options)
    yield "30 dB quieter", augment.encode(samples / np.float32(32), "wav", "pcm_s16le", rate=SAMPLE_RATE)
    yield "clipped at a quarter", augment.clip(samples, 0.25)
    for lead_db in (20, 10, 5, 0):
        yield f"babble at {lead_db} dB", augment.mix(samples, augment.babble(talkers, len(samples), rng), lead_db)


def natives() -> Iterator[Result]:
    for line in (NATIVE / "transcription").read_text().splitlines():
        *words, name = line.replace("<s>", "").replace("</s>", "").split()
        yield score(NATIVE / f"{name.strip('()')}.wav", "en", " ".join(words))


def _slips(sentences: Sequence[RatedSentence], rng: np.random.Generator) -> None:
    trials = defaultdict(list)
    for number, sentence in enumerate(tqdm(sentences, "Slips", leave=False, delay=2)):
        samples = decode(sentence.path)
        true = scored(hearing := hear(samples), sentence)
        found = list(changed_prompts(hearing, sentence, sentences[number - 1], rng))
        pairs = zip(sentence.words, true.words, strict=False)
        found += [
            ("a well-rated word is marked wrong or omitted", word.verdict in ("wrong", "omitted"))
            for rated, word in pairs
            if rated.accuracy >= 8
        ]
        if len(true.words) > 2 and number % 2:
            found += changed_recordings(samples, sentence, true, rng)
        for measure, hit in found:
            trials[measure].append((sentence.speaker, hit))
    for measure, hits in trials.items():
        click.echo(f"{measure:46}{len(hits):5} trials  {rate(hits)}")


def _conditions(sentences: Sequence[RatedSentence], rng: np.random.Generator) -> None:
    recordings, changes = [decode(each.path) for each in sentences], defaultdict(list)
    for at, sentence in enumerate(tqdm(sentences, "Formats and noise", leave=False, delay=2)):
        before = scored(recordings[at], sentence).scores.get("overall", np.nan)
        for name, copy in copies(recordings[at], recordings[:at] + recordings[at + 1 :], rng):
            changes[name].append(scored(copy, sentence).scores.get("overall", np.nan) - before)
    click.echo(f"{'Change of the overall score':28}  refused  mean  mean size  over 3 points")
    for name, found in changes.items():
        kept = np.array(found)[~np.isnan(found)]
        figures = f"{kept.mean():+6.1f}{abs(kept).mean():11.1f}{(abs(kept) > 3).mean():15.0%}" if len(kept) else ""
        click.echo(f"{name:28}{np.isnan(found).mean():9.0%}{figures}")


@click.command(help=__doc__)
@folders.DATA
@click.option("--most", default=400, help="Recordings for the slips. A quarter of them are used for formats and noise.")
def main(data: Path, most: int) -> None:
    rng, everyone = np.random.default_rng(0), corpus.load(data / "english/dev.jsonl")
    sentences = [everyone[index] for index in rng.permutation(len(everyone))[:most]]
    _slips(sentences, rng)
    _conditions(sentences[::4], rng)
    if NATIVE.is_dir():
        click.echo(f"A native reader's overall scores: {[each.scores.get('overall') for each in natives()]}")


if __name__ == "__main__":
    main()
