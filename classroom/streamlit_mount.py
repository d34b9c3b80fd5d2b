"""The dashboard as an ASGI application. Streamlit loads on the first visit, so that scoring does not wait for it."""

import asyncio
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from classroom.gate import MAX_STAFF_UPLOAD_BYTES

# By path, because `classroom` does not import `dashboard`.
_SCRIPT = Path(__file__).parents[1] / "dashboard" / "app.py"
_OPTIONS = {"browser.gatherUsageStats": False, "server.maxUploadSize": MAX_STAFF_UPLOAD_BYTES // 2**20}
"""These hold whatever a user's own Streamlit configuration says. The rest stands beside the script."""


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

    app = streamlit.App(_SCRIPT)
    bootstrap.load_config_options(_OPTIONS)
    return app
