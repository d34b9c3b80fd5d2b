"""Trains the built-in Cantonese voice: `python -m speech.training.voice FOLDER`, a folder of one man's syllables.

A syllable's shape is the mean over its six tones, on a common time scale, reduced to principal components.
"""

from collections import defaultdict
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from speech import audio
from speech.languages.cantonese.text.jyutping import split
from speech.synthesis import bank, shapes, vocoder

_COMPONENTS = 36
_VOICED_FRAMES = 24


def _mean_shape(paths: list[Path], initial: str) -> tuple[np.ndarray, np.ndarray]:
    examples = [vocoder.analyse(audio.decode(path), voiceless_start=shapes.is_voiceless(initial)) for path in paths]
    durations = np.array([(shape.onset_s, shape.voiced_s) for shape in examples])
    typical = np.median(durations, axis=0)
    # An example whose edges were found elsewhere than its fellows' would only blur them.
    nearest = np.argsort(np.abs(durations - typical) @ [4, 1])[:4]
    frames = np.mean(
        [
            np.vstack(
                [vocoder.stretch(shape.onset, shapes.ONSET_FRAMES), vocoder.stretch(shape.voiced, _VOICED_FRAMES)]
            )
            for shape in (examples[index] for index in nearest)
        ],
        axis=0,
    )
    return frames, typical


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    recordings: dict[str, list[Path]] = defaultdict(list)
    for syllable, path in sorted(bank.find(folder).items()):
        recordings[syllable[:-1]].append(path)
    found = [_mean_shape(paths, split(f"{name}1")[0]) for name, paths in tqdm(recordings.items())]
    frames = np.array([frames for frames, _ in found])
    mean = frames.mean(axis=(0, 1))
    basis = np.linalg.svd((frames - mean).reshape(-1, vocoder.POINTS), full_matrices=False)[2][:_COMPONENTS]
    weights = (frames - mean) @ basis.T
    step = np.maximum(np.abs(weights).max(axis=(0, 1)) / 127, 0.25)
    np.savez_compressed(
        shapes.MODEL_PATH,
        version=1,
        names=list(recordings),
        weights=np.round(weights / step).astype(np.int8),
        basis=(basis * step[:, None]).astype(np.float32),
        mean=mean.astype(np.float32),
        durations_s=np.array([durations for _, durations in found], np.float32),
    )


if __name__ == "__main__":
    main()
