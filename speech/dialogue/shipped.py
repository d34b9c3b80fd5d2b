"""The scenes that come with the product."""

from functools import cache

import assets
from speech.dialogue.loading import parse_scene
from speech.dialogue.scene import Scene


@cache
def sources() -> dict[str, bytes]:
    """Each scene's file by its id, which is also the file's name."""
    return {path.stem: path.read_bytes() for path in sorted((assets.ROOT / "scenarios").glob("*.yaml"))}


@cache
def scenes() -> dict[str, Scene]:
    return {scene_id: parse_scene(source) for scene_id, source in sources().items()}
