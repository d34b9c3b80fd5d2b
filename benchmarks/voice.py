"""Do the model voice's tones match their targets? `python -m benchmarks.voice [--voice espeak] [--sentences N]`

Nothing of the scorer or of the voice's own contours is used. Pitch is Praat's, the five-level scale is laid over the
range that the voice is measured to have, and each syllable is named after the nearest textbook tone (Chao's numbers).
"""

import click
import numpy as np
import parselmouth

from classroom.practice import bank
from speech.audio import SAMPLE_RATE, decode
from speech.languages.cantonese.text import read
from speech.synthesis import melody, say, shapes, vocoder

TEXTBOOK = {"1": (5, 5), "2": (2, 5), "3": (3, 3), "4": (2, 1), "5": (2, 3), "6": (2, 2)}
_LEAD_IN_S = 0.1


def contours(syllables: list[str], voice: str, *, slow: bool) -> list[np.ndarray]:
    """Each syllable's pitch in semitones, as it is heard in the phrase."""
    samples = decode(say(" ".join(syllables), "yue", slow=slow, voice=voice))
    track = parselmouth.Sound(samples.astype(float), SAMPLE_RATE).to_pitch(time_step=0.01)
    # Only the syllables' edges are taken from the synthesiser.
    plan = melody.plan(syllables, shapes.learned if voice == "built-in" else shapes.from_espeak, slow=slow)
    edges_s = _LEAD_IN_S + vocoder.STEP_S * np.cumsum([0, *(len(part.voiced) for part in plan)])
    parts = np.split(track.selected_array["frequency"], np.searchsorted(track.xs(), edges_s))[1:-1]
    return [12 * np.log2(part[part > 0]) for part in parts]


def name_tones(measured: list[np.ndarray]) -> tuple[list[str], float]:
    """The nearest tone for each contour ("" where there is no pitch), and the voice's range in semitones."""
    ends = np.array(
        [
            np.interp([0.3, 0.9], np.linspace(0, 1, len(contour)), contour) if len(contour) > 3 else [np.nan] * 2
            for contour in measured
        ]
    )
    low, high = np.nanpercentile(ends[:, 1], [5, 95])
    levels = 1 + 4 * (ends - low) / (high - low)
    distances = np.linalg.norm(levels[:, None] - np.array(list(TEXTBOOK.values())), axis=2)
    return ["" if np.isnan(row[0]) else list(TEXTBOOK)[row.argmin()] for row in distances], float(high - low)


@click.command()
@click.option("--voice", type=click.Choice(["built-in", "espeak"]), default="built-in")
@click.option("--sentences", default=40, help="How many sentences of the drill bank to say.")
def main(voice: str, sentences: int) -> None:
    lines = [drill.line for drill in bank.load("yue").drills.values()]
    phrases = [[word.readings[0] for word in read(line.text, line.reading) if word.readings] for line in lines]
    rng = np.random.default_rng(0)
    chosen = [phrase for phrase in (phrases[index] for index in rng.permutation(len(phrases))) if 4 < len(phrase) < 20]
    alone = [[f"{phrase[0][:-1]}{tone}"] for phrase in chosen[: sentences // 2] for tone in TEXTBOOK]
    for label, texts, slow in (
        ("sentences", chosen[:sentences], False),
        ("sentences, slow", chosen[: sentences // 2], True),
        ("single syllables", alone, False),
    ):
        heard, range_st = name_tones([contour for text in texts for contour in contours(text, voice, slow=slow)])
        pairs = list(zip((syllable for text in texts for syllable in text), heard, strict=True))
        wrong = [f"{syllable}>{tone or '?'}" for syllable, tone in pairs if syllable[-1] != tone]
        print(
            f"{label}: {1 - len(wrong) / len(pairs):.1%} of {len(pairs)}, range {range_st:.1f} semitones", *wrong[:20]
        )


if __name__ == "__main__":
    main()
