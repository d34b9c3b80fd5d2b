"""What the student said in a scene, from the same encoder pass that then scores it."""

from functools import lru_cache, partial

from speech import languages
from speech.dialogue import play, readings
from speech.dialogue.grammar import Grammar
from speech.dialogue.patterns import join
from speech.dialogue.scene import Answer, Scene
from speech.hearing import Hearing


def recognise(hearing: Hearing, scene: Scene, state: play.State) -> str | None:
    """The words that were said, as the scene's file spells them, or None for anything that it does not expect now."""
    pieces = listen(hearing, scene.lang, _grammar(scene, tuple(play.open_answers(scene, state))))
    return join(pieces) if pieces else None


def listen(hearing: Hearing, lang: str, grammar: Grammar) -> tuple[str, ...] | None:
    if hearing.silent:
        return None
    decoding = grammar.decode(languages.get(lang).log_probs(hearing))
    return decoding.pieces if decoding and decoding.misfit < 0.33 else None


@lru_cache(maxsize=64)
def _grammar(scene: Scene, answers: tuple[Answer, ...]) -> Grammar:
    return Grammar(play.grammar(scene, answers), partial(readings.read, scene), languages.get(scene.lang).sounds)
