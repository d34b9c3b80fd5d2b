"""Makes a set of courseware."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import service as assignments
from classroom.courseware.cards import Card, annotate, check
from classroom.fields import clean_name
from classroom.web.notation import Notation
from classroom.web.pages import render_text

SHEET, DECK = "sheet.html", "deck.apkg"


def cards_of(db: Session, actor: User, assignment_id: int) -> list[Card]:
    """An assignment's sentences, with the teacher's readings and recordings."""
    items = assignments.owned(db, actor, assignment_id).items
    return [Card(item.text, item.meaning, item.reading, item.voice) for item in items]


def make(
    cards: Sequence[Card],
    title: str,
    notation: Notation,
    locale: str,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, bytes]:
    """The files, by their paths: the sheet, the deck, and each sentence in `audio/` and `audio-slow/`."""
    from classroom.courseware import anki, sounds

    title = clean_name(title)
    check(cards, notation.lang)
    annotated = [annotate(card, notation) for card in cards]
    lines = list(zip(cards, annotated, strict=True))
    sheet = render_text("courseware/sheet.html", locale, title=title, lang=notation.lang, lines=lines)
    files, notes = {SHEET: sheet.encode()}, []
    for number, (card, words) in enumerate(lines, 1):
        name = sounds.file_name(number, card)
        files[f"audio/{name}"] = sounds.mp3(card, notation.lang, slow=False)
        files[f"audio-slow/{name}"] = sounds.mp3(card, notation.lang, slow=True)
        notes.append((card, " ".join(reading or text for text, reading, _ in words), files[f"audio/{name}"]))
        progress(number, len(cards))
    return files | {DECK: anki.deck(title, notes)}


def as_zip(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
