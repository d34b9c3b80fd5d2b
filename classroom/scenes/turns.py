"""Taking a turn: a recording is queued, recognised and scored in one pass, and then moves the conversation on."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from typing import BinaryIO

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.db import now
from classroom.errors import ClassroomError
from classroom.scenes import library, service
from classroom.scenes.make_up import LEAST_ANSWERS, make_up
from classroom.scenes.tables import Conversation, Play, Side, Turn, Verdict
from speech.dialogue import play as dialogue
from speech.dialogue import readings
from speech.dialogue.document import SceneError
from speech.dialogue.patterns import join
from speech.dialogue.play import State
from speech.dialogue.scene import Scene

KIND = "scene"
MISSES_BEFORE_SKIP = 2
_TAKEN = (Verdict.UNDERSTOOD, Verdict.SKIPPED)


def submit(
    db: Session, actor: User, play_id: int, upload_id: str, audio: BinaryIO, *, step: int, response_s: float | None
) -> Attempt:
    """Queue what the student said when their page showed the conversation at `step`."""
    play = service.own(db, actor, play_id)
    if earlier := attempts.uploaded(db, actor, upload_id):
        return earlier
    conversation, text, reading = play.conversation, "", None
    scene = library.version(db, conversation.digest)
    if not play.present:
        raise ClassroomError("You have left this table.")
    if play.side == Side.PARTNER:
        if conversation.pending is None:
            raise ClassroomError("Wait until a guest has spoken.")
        text = join([line["text"] for line in conversation.state["said"]])
        reading = readings.reading(scene, text)
    elif conversation.finished_at:
        raise ClassroomError("This conversation has ended.")
    context = {
        "play": play.id,
        "digest": conversation.digest,
        "state": {"turn": conversation.state["turn"], "values": conversation.state["values"], "said": []},
        "step": min(step, conversation.step),
        "help": play.help_seen,
        "response_s": response_s,
    }
    return attempts.submit(
        db,
        actor,
        play.class_id,
        upload_id,
        audio,
        kind=KIND,
        text=text,
        reading=reading,
        assignment_id=play.assignment_id,
        context=context,
    )


def scored(db: Session, attempt: Attempt) -> None:
    """Enter a judged recording in its conversation."""
    context = attempt.context
    play = db.get(Play, context["play"])
    if play is None:
        return
    turn = Turn(
        attempt_id=attempt.id,
        step=context["step"],
        status=attempt.status,
        help=context["help"],
        response_s=context["response_s"],
        fluency=attempt.fluency,
        scorer=attempt.scorer,
        text=attempt.text if attempt.outcome.get("understood") else "",
    )
    take(db, play, [turn], attempt.created_at)


def skip(db: Session, actor: User, play_id: int, step: int, choice: int) -> None:
    """Take one of the examples unspoken, so that a student who is not understood is never stuck."""
    play = service.own(db, actor, play_id)
    if step != play.conversation.step:
        return
    examples = dialogue.suggestions(library.version(db, play.conversation.digest), State(**play.conversation.state))
    if not may_skip(play) or not 0 <= choice < len(examples):
        raise ClassroomError("Try to say it first.")
    turn = Turn(step=step, verdict=Verdict.SKIPPED, help=play.help_seen, text=examples[choice].example["text"])
    take(db, play, [turn], now())


def may_skip(play: Play) -> bool:
    misses = [turn for turn in play.turns if turn.step == play.conversation.step and turn.verdict == Verdict.UNCLEAR]
    return play.present and play.side == Side.GUEST and len(misses) >= MISSES_BEFORE_SKIP


def hand_to_computer(db: Session, actor: User, play_id: int, step: int) -> None:
    """Let the computer say the reply that the table is waiting for."""
    conversation = service.own(db, actor, play_id).conversation
    service.lock(db, conversation)
    if step == conversation.step:
        conversation.pending = None


def take(db: Session, play: Play, turns: Iterable[Turn], at: datetime) -> None:
    """Add turns, whose text is empty if it was not understood, and bring the conversation and its scores up to date."""
    conversation = play.conversation
    service.lock(db, conversation, at)
    scene = library.version(db, conversation.digest)
    for turn in turns:
        if not turn.text:
            turn.verdict = Verdict.UNCLEAR
        elif not _in_time(conversation, play, turn.step):
            turn.verdict = Verdict.LATE
        elif play.side == Side.PARTNER:
            turn.verdict, conversation.pending = Verdict.UNDERSTOOD, None
        else:
            _answer(scene, conversation, turn, at)
        play.turns.append(turn)
        if turn.verdict in _TAKEN:
            play.spoke_at, play.scorer = at, turn.scorer or play.scorer
    _rescore(scene, conversation)
    db.flush()


def _in_time(conversation: Conversation, play: Play, step: int) -> bool:
    if play.side == Side.PARTNER:
        return conversation.pending is not None and step == conversation.step
    # Guests who order at the same moment are all served, as long as the question is still the same.
    earliest = conversation.step if conversation.table_number is None else conversation.turn_since
    return conversation.pending is None and step >= earliest


def _answer(scene: Scene, conversation: Conversation, turn: Turn, at: datetime) -> None:
    before = State(**conversation.state)
    meaning = dialogue.interpret(scene, before, turn.text)
    if meaning is None:
        turn.verdict = Verdict.LATE
        return
    try:
        after = dialogue.advance(scene, before, meaning)
        dialogue.suggestions(scene, after)
        dialogue.notes(scene, after)
    except SceneError:
        # A formula that divides by zero in a rare state must not leave the student on a page that cannot be drawn.
        turn.verdict = Verdict.UNCLEAR
        return
    turn.verdict = turn.verdict or Verdict.UNDERSTOOD
    turn.step, turn.goal, turn.replies = conversation.step, after.goal, list(after.said)
    turn.pattern = f"{meaning.answer.line}.{meaning.answer.ways.index(meaning.way)}"
    conversation.state = asdict(after)
    conversation.step += 1
    if after.turn != before.turn:
        conversation.turn_since = conversation.step
    if dialogue.is_over(scene, after):
        conversation.finished_at = at
    for play in conversation.plays:
        play.help_seen = play.help
        if play.present and play.side == Side.PARTNER:
            conversation.pending = asdict(before)


def _rescore(scene: Scene, conversation: Conversation) -> None:
    taken = {play: [turn for turn in play.turns if turn.verdict in _TAKEN] for play in conversation.plays}
    guests = {play: turns for play, turns in taken.items() if turns and play.side == Side.GUEST}
    table = [turn for turns in guests.values() for turn in turns]
    for play, turns in taken.items():
        play.answers = len(turns)
        if turns and play.present:
            play.finished_at = conversation.finished_at
    for play, turns in guests.items():
        made = make_up(scene, turns, table, len(guests))
        play.make_up = asdict(made)
        play.expression = made.score if play.finished_at or len(turns) >= LEAST_ANSWERS else None
