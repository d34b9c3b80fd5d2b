"""Rebuilds the Cantonese heads."""

from pathlib import Path

import click

import assets
from speech.languages.cantonese.heads import SOUNDS, TABLES, TONES
from speech.training import ctc_head
from speech.training.cantonese import corpora, material, sound_head, tables, tone_head, tone_speakers
from speech.training.cantonese.material import BANKS, Material
from speech.training.store import kept

FOLDS = 2
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_CONVERSATION_TRUST = 0.5


@click.command()
@click.argument("data", type=_FOLDER)
@click.option("--work", required=True, type=click.Path(path_type=Path), help="Keeps the costly steps. It takes 8 GB.")
@click.option(
    "--corpus", type=_FOLDER, help="A Common Voice download, or a folder with a manifest.tsv, for DATA's sentences."
)
@click.option("--limit", default=5_000, help="The most sentences to take from it. Each takes 1 MB of memory.")
@click.option(
    "--fold", type=click.IntRange(0, FOLDS - 1), help="Leave half of the sentences' speakers out, to test on."
)
@click.option("--without", type=click.Choice(BANKS), help="Leave one man's syllables out, to test on.")
@click.option("--out", default=assets.ROOT / "heads", type=click.Path(file_okay=False, path_type=Path))
def main(
    data: Path, work: Path, corpus: Path | None, limit: int, fold: int | None, without: str | None, out: Path
) -> None:
    """Train on the Cantonese and English corpora in DATA. Use the result with CLASSROOM_CANTONESE_HEADS=OUT."""
    corpus = corpus or data / "cantonese/sentences-commonvoice"
    recordings = corpora.recordings(corpus, limit=limit)
    everyone = sorted({each.speaker for each in recordings})
    speakers = {speaker for at, speaker in enumerate(everyone) if at % FOLDS != fold}
    stock, banks = Material(data, work), [name for name in BANKS if name != without]
    made_up, english = [each for name in banks for each in stock.made_up(name)], stock.english()
    name = "-".join(banks)

    # A first head, which has heard only made-up Cantonese, finds the syllables in the real recordings.
    first = kept(work / f"first-{name}.pickle", lambda: sound_head.train([(made_up, 5_000), (english, 300)], epochs=4))
    talk = material.aligned(corpora.recordings(data / "cantonese/conversations-hkcancor"), first)
    talk_copies = stock.copies("conversations", talk, {take.speaker for take in talk})
    shares: list[sound_head.Share] = [(made_up, 3_000), (english, 400), (talk_copies, 700)]
    second = kept(work / f"second-{name}.pickle", lambda: sound_head.train(shares, epochs=10, start=first))

    # Beginners say one slow syllable at a time, and those are cheap to learn from.
    lone = [each for name in banks for each in stock.made_up(name, lone=True)]
    shares = [(made_up, 1_600), (lone, 5_000), (english, 300), (talk_copies, 450)]
    third = kept(work / f"third-{name}.pickle", lambda: sound_head.train(shares, epochs=7, start=second, rate=1.5e-3))

    read = material.aligned(recordings, second)
    read_copies = stock.copies(f"{corpus.name}-{len(recordings)}", read, speakers)
    shares = [
        (made_up, 1_500),
        (lone, 2_000),
        (english, 200),
        (talk_copies, 400),
        (read_copies, max(500, len(recordings))),
    ]
    out.mkdir(parents=True, exist_ok=True)
    ctc_head.export(sound_head.train(shares, epochs=3, start=third, rate=5e-4), out / SOUNDS)

    read = [take for take in read if take.speaker in speakers]
    sentences, turns = material.utterances(read, with_range=True), material.utterances(talk, with_range=False)
    running = tone_speakers.fit(sentences + turns, [1] * len(read) + [_CONVERSATION_TRUST] * len(talk))
    syllables = [take for each in banks for take in material.aligned(stock.syllables(each)[::17], second)]
    real = [*sentences, *turns[::2], *material.utterances(syllables, with_range=True)]
    tone_head.export(tone_head.train(running, real), out / TONES)
    heard = {*speakers, *(take.speaker for take in talk), *(stock.syllables(each)[0].speaker for each in banks)}
    tables.export(stock.text, running, heard, out / TABLES)


if __name__ == "__main__":
    main()
