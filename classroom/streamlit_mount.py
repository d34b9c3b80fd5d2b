"""The dashboard as an ASGI application. Streamlit loads on the first visit, so that scoring does not wait for it."""

import asyncio
import tomllib
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from classroom.gate import MAX_STAFF_UPLOAD_BYTES

# By path, because `classroom` does not import `dashboard`.
_FOLDER = Path(__file__).parents[1] / "dashboard"
_OPTIONS = {"browser.gatherUsageStats": False, "server.maxUploadSize": MAX_STAFF_UPLOAD_BYTES // 2**20}


class Dashboard:
    def __init__(self) -> None:
        self._app: ASGIApp | None = None
        self._loading = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._loading:
            if self._app is None:
                self._app = await run_in_threadpool(_load)
        await self._app(scope, receive, send)


def _load() -> ASGIApp:
    import streamlit
    from streamlit.web import bootstrap

    # As overrides, so that they hold whatever a user's own Streamlit configuration says.
    bootstrap.load_config_options(_flat(tomllib.loads((_FOLDER / "config.toml").read_text("utf-8"))) | _OPTIONS)
    return streamlit.App(_FOLDER / "app.py")


def _flat(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, value in table.items():
        options |= _flat(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
    return options
