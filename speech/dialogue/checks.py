"""Finds what would go wrong in a lesson: unreachable turns, dead ends, words with no reading, examples that fail."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from speech.dialogue import patterns, play, readings
from speech.dialogue.document import SceneError
from speech.dialogue.lines import fill
from speech.dialogue.loading import parse_scene
from speech.dialogue.patterns import MAX_WORDS
from speech.dialogue.scene import Answer, Line, Scene
from speech.errors import TextError

_TRIAL_ANSWERS = 1_500
_TRIAL_LENGTH = 150
_TRIAL_WORDS = 2_000_000
"""Words compared, after which the trial of a very large scene stops."""
_STUCK_VISITS = 140
_MAX_FAULTS = 50


@dataclass(frozen=True)
class Report:
    scene: Scene | None
    """None where there are faults."""
    faults: tuple[SceneError, ...]


def check(source: bytes) -> Report:
    """Read a scene file and list its faults in the order of their lines."""
    try:
        scene = parse_scene(source)
        faults = [*_route_faults(scene), *_reading_faults(scene)] or list(_trial_faults(scene))
    except SceneError as error:
        return Report(None, (error,))
    distinct = {(fault.line, fault.reason()): fault for fault in faults}
    return Report(None if faults else scene, tuple(distinct[key] for key in sorted(distinct)[:_MAX_FAULTS]))


def _closure(starts: Iterable[str], links: Mapping[str, set[str]]) -> set[str]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        new = links.get(waiting.pop(), set()) - reached
        reached |= new
        waiting.extend(new)
    return reached


def _route_faults(scene: Scene) -> Iterator[SceneError]:
    # The anytime answers are one more stop on the route, under a name that no turn can have.
    answers = {"": scene.anytime, **{name: turn.answers for name, turn in scene.turns.items()}}
    outcomes = {
        name: [outcome for answer in given if not answer.repeats for outcome in answer.outcomes]
        for name, given in answers.items()
    }
    forward = {name: {outcome.next for outcome in given if outcome.next} for name, given in outcomes.items()}
    backward: dict[str, set[str]] = {}
    for name, targets in forward.items():
        if name and answers[name]:
            targets.add("")
        for target in targets:
            backward.setdefault(target, set()).add(name)
    first = next(iter(scene.turns))
    reachable = _closure([first], forward)
    can_end = _closure([name for name, turn in scene.turns.items() if turn.ends], backward)
    shared = scene.openers.size + scene.closers.size + _size(scene.anytime)
    for name, turn in scene.turns.items():
        if name not in reachable:
            yield SceneError(
                turn.line, "the turn '{name}' is unreachable: no answer on the way has 'next: {name}'.", name=name
            )
        elif turn.ends and name == first:
            yield SceneError(turn.line, "the scene ends before the student has said anything.")
        elif not turn.ends and not turn.answers:
            yield SceneError(
                turn.line, "the turn '{name}' is a dead end: give it 'answers:' or 'end: true'.", name=name
            )
        elif name not in can_end and all(scene.turns[after].answers for after in forward[name] - {""}):
            yield SceneError(
                turn.line, "the turn '{name}' is a dead end: it leads to no turn with 'end: true'.", name=name
            )
        elif turn.answers and all(answer.condition or not answer.hint for answer in turn.answers):
            yield SceneError(
                turn.line, "the turn '{name}' needs an answer with a hint and an example, and no 'if:'.", name=name
            )
        elif shared + _size(turn.answers) > MAX_WORDS:
            yield SceneError(
                turn.line,
                "written out, the turn '{name}' listens for more than {most:,} words.",
                name=name,
                most=MAX_WORDS,
            )
    awarded = {outcome.goal for given in outcomes.values() for outcome in given}
    for goal, line in scene.goals.items():
        if goal not in awarded:
            yield SceneError(line.line, "the goal '{goal}' cannot be reached: no answer has 'goal: {goal}'.", goal=goal)


def _size(answers: Iterable[Answer]) -> int:
    return sum(way.size for answer in answers for way in answer.ways)


def _spoken_texts(scene: Scene) -> Iterator[tuple[int, str]]:
    """Every piece of text that the partner or the student may say, with its line."""
    answers = [*scene.anytime, *(answer for turn in scene.turns.values() for answer in turn.answers)]
    lines: list[Line | None] = [*scene.vocabulary]
    lines += [line for turn in scene.turns.values() for line in (turn.partner, turn.again)]
    lines += [line for answer in answers for line in (*answer.examples, *(one.reply for one in answer.outcomes))]
    for line in filter(None, lines):
        pieces = [piece for piece in line.versions["text"] if isinstance(piece, str)]
        yield from ((line.line, piece) for piece in pieces if patterns.words_of(piece))
    seen: set[patterns.Pattern] = set()
    for pattern in (scene.openers, scene.closers, *(way for answer in answers for way in answer.ways)):
        yield from ((piece.line, piece.text) for piece in patterns.literals(pattern, seen))


def _unread(scene: Scene, line: int, text: str) -> Iterator[SceneError]:
    try:
        unread = [word.text for word in readings.read(scene, text) if not word.readings]
    except TextError as error:
        yield SceneError(line, "'{text}' has no reading.", text=text.strip(), cause=error)
    else:
        for word in unread:
            yield SceneError(
                line, "the word '{word}' has no reading. Reword it, or add it under 'readings:'.", word=word
            )


def _reading_faults(scene: Scene) -> Iterator[SceneError]:
    for line, text in _spoken_texts(scene):
        yield from _unread(scene, line, text)


def _trial_faults(scene: Scene) -> Iterator[SceneError]:
    """Plays the scene at random, for what depends on its state."""
    rng = random.Random(0)
    state, trail = play.begin(scene), []
    escaped: set[str] = set()
    visits: Counter[str] = Counter()
    tried: set[tuple[Answer, str, str]] = set()
    budget = _TRIAL_WORDS
    for _ in range(_TRIAL_ANSWERS):
        answers = play.open_answers(scene, state)
        size = sum(_size([answer]) + len(answer.ways) * (scene.openers.size + scene.closers.size) for answer in answers)
        play.notes(scene, state)
        play.suggestions(scene, state)
        for answer in answers:
            for example in answer.examples:
                text = fill(scene, example, state.values)["text"]
                if budget > 0 and (answer, state.turn, text) not in tried:
                    budget -= size
                    tried.add((answer, state.turn, text))
                    yield from _example_faults(scene, state, answer, example.line, text)
        answer = rng.choice(answers)
        way = rng.choice(answer.ways)
        if (budget := budget - way.size - len(answers)) < 0:
            break
        slots = patterns.match(way, patterns.words_of(" ".join(patterns.sample(way, rng)))) or {}
        trail.append(state.turn)
        state = play.advance(scene, state, play.Meaning(answer, way, {**answer.assumed, **slots}))
        if play.is_over(scene, state):
            escaped.update(trail)
        if play.is_over(scene, state) or len(trail) == _TRIAL_LENGTH:
            visits.update(trail)
            state, trail = play.begin(scene), []
    for name, count in visits.items():
        if count >= _STUCK_VISITS and name not in escaped:
            yield SceneError(
                scene.turns[name].line, "the turn '{name}' is a dead end: no 'if:' lets a student on.", name=name
            )


def _example_faults(scene: Scene, state: play.State, answer: Answer, line: int, text: str) -> Iterator[SceneError]:
    meaning = play.interpret(scene, state, text)
    if meaning is None:
        yield SceneError(line, "the example '{text}' is not among this answer's ways to 'say:' it.", text=text)
    elif meaning.answer is not answer:
        yield SceneError(
            line,
            "the example '{text}' would be taken for the answer on line {other}.",
            text=text,
            other=meaning.answer.line,
        )


def reading_list(scene: Scene) -> list[tuple[int, str, str]]:
    """How each piece of a sound scene will be read, for its author to look over: line, text and reading."""
    first_lines = {text.strip(): line for line, text in sorted(_spoken_texts(scene), reverse=True)}
    separator = " " if scene.lang == "yue" else " | "
    return sorted(
        (line, text, separator.join(word.readings[0] for word in readings.read(scene, text)))
        for text, line in first_lines.items()
    )
