"""Playing a scene. The state is a value: each answer gives a new one, and it can be stored as JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from speech.dialogue import patterns
from speech.dialogue.formulas import Formula, Values
from speech.dialogue.lines import Versions, fill
from speech.dialogue.patterns import Pattern, Slots, combine, slot_kind
from speech.dialogue.scene import Answer, Scene


@dataclass(frozen=True)
class State:
    turn: str
    values: Values
    said: list[Versions]
    """The partner's latest lines."""
    goals: list[str] = field(default_factory=list)
    visits: Mapping[str, int] = field(default_factory=dict)
    goal: str | None = None
    """The goal of the latest answer, whether or not it had been reached before."""


@dataclass(frozen=True)
class Meaning:
    """What a sentence meant at one turn."""

    answer: Answer
    way: Pattern
    slots: Slots


@dataclass(frozen=True)
class Suggestion:
    """Help with one of the answers: what to get across, and a way to say it."""

    hint: Versions
    example: Versions


def begin(scene: Scene) -> State:
    name, turn = next(iter(scene.turns.items()))
    return State(name, scene.initial, [fill(scene, turn.partner, scene.initial)], visits={name: 1})


def is_over(scene: Scene, state: State) -> bool:
    return scene.turns[state.turn].ends


def open_answers(scene: Scene, state: State) -> list[Answer]:
    """The answers that can be given now, the turn's own first."""
    answers = [] if is_over(scene, state) else [*scene.turns[state.turn].answers, *scene.anytime]
    return [answer for answer in answers if _holds(answer.condition, state.values)]


def grammar(scene: Scene, answers: Iterable[Answer]) -> Pattern:
    """Every way to give one of these answers."""
    ways = [way for answer in answers for way in answer.ways]
    return _framed(scene, combine(ways, either=True))


def interpret(scene: Scene, state: State, text: str) -> Meaning | None:
    """The first open answer that allows these words, or None."""
    words = patterns.words_of(text)
    for answer in open_answers(scene, state):
        for way in answer.ways:
            if (slots := patterns.match(_framed(scene, way), words)) is not None:
                return Meaning(answer, way, {**answer.assumed, **slots})
    return None


def advance(scene: Scene, state: State, meaning: Meaning) -> State:
    """The partner's reaction. Raises `SceneError` where a formula divides by zero or overflows."""
    if meaning.answer.repeats:
        return replace(state, goal=None)
    heard = {slot: key if slot_kind(slot) in scene.slots else float(key) for slot, key in meaning.slots.items()}
    values = {**heard, **state.values}
    outcome = next(outcome for outcome in meaning.answer.outcomes if _holds(outcome.condition, values))
    for change in outcome.actions:
        change(values)
    name = outcome.next or state.turn
    turn = scene.turns[name]
    prompt = turn.again if turn.again and name in state.visits else turn.partner
    reached = [outcome.goal] if outcome.goal and outcome.goal not in state.goals else []
    return State(
        turn=name,
        goal=outcome.goal,
        values={key: values[key] for key in state.values},
        said=[fill(scene, line, values) for line in (outcome.reply, prompt) if line],
        goals=[*state.goals, *reached],
        visits={**state.visits, name: state.visits.get(name, 0) + 1},
    )


def suggestions(scene: Scene, state: State) -> list[Suggestion]:
    """Help with each listed answer. An answer with several examples shows the next one on each visit."""
    visit = state.visits[state.turn] - 1
    return [
        Suggestion(
            fill(scene, answer.hint, state.values),
            fill(scene, answer.examples[visit % len(answer.examples)], state.values),
        )
        for answer in open_answers(scene, state)
        if answer.hint
    ]


def notes(scene: Scene, state: State) -> list[Versions]:
    return [fill(scene, note.text, state.values) for note in scene.notes if _holds(note.condition, state.values)]


def vocabulary_in(scene: Scene, text: str) -> set[int]:
    """The entries of the scene's vocabulary list that a sentence uses, by their place in the list."""

    def spaced(words: str) -> str:
        return f" {' '.join(patterns.words_of(words))} "

    said = spaced(text)
    return {at for at, entry in enumerate(scene.vocabulary) if spaced(fill(scene, entry)["text"]) in said}


def _framed(scene: Scene, pattern: Pattern) -> Pattern:
    return combine([scene.openers, pattern, scene.closers], either=False)


def _holds(condition: Formula | None, values: Values) -> bool:
    return condition is None or condition.value(values)
