from itertools import groupby, product

import numpy as np
import pytest

from speech.alignment import Leniency, align
from speech.ctc import substitutions
from speech.graph import Arc, Graph
from speech.prompt import PromptWord

SYMBOLS = 4


def random_log_probs(rng, frames):
    return np.log(rng.dirichlet(np.ones(SYMBOLS), frames)).astype(np.float32)


def every_labelling(log_probs):
    """Each way to give every frame a symbol: the sounds that it says, and its log-probability."""
    for labels in product(range(SYMBOLS), repeat=len(log_probs)):
        yield tuple(symbol for symbol, _ in groupby(labels) if symbol), log_probs[range(len(labels)), labels].sum()


def spoken(sounds, symbols=12):
    """Posteriors of clear speech: each sound peaks for a frame, with two blank frames after it."""
    labels = [label for sound in sounds for label in (sound, 0, 0)]
    log_probs = np.full((len(labels), symbols), -14, np.float32)
    log_probs[range(len(labels)), labels] = 0
    return log_probs


def aligned(said, *words):
    prompt = tuple(PromptWord("", tuple(word.split("/")) if word else ()) for word in words)
    return align(spoken(said), prompt, lambda reading: tuple(map(int, reading.split())), Leniency()).words


@pytest.mark.parametrize("seed", range(8))
def test_the_best_path_is_the_best_of_every_labelling(seed):
    log_probs = random_log_probs(np.random.default_rng(seed), 6)
    arcs = [Arc(0, 1, (1, 1)), Arc(0, 1, (1,)), Arc(1, 2, (2, 3)), Arc(1, 2, (3,))]
    allowed = {first.sounds + second.sounds for first in arcs[:2] for second in arcs[2:]}
    best, sounds = max((score, sounds) for sounds, score in every_labelling(log_probs) if sounds in allowed)
    path = Graph(arcs, [2], filler_cost=1e6).best_path(log_probs)
    assert tuple(sound for step in path.steps for sound in arcs[step.arc].sounds) == sounds
    assert path.deficit == pytest.approx(log_probs.max(axis=1).sum() - best, abs=1e-4)


def test_a_recording_too_short_for_any_path_has_none():
    assert Graph([Arc(0, 1, (1, 2, 3))], [1]).best_path(random_log_probs(np.random.default_rng(0), 2)) is None


@pytest.mark.parametrize("seed", range(4))
def test_substitutions_are_sums_over_every_labelling(seed):
    log_probs = random_log_probs(np.random.default_rng(seed), 6)
    likelihood = {}
    for sounds, score in every_labelling(log_probs):
        likelihood[sounds] = np.logaddexp(likelihood.get(sounds, -np.inf), score)
    found = substitutions(log_probs, [1, 2])
    for (at, symbol), sounds in {(0, 3): (3, 2), (1, 3): (1, 3), (0, 0): (2,), (1, 0): (1,), (0, 1): (1, 2)}.items():
        assert found[at, symbol] == pytest.approx(likelihood[sounds] - likelihood[1, 2], abs=1e-4)


def test_alignment_finds_the_reading_that_was_said():
    first, second = aligned([1, 3, 4, 5], "1 2/1 3", "4 5")
    assert (first.reading, first.spans, second.start) == ("1 3", ((0, 1), (3, 4)), 6)


def test_a_skipped_word_and_one_with_no_reading_are_not_placed():
    assert [word and word.start for word in aligned([1, 2, 6, 7], "1 2", "3 4 5", "", "6 7")] == [0, None, None, 6]


def test_a_filler_does_not_move_the_words_after_it():
    assert [word.start for word in aligned([1, 2, 9, 10, 3, 4], "1 2", "3 4")] == [0, 12]


def test_a_long_passage_is_followed_to_its_end_past_a_skipped_line():
    words = [tuple(word) for word in np.random.default_rng(0).integers(1, 12, (700, 4))]
    said = [sound for word in words[:300] + words[312:] for sound in word]
    found = aligned(said, *(" ".join(map(str, word)) for word in words))
    assert [index for index, word in enumerate(found) if word is None] == list(range(300, 312))
    assert found[-1].start == 3 * (len(said) - 4)
