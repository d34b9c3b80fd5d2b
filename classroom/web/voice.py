"""Addresses of the model voice, and its route."""

from typing import Annotated, Literal
from urllib.parse import urlencode

import anyio
from fastapi import APIRouter, Query, Response

from classroom.dependencies import CurrentUser
from classroom.errors import ClassroomError
from speech.errors import SpeechError

MAX_CHARACTERS = 300
"""Of a text in an address. Longer texts are served by whoever owns them, through `speak`."""

router = APIRouter(tags=["voice"])

# A class that presses Listen together must not take every thread from the uploads.
_SPEAKING = anyio.CapacityLimiter(2)


def voice_url(lang: str, text: str, reading: str | None = None, *, slow: bool = False) -> str:
    query = {"lang": lang, "text": text, "reading": reading, "slow": int(slow)}
    return "/api/voice?" + urlencode({name: value for name, value in query.items() if value})


async def speak(lang: str, text: str, reading: str | None, *, slow: bool) -> Response:
    def say() -> bytes:
        from speech import synthesis

        return synthesis.say(text, lang, reading=reading, slow=slow)

    try:
        wav = await anyio.to_thread.run_sync(say, limiter=_SPEAKING)
    except SpeechError as error:
        raise ClassroomError(str(error)) from error
    return Response(wav, media_type="audio/wav", headers={"Cache-Control": "private, max-age=600"})


@router.get("/api/voice")
async def model_voice(
    _user: CurrentUser,
    lang: Literal["en", "yue"],
    text: Annotated[str, Query(max_length=MAX_CHARACTERS)],
    reading: Annotated[str | None, Query(max_length=10 * MAX_CHARACTERS)] = None,
    slow: bool = False,
) -> Response:
    """The text as WAV."""
    return await speak(lang, text, reading, slow=slow)
