"""What the templates need in order to show a drill, and the feedback on an attempt at one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from fastapi import Request, Response
from markupsafe import Markup
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments.tables import Item
from classroom.attempts.tables import Attempt
from classroom.i18n import translate
from classroom.practice import bank, ratings, uploads
from classroom.practice.drill import KIND_LABELS, Drill, Line
from classroom.practice.free_answers import Answer
from classroom.practice.learner import Learner, notation_for
from classroom.web.feedback import feedback_html, word_url
from classroom.web.notation import TONE_NAMES, Notation
from classroom.web.pages import render, render_text
from classroom.web.tone_chart import tone_shape
from classroom.web.voice import MAX_CHARACTERS, voice_url
from speech.result import Result


@dataclass(frozen=True)
class ShownWord:
    text: str
    punctuation: str
    reading: str
    url: str
    shape: Markup


@dataclass(frozen=True)
class Speller:
    """Writes out lines for one reader."""

    notation: Notation
    locale: str

    def words(self, line: Line) -> list[ShownWord]:
        from speech import scoring

        lang, shown = self.notation.lang, []
        for word in scoring.read(lang, line.text, line.reading):
            reading = word.readings[0] if word.readings else ""
            url = word_url(lang, word.text, reading)
            shown.append(
                ShownWord(word.text, word.punctuation, self.notation.reading(reading), url, tone_shape(reading))
            )
        return shown

    def six_tones(self) -> list[tuple[ShownWord, str]]:
        """One syllable in every tone, with the tone's name."""
        words = self.words(Line("詩史試時市事", "si1 si2 si3 si4 si5 si6"))
        return list(zip(words, TONE_NAMES.values(), strict=True))

    def meaning(self, line: Line) -> str:
        """A teacher's own translation, which has no language, is shown to everyone."""
        return line.meanings.get(self.locale) or line.meanings.get("", "")

    def url(self, line: Line) -> str:
        return voice_url(self.notation.lang, line.text, line.reading)

    def sound(self, kind: str, name: str) -> str:
        """Such as "Tone 5, low rising" or "/θ/"."""
        written = self.notation.sound(kind, name)
        if kind == "tone":
            return translate(
                "Tone {number}, {name}", self.locale, number=name, name=translate(TONE_NAMES[name], self.locale)
            )
        if kind == "initial":
            return (
                translate("Initial {name}-", self.locale, name=written)
                if name
                else translate("No initial", self.locale)
            )
        return translate("Final -{name}", self.locale, name=written) if kind == "final" else f"/{written}/"


def model_url(drill: Drill, *, slow: bool = False) -> str:
    return "/api/practice/voice?" + urlencode({"lang": drill.lang, "ref": drill.ref, "slow": int(slow)})


def session_page(
    request: Request,
    locale: str,
    learner: Learner,
    title: str,
    drills: Sequence[Drill],
    *,
    back: str,
    start: int = 0,
    teacher_voices: Sequence[str | None] = (),
    note: str = "",
) -> Response:
    """The page on which a run of drills is spoken. `teacher_voices` replace the model voice, drill by drill."""
    return render(
        request,
        "practice/session.html",
        learner=learner,
        title=title,
        drills=drills,
        back=back,
        start=min(max(start, 0), len(drills) - 1),
        teacher_voices=dict(enumerate(teacher_voices)),
        note=note,
        speller=Speller(learner.notation, locale),
        model_url=model_url,
        kinds=KIND_LABELS,
        ratings=ratings,
    )


def feedback_on(db: Session, actor: User, attempt: Attempt, locale: str) -> Markup:
    """For whoever may hear the attempt: the caller checks that."""
    from speech import scoring

    drill = uploads.drill_of_attempt(attempt)
    speller = Speller(notation_for(db, actor, attempt.school_class), locale)
    result = Result.from_dict(attempt.result) if attempt.result else None
    playable = attempt.recording and result and result.status not in ("unreadable", "too_long")
    audio_url = f"/api/attempts/{attempt.id}/audio" if playable else None
    scores = None
    if result and result.words and attempt.score is not None:
        said = next((line for line in drill.lines if line.text == attempt.text), Line(attempt.text))
        item = db.get(Item, attempt.item_id) if attempt.item_id else None
        own_voice = item.voice_url if item and item.text == attempt.text else None
        voice = (
            model_url(drill) if said is drill.line else speller.url(said) if len(said.text) <= MAX_CHARACTERS else None
        )
        scores = feedback_html(
            result,
            speller.notation,
            locale,
            score=attempt.score,
            audio_url=audio_url,
            model_url=own_voice or voice,
            punctuation=tuple(word.punctuation for word in scoring.read(attempt.lang, said.text, said.reading)),
        )
    page = render_text(
        "practice/outcome.html",
        locale,
        attempt=attempt,
        result=result,
        scores=scores,
        answer=Answer.of(db, attempt),
        question=drill.text,
        audio_url=audio_url,
        mistaken_for=_mistaken_for(drill, result) if result and drill.kind == "pair" else None,
        speller=speller,
    )
    return Markup(page)


def _mistaken_for(drill: Drill, result: Result) -> Line | None:
    """The other word of a minimal pair, if that is just what was heard."""
    units = [unit for word in result.words for unit in word.units if unit.verdict != "omitted"]
    heard = Counter((unit.kind, unit.heard if unit.verdict == "wrong" else unit.expected) for unit in units)
    del heard["phone", ""]
    return next((line for line in drill.others if bank.sounds_in(drill.lang, line) == heard), None)
