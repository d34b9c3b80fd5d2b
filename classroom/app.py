"""The web application: every feature's routes and the dashboard, behind one gate."""

from typing import Protocol

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse

from classroom import features, problems
from classroom.attempts.queue import QUEUE
from classroom.gate import DASHBOARD, Gate
from classroom.streamlit_mount import Dashboard


class Pool(Protocol):
    """What scores the queue: local processes, or Celery workers."""

    problem: str | None

    @property
    def ready(self) -> bool: ...

    def start(self) -> None: ...

    def stop(self) -> None: ...


def create_app(pool: Pool) -> FastAPI:
    # FastAPI's documentation pages load their scripts from a CDN. /openapi.json describes the API.
    app = FastAPI(
        title="Voice Classroom",
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )

    @app.get("/healthz", tags=["health"])
    async def health() -> Response:
        """200 once an attempt can be scored."""
        if pool.ready:
            return JSONResponse({"status": "ok", "queued": len(QUEUE)})
        return JSONResponse({"status": "unavailable" if pool.problem else "starting", "queued": len(QUEUE)}, 503)

    features.modules("tables")
    for module in features.modules("routes"):
        app.include_router(module.router)
    app.mount(DASHBOARD, Dashboard())
    problems.install(app)
    app.add_middleware(Gate)
    return app
