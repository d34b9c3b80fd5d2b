"""Text files of one item a line, as people save them."""

from pathlib import Path

from classroom.errors import ClassroomError

_MAX_BYTES = 2**20
# What editors write for this product's users. A wider choice misreads short Chinese files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "big5hkscs", "cp950", "cp1252"]


def read_lines(path: Path) -> list[str]:
    """The lines that are not blank, without the spaces around them."""
    from charset_normalizer import from_bytes

    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise ClassroomError("{name} is larger than 1 MB.", name=path.name)
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise ClassroomError("{name} is not a text file. Save it as plain text, in UTF-8.", name=path.name)
    return [line for raw in str(match).splitlines() if (line := raw.strip().strip("\ufeff\u200b\x1a").strip())]
