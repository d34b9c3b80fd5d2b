"""Alembic's entry point. `classroom.migrations` passes in the connection."""

from typing import Any, Literal

from alembic import context

from classroom import features
from classroom.db import Base, UTCDateTime


def _render(kind: str, item: Any, _context: object) -> str | Literal[False]:
    # A migration must outlive the application's own types.
    return "sa.DateTime()" if kind == "type" and isinstance(item, UTCDateTime) else False


features.modules("tables")
context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
    render_item=_render,
)
with context.begin_transaction():
    context.run_migrations()
