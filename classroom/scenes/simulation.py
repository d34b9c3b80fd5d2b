"""Made-up plays for the simulated school. They go through the real scene and the real score, without recordings."""

import random
from datetime import datetime

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.scenes import service, turns
from classroom.scenes.tables import Help, Play, Turn
from speech.dialogue import play as dialogue

SCORER = "simulated"
_MOST_ANSWERS = 16


def simulate_play(
    db: Session,
    student: User,
    class_id: int,
    scene_id: str,
    when: datetime,
    ability: float,
    rng: random.Random,
    *,
    assignment_id: int | None = None,
    scorer: str = SCORER,
) -> Play:
    """A student of `ability` 0-1 plays a scene to its end. Abler ones try more, answer sooner and need less help."""
    offered = service.offer(db, student, scene_id, class_id, assignment_id)
    scene, boldness = offered.card.scene, ability + rng.gauss(0, 0.15)
    help_level = Help.NONE if boldness > 0.75 else Help.HINTS if boldness > 0.45 else Help.READ
    play = service.start(db, student, offered, help_level)
    play.assignment_id = assignment_id
    state = dialogue.begin(scene)
    answers: list[Turn] = []
    while not dialogue.is_over(scene, state):
        options = []
        for suggestion in dialogue.suggestions(scene, state):
            text = suggestion.example["text"]
            if meaning := dialogue.interpret(scene, state, text):
                options.append((text, dialogue.advance(scene, state, meaning)))
        eager = [option for option in options if len(option[1].goals) > len(state.goals)]
        onward = [option for option in options if option[1].turn not in state.visits]
        curious = rng.random() < ability and len(answers) < _MOST_ANSWERS
        text, state = rng.choice((eager if curious else []) or onward or options)
        fluency = min(100.0, max(0.0, rng.gauss(45 + 50 * ability, 6)))
        response_s = max(0.5, rng.gauss(9 - 7.5 * ability, 1.2))
        turn = Turn(step=len(answers), help=help_level, text=text, fluency=fluency, response_s=response_s)
        turn.scorer = scorer
        answers.append(turn)
    turns.take(db, play, answers, when)
    return play
