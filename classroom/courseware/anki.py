"""An Anki deck with a listening card and a speaking card for each sentence."""

import hashlib
import html
import tempfile
from collections.abc import Sequence
from pathlib import Path

import genanki

from classroom.courseware.cards import Card

# Anki knows a note type by its id, so this must never change.
_MODEL = genanki.Model(
    1_760_412_903,
    "Voice Classroom",
    fields=[{"name": name} for name in ("Sentence", "Reading", "Meaning", "Sound")],
    templates=[
        {
            "name": "Listen",
            "qfmt": "{{Sound}}",
            "afmt": '{{FrontSide}}<hr id="answer"><p>{{Sentence}}</p><p class="small">{{Reading}}<br>{{Meaning}}</p>',
        },
        {
            "name": "Say",
            "qfmt": '<p>{{Sentence}}</p><p class="small">{{Meaning}}</p>',
            "afmt": '{{FrontSide}}<hr id="answer"><p class="small">{{Reading}}</p>{{Sound}}',
        },
    ],
    css=".card { font: 28px/1.5 sans-serif; text-align: center } .small { font-size: 20px }",
)


def deck(title: str, notes: Sequence[tuple[Card, str, bytes]]) -> bytes:
    """From each card with its reading and MP3. Importing a deck of the same title again updates its notes."""
    # Two colons would make a subdeck.
    name = title.replace("::", ":")
    built = genanki.Deck(2**30 + int.from_bytes(hashlib.sha256(name.encode()).digest()[:4]) % 2**30, name)
    with tempfile.TemporaryDirectory() as folder:
        media = set()
        for position, (card, reading, sound) in enumerate(notes):
            # All decks share one media folder, so a file is named by its content.
            path = Path(folder, f"voice-classroom-{hashlib.sha256(sound).hexdigest()[:16]}.mp3")
            path.write_bytes(sound)
            media.add(str(path))
            fields = [*map(_as_text, (card.text, reading, card.meaning)), f"[sound:{path.name}]"]
            guid = genanki.guid_for(name, card.text, *([reading] if _is_homograph(card, notes) else []))
            built.add_note(genanki.Note(_MODEL, fields, guid=guid, due=position))
        package = Path(folder, "deck.apkg")
        genanki.Package(built, sorted(media)).write_to_file(package)
        return package.read_bytes()


def _is_homograph(card: Card, notes: Sequence[tuple[Card, str, bytes]]) -> bool:
    return sum(other.text == card.text for other, _, _ in notes) > 1


def _as_text(text: str) -> str:
    """Square brackets and backslashes would start Anki's sound and LaTeX tags."""
    return html.escape(text).replace("[", "&#91;").replace("\\", "&#92;")
