"""How the simulated experts judge a class. They weigh things otherwise than the framework does, for a model to find."""

import random
from collections.abc import Mapping
from statistics import fmean

from sqlalchemy.orm import Session

from classroom.demo.speaking import clip
from classroom.frameworks.schema import Framework
from classroom.grading.examples import Example
from classroom.grading.tables import PastTerms
from classroom.observations.experts import ABILITIES

_EMPHASIS = {"language_expression": 14, "teacher_pronunciation": 7, "interaction": 9, "attention": 6}
_LEANS_ON = {"listening": 0, "speaking": 0, "reading": 1, "writing": 1, "independence": -1}
"""For each ability, the place of a dimension in its framework."""
_TERMS_EACH = 8


def judge(framework: Framework, row: Mapping[str, float], rng: random.Random) -> tuple[float, dict[str, float]]:
    """An overall score, and one for each learning ability, which leans on one dimension."""
    weights = [_EMPHASIS.get(key, 5 if key == "student_pronunciation" else 1) for key in row]
    mean = fmean(row.values(), weights)
    overall = 81 + 1.1 * (mean - 77) - 0.02 * (mean - 77) ** 2
    dimensions = [fmean(row.get(each.id, mean) for each in part.indicators) for part in framework.dimensions]
    abilities = {key: clip(rng.gauss(0.3 * overall + 0.7 * dimensions[_LEANS_ON[key]], 3)) for key in ABILITIES}
    return clip(rng.gauss(overall, 1.8)), abilities


def add_past_terms(db: Session, framework: Framework, teachers: int, rng: random.Random) -> None:
    examples = []
    for teacher in range(teachers):
        quality = rng.gauss(76, 6)
        for term in range(_TERMS_EACH):
            row = {key: clip(rng.gauss(quality, 11)) for key in framework.indicators}
            overall, abilities = judge(framework, row, rng)
            example = Example(
                teacher=f"simulated {teacher}",
                period=f"term {term}",
                indicators=row,
                overall=overall,
                abilities=abilities,
            )
            examples.append(example.model_dump())
    name = "Simulated past terms"
    db.add(PastTerms(digest="simulated", framework_id=framework.id, name=name, size=len(examples), examples=examples))
    db.flush()
