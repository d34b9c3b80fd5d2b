"""A made-up lesson of real voices that the lesson head never heard."""

import numpy as np

from speech import audio
from speech.hearing import hear
from speech.training.english import corpus as speechocean


def lesson(corpus, turns):
    """A woman says four sentences and a child one, again and again. Returns WAV, her share of it, and her first turn's end."""
    sentences = speechocean.load(corpus / "english/dev.jsonl")
    teacher = next(each.speaker for each in sentences if each.female and not each.child)
    hers = [hear(each.path).samples for each in sentences if each.speaker == teacher]
    children = [hear(each.path).samples for each in [each for each in sentences if each.child][: 25 * turns : 25]]
    talks = [np.concatenate([hers[(4 * turn + at) % len(hers)] for at in range(4)]) for turn in range(turns)]
    pause = np.zeros(audio.SAMPLE_RATE, np.float32)
    sound = np.concatenate(
        [part for talk, answer in zip(talks, children, strict=False) for part in (talk, pause, answer, pause)]
    )
    share = sum(map(len, talks)) / sum(map(len, talks + children[:turns]))
    return audio.to_wav(sound), share, len(talks[0]) // audio.SAMPLE_RATE
