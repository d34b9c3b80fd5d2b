from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.attempts.queue import ScoringQueue


def filled(speakers):
    queue = ScoringQueue()
    for attempt_id, speaker in enumerate(speakers):
        queue.add(attempt_id, speaker)
    return queue


def drain(queue):
    while (attempt_id := queue.take(timeout_s=0)) is not None:
        queue.release(attempt_id, finished=True)
        yield attempt_id


def test_one_speakers_flood_delays_the_others_by_one_attempt():
    assert list(drain(filled([1, 1, 1, 1, 2, 3, 2]))) == [0, 4, 5, 1, 6, 2, 3]


def test_a_speaker_never_holds_two_workers():
    queue = filled([1, 1, 2])
    assert [queue.take(0), queue.take(0), queue.take(0)] == [0, 2, None]


def test_an_unfinished_attempt_comes_again_after_the_others():
    queue = filled([1, 1, 2])
    queue.release(queue.take(0), finished=False)
    assert list(drain(queue)) == [2, 0, 1]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(1, 5), max_size=25))
def test_the_place_shown_is_the_place_taken(speakers):
    queue = filled(speakers)
    shown = {attempt_id: queue.wait_for(attempt_id)[0] for attempt_id in range(len(speakers))}
    assert shown == {attempt_id: place for place, attempt_id in enumerate(drain(queue))}
