"""Checks on what people type, shared by every feature."""

import re
import unicodedata

from classroom.errors import ClassroomError

MAX_NAME = 100


def clean_name(text: str) -> str:
    """A name or title on one line, without control characters."""
    name = " ".join("".join(" " if unicodedata.category(c) in {"Cc", "Cs"} else c for c in text).split())
    if not lookup_key(name):
        raise ClassroomError("Enter a name.")
    if len(name) > MAX_NAME:
        raise ClassroomError("A name can have at most {limit} characters.", limit=MAX_NAME)
    return name


def lookup_key(text: str) -> str:
    """What is left of a name or code when case, width, spaces and invisible characters are ignored."""
    return "".join(c for c in unicodedata.normalize("NFKC", text).casefold() if unicodedata.category(c)[0] not in "CZ")


def own_path(destination: str) -> str | None:
    """The destination of a redirect, unless it could lead to another site."""
    return destination if re.match(r"/(?![/\\])", destination) and destination.isprintable() else None
