"""Reading the rating scales of a web form, whose fields are named `rate:<indicator>`."""

from typing import Annotated

from fastapi import Depends, Request

from classroom.errors import ClassroomError
from classroom.frameworks.sources import STEPS

_PREFIX = "rate:"


async def _steps(request: Request) -> dict[str, int]:
    steps = {str(step): step for step in STEPS}
    chosen = {name: value for name, value in (await request.form()).items() if name.startswith(_PREFIX) and value}
    if not all(isinstance(value, str) and value in steps for value in chosen.values()):
        raise ClassroomError("A rating runs from 1 to 5.")
    return {name.removeprefix(_PREFIX): steps[str(value)] for name, value in chosen.items()}


Steps = Annotated[dict[str, int], Depends(_steps)]
"""By indicator, the step that was chosen. Scales that were left alone are absent."""
