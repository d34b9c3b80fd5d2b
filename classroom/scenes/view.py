"""A scene and a conversation as one reader sees them. What their level of help hides never reaches their page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup
from sqlalchemy import select
from sqlalchemy.orm import Session, contains_eager, joinedload

from classroom.classes.tables import SchoolClass
from classroom.scenes import library, tea_house, turns
from classroom.scenes.make_up import PARTS, MakeUp
from classroom.scenes.tables import Help, Play, Side, Turn, Verdict
from classroom.web.notation import Notation
from classroom.web.voice import MAX_CHARACTERS, voice_url
from speech.dialogue import play as dialogue
from speech.dialogue import readings
from speech.dialogue.lines import Versions, fill, localised
from speech.dialogue.scene import Line, Scene

HELP_LABELS: dict[str, str] = {Help.READ: "Read it", Help.HINTS: "Hints", Help.NONE: "No help"}
_PARDON = {
    "en": {"text": "Sorry, I didn't catch that. Could you say it again?", "zh": "抱歉，我沒聽懂。可以再說一遍嗎？"},
    "yue": {
        "text": "唔好意思，可唔可以再講一次？",
        "en": "Sorry, could you say that again?",
        "zh": "不好意思，可以再說一遍嗎？",
    },
}


@dataclass(frozen=True)
class Spoken:
    text: str
    translation: str
    words: list[tuple[str, str]]
    """Cantonese: each character with its punctuation, and its romanisation."""
    audio_url: str | None


@dataclass(frozen=True)
class Presenter:
    scene: Scene
    school_class: SchoolClass
    locale: str

    def label(self, line: Line | Versions) -> str:
        return localised(fill(self.scene, line) if isinstance(line, Line) else line, self.locale)

    def spoken(self, line: Line | Versions) -> Spoken:
        versions = fill(self.scene, line) if isinstance(line, Line) else line
        text, translation, lang = versions["text"], self.label(versions), self.scene.lang
        notation = Notation(lang, self.school_class.romanisation)
        words = [
            (word.text + word.punctuation, notation.reading(word.readings[0]) if word.readings else "")
            for word in (readings.read(self.scene, text) if lang == "yue" else ())
        ]
        audio_url = voice_url(lang, text, readings.reading(self.scene, text)) if len(text) <= MAX_CHARACTERS else None
        return Spoken(text, "" if translation == text else translation, words, audio_url)


@dataclass(frozen=True)
class Exchange:
    """An answer, or the opening where `turn` is None, and the partner's reply."""

    turn: Turn | None
    replies: Sequence[Versions]


def conversation_view(db: Session, play: Play, locale: str) -> dict[str, Any]:
    """The context of the templates that show a conversation."""
    conversation = play.conversation
    scene = library.version(db, conversation.digest)
    waiting, partner = conversation.pending is not None, play.side == Side.PARTNER
    state = dialogue.State(**(conversation.pending or conversation.state))
    taken = select(Turn).join(Play).where(Play.conversation_id == conversation.id, Play.side == Side.GUEST)
    taken = taken.where(Turn.verdict.in_([Verdict.UNDERSTOOD, Verdict.SKIPPED])).order_by(Turn.step)
    exchanges = [Exchange(None, dialogue.begin(scene).said)]
    loads = contains_eager(Turn.play).joinedload(Play.student), joinedload(Turn.attempt)
    exchanges += [Exchange(turn, turn.replies) for turn in db.scalars(taken.options(*loads))]
    if waiting:
        exchanges[-1] = Exchange(exchanges[-1].turn, ())
    over = conversation.finished_at is not None and not waiting
    latest = play.turns[-1] if play.turns else None
    missed = latest and latest.verdict == Verdict.UNCLEAR and latest.step == conversation.step
    offers_help = not (over or waiting or partner) and play.help != Help.NONE
    return {
        "play": play,
        "conversation": conversation,
        "scene": scene,
        "show": Presenter(scene, conversation.school_class, locale),
        "picture": Markup(tea_house.table_view(scene, conversation, locale)) if scene.picture else "",
        "exchanges": exchanges,
        "notes": dialogue.notes(scene, state),
        "goals": {each.turn.goal for each in exchanges if each.turn and each.turn.verdict == Verdict.UNDERSTOOD},
        "suggestions": dialogue.suggestions(scene, state) if offers_help else [],
        "cue": conversation.state["said"] if waiting and partner else [],
        "waiting": waiting,
        "over": over,
        "may_speak": play.present and not over and waiting == partner,
        "may_skip": turns.may_skip(play),
        "setback": latest if missed or (latest and latest.verdict == Verdict.LATE and not over) else None,
        "pardon": _PARDON[scene.lang],
        "make_up": MakeUp(**play.make_up) if play.make_up else None,
        "parts": PARTS,
        "help_labels": HELP_LABELS,
    }
