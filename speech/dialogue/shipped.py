"""The scene files that come with the product."""

from functools import cache

import assets

_FOLDER = assets.ROOT / "scenarios"


@cache
def sources() -> dict[str, bytes]:
    """Each scene's file by its id, which is also the file's name."""
    return {path.stem: path.read_bytes() for path in sorted(_FOLDER.glob("*.yaml"))}


def starter(lang: str) -> str:
    """A short scene for a teacher to change into her own."""
    return (_FOLDER / "starters" / f"{lang}.yaml").read_text("utf-8")
