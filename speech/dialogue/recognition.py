"""What the student said in a scene, from the same encoder pass that then scores it."""

from functools import lru_cache, partial

from speech import languages
from speech.dialogue import play, readings
from speech.dialogue.grammar import Grammar
from speech.dialogue.patterns import join
from speech.dialogue.scene import Answer, Scene
from speech.hearing import Hearing
from speech.refusal import has_speech

_WORST_STRETCH = 15.0
_WORST_SLOT = 0.8


def recognise(hearing: Hearing, scene: Scene, state: play.State) -> str | None:
    """The words that were said, as the scene's file spells them, or None for anything that it does not expect now."""
    pieces = listen(hearing, scene.lang, _grammar(scene, tuple(play.open_answers(scene, state))))
    return join(pieces) if pieces else None


def listen(hearing: Hearing, lang: str, grammar: Grammar) -> tuple[str, ...] | None:
    """The whole answer must fit, and so must each stretch and slot: a long, polite frame proves nothing about the order."""
    language = languages.get(lang)
    found = grammar.decode(language.log_probs(hearing)) if has_speech(hearing) else None
    if found is None or found.misfit > language.limits.misfit:
        return None
    return found.pieces if found.worst_stretch < _WORST_STRETCH and found.worst_slot < _WORST_SLOT else None


@lru_cache(maxsize=64)
def _grammar(scene: Scene, answers: tuple[Answer, ...]) -> Grammar:
    return Grammar(play.grammar(scene, answers), partial(readings.read, scene), languages.get(scene.lang).sounds)
