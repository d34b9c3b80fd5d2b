"""How a scene's words are read: by the language's dictionary, except where the scene says otherwise."""

from dataclasses import replace
from functools import lru_cache

from speech import languages
from speech.dialogue.document import SceneError
from speech.dialogue.scene import Scene
from speech.errors import TextError
from speech.languages.english.text import KEEP
from speech.prompt import Prompt


@lru_cache(maxsize=20_000)
def read(scene: Scene, text: str) -> Prompt:
    """Raises `TextError`. Where two of the scene's readings overlap, the longer wins."""
    words = list(languages.get(scene.lang).read(text))
    spelling = [word.text.lower() for word in words]
    overrides = _overrides(scene)
    found = [
        (at, override)
        for at, first in enumerate(spelling)
        for override in overrides.get(first, ())
        if spelling[at : at + len(override)] == [word.text.lower() for word in override]
    ]
    for at, override in sorted(found, key=lambda pair: len(pair[1])):
        for offset, word in enumerate(override, start=at):
            words[offset] = replace(words[offset], readings=word.readings, guessed=False)
    return tuple(words)


def reading(scene: Scene, text: str) -> str | None:
    """The `reading` to score or speak `text` with: None where the dictionary already has it right."""
    pairs = list(zip(read(scene, text), languages.get(scene.lang).read(text), strict=True))
    if all(ours.readings == usual.readings for ours, usual in pairs):
        return None
    if scene.lang == "yue":
        return " ".join("/".join(ours.readings) for ours, _ in pairs if ours.readings)
    return " | ".join(KEEP if ours.readings == usual.readings else ours.readings[0] for ours, usual in pairs)


@lru_cache(maxsize=64)
def _overrides(scene: Scene) -> dict[str, list[Prompt]]:
    """The scene's own readings, by their first word."""
    overrides: dict[str, list[Prompt]] = {}
    for text, (given, line) in scene.readings.items():
        try:
            prompt = languages.get(scene.lang).read(text, given)
        except TextError as error:
            raise SceneError(line, "the reading of '{text}' cannot be used.", text=text, cause=error) from None
        overrides.setdefault(prompt[0].text.lower(), []).append(prompt)
    return overrides
