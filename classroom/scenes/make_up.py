"""How the language-expression score of one play is made up. The weights are a teaching choice, not a fitted model."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from classroom.scenes.tables import Help, Turn, Verdict
from speech.dialogue.patterns import words_of
from speech.dialogue.play import vocabulary_in
from speech.dialogue.scene import Scene

LEAST_ANSWERS = 3
"""A play is scored from this many answers on, finished or not, so that walking away hides nothing."""

_QUICK_S, _SLOW_S = 2.0, 12.0
_ENOUGH_WORDS, _ENOUGH_PATTERNS = 10, 8
_SENTENCE_WORDS = 3
_INDEPENDENCE: dict[str, float] = {Help.NONE: 100, Help.HINTS: 65, Help.READ: 25}


@dataclass(frozen=True)
class Part:
    label: str
    weight: float
    explanation: str


PARTS = {
    "goals": Part(
        "Goals reached",
        0.30,
        "The share of the scene's goals reached by speaking. At a table, it counts in full with a fair share of the talk.",
    ),
    "range": Part(
        "Range of words and patterns",
        0.25,
        "Half for words from the scene's list, half for different sentence patterns of three words or more.",
    ),
    "fluency": Part("Fluency", 0.20, "The average fluency score of the answers."),
    "response": Part(
        "Response time", 0.10, "The usual wait before answering: 100 for 2 seconds or less, 0 for 12 or more."
    ),
    "independence": Part(
        "Speaking without help", 0.15, "Each answer counts 100 with no help, 65 with hints, 25 if read, 0 if skipped."
    ),
}


@dataclass(frozen=True)
class MakeUp:
    parts: dict[str, float]
    """0-100 by the keys of `PARTS`. A part that could not be measured is absent, and the others share its weight."""
    goals: list[str]
    words: list[int]
    """The entries of the vocabulary list that were used."""
    enough_words: int
    patterns: int
    enough_patterns: int
    response_s: float | None

    @property
    def score(self) -> float:
        weights = [PARTS[key].weight for key in self.parts]
        return round(fmean(self.parts.values(), weights), 1)


def make_up(scene: Scene, own: Sequence[Turn], table: Sequence[Turn], guests: int) -> MakeUp:
    """`own` is one guest's answers, at least one; `table` is the answers of all the `guests` who gave any."""
    spoken = [turn for turn in own if turn.verdict == Verdict.UNDERSTOOD]
    goals = {turn.goal for turn in table if turn.verdict == Verdict.UNDERSTOOD}
    share_of_talk = min(1.0, len(own) / max(1, len(table) // guests))
    words = set().union(*(vocabulary_in(scene, turn.text) for turn in spoken))
    patterns = {turn.pattern for turn in spoken if len(words_of(turn.text)) >= _SENTENCE_WORDS}
    # A short scene offers less to say, and so does a table, where the talk is shared.
    enough_words = _enough(min(_ENOUGH_WORDS, len(scene.vocabulary) // 2), guests) if scene.vocabulary else 0
    enough_patterns = _enough(min(_ENOUGH_PATTERNS, sum(not turn.ends for turn in scene.turns.values())), guests)
    ranges = [(len(words), enough_words), (len(patterns), enough_patterns)]
    reached = [goal for goal in scene.goals if goal in goals]
    parts = {
        "goals": 100 * len(reached) / len(scene.goals) * share_of_talk,
        "range": 100 * fmean(min(1.0, used / enough) for used, enough in ranges if enough),
    }
    if fluencies := [turn.fluency for turn in spoken if turn.fluency is not None]:
        parts["fluency"] = fmean(fluencies)
    waits = [turn.response_s for turn in spoken if turn.response_s is not None]
    response_s = round(median(waits), 1) if waits else None
    if response_s is not None:
        parts["response"] = 100 * min(1.0, max(0.0, (_SLOW_S - response_s) / (_SLOW_S - _QUICK_S)))
    parts["independence"] = sum(_INDEPENDENCE[turn.help] for turn in spoken) / len(own)
    rounded = {key: round(value, 1) for key, value in parts.items()}
    return MakeUp(rounded, reached, sorted(words), enough_words, len(patterns), enough_patterns, response_s)


def _enough(alone: int, guests: int) -> int:
    return max(1, round(alone / guests))
