"""What a browser is told about an attempt. Waiting for the result holds no thread and no connection to the database."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

import anyio
from pydantic import BaseModel
from sqlalchemy.orm import Session, undefer

from classroom.attempts.queue import QUEUE
from classroom.attempts.tables import Attempt, State
from classroom.db import transaction
from classroom.errors import NotFoundError

UPLOAD_WAIT_S = 2.5
"""Nearly every result is there by then. After that, the student is shown the queue instead of a silent page."""

# Forty uploads at once would otherwise take every thread, and other students' pages would wait behind them all.
_STORING = anyio.CapacityLimiter(3)


class AttemptReply(BaseModel):
    id: int
    state: State
    ahead: int = 0
    """While it is queued: how many recordings come first."""
    wait_s: float = 0
    text: str
    result: dict[str, Any] | None
    outcome: dict[str, Any]
    score: float | None
    comment: str | None
    audio_url: str | None


def reply_to(attempt: Attempt) -> AttemptReply:
    ahead, wait_s = QUEUE.wait_for(attempt.id) if attempt.state == State.QUEUED else (0, 0)
    return AttemptReply(
        id=attempt.id,
        state=State(attempt.state),
        ahead=ahead,
        wait_s=wait_s,
        text=attempt.text,
        result=attempt.result,
        outcome=attempt.outcome,
        score=attempt.score,
        comment=attempt.comment,
        audio_url=f"/api/attempts/{attempt.id}/audio" if attempt.recording else None,
    )


async def accept(use_case: Callable[[Session], Attempt], wait_s: float | None = None) -> AttemptReply:
    """Run and commit a use case that yields an attempt, then wait a little for the attempt's result."""

    def commit() -> int:
        with transaction() as db:
            return use_case(db).id

    attempt_id = await anyio.to_thread.run_sync(commit, limiter=_STORING)
    with QUEUE.watch(attempt_id) as finished, contextlib.suppress(TimeoutError):
        await asyncio.wait_for(finished.wait(), UPLOAD_WAIT_S if wait_s is None else wait_s)
    return await anyio.to_thread.run_sync(_read, attempt_id)


def _read(attempt_id: int) -> AttemptReply:
    with transaction() as db:
        attempt = db.get(Attempt, attempt_id, options=[undefer(Attempt.result)])
        if attempt is None:
            raise NotFoundError("This recording does not exist, or is not yours to hear.")
        return reply_to(attempt)
