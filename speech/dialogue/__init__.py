"""Spoken dialogues from YAML files: the format, playing a scene, and recognising what the student said in it."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from speech.dialogue.choices import choose

__all__ = ["choose"]


def __getattr__(name: str) -> Any:
    if name == "choose":
        from speech.dialogue.choices import choose

        return choose
    raise AttributeError(f"module 'speech.dialogue' has no attribute {name!r}")
