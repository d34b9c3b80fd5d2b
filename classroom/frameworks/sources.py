"""The places that an indicator's value can come from."""

from dataclasses import dataclass
from enum import StrEnum

POINTS_PER_STEP = 20
"""A rating of 1 to 5 counts 20 to 100, so that the middle of a rubric is a pass."""
STEPS = range(1, 6)


class Source(StrEnum):
    PRONUNCIATION = "pronunciation"
    FLUENCY = "fluency"
    SCENES = "scenes"
    PARTICIPATION = "participation"
    READ_ALOUD = "read_aloud"
    READ_ALOUD_INTONATION = "read_aloud_intonation"
    LESSON_INTERACTION = "lesson_interaction"
    LESSON_INTONATION = "lesson_intonation"
    OBSERVER = "observer"
    HEAD_UP = "head_up"
    QUESTIONNAIRE = "questionnaire"
    SELF = "self"
    PEER = "peer"
    REFLECTION = "reflection"
    IMPORT = "import"

    @property
    def is_scored_speech(self) -> bool:
        """Its values move when the speech scorer's version does."""
        return self in {"pronunciation", "fluency", "scenes", "read_aloud", "read_aloud_intonation"}


@dataclass(frozen=True)
class About:
    """A source in a teacher's words, and how much its answers are taken to vary while there are too few to tell."""

    label: str
    counted: str
    how: str
    spread: float
    """The standard deviation of one answer, in points."""


_STUDENTS = "Students: {count}"
_RECORDINGS = "Recordings: {count}"
_VISITS = "Observations: {count}"
_ANSWERS = "Answers: {count}"
_DRILL = "Assign some sentences to practise."
_READ = "Read a passage aloud on the Evidence page."
_RECORD = "Upload a recording of a lesson."
_OBSERVE = "Ask an observer to visit a lesson, or enter an observation on the Evidence page."

ABOUT = {
    Source.PRONUNCIATION: About("Scores in practice", _STUDENTS, _DRILL, 6),
    Source.FLUENCY: About("Fluency in practice", _STUDENTS, _DRILL, 8),
    Source.SCENES: About("Scenes played", _STUDENTS, "Assign a scene.", 10),
    Source.PARTICIPATION: About("Days of practice", _STUDENTS, _DRILL, 30),
    Source.READ_ALOUD: About("Teacher's read-aloud", _RECORDINGS, _READ, 4),
    Source.READ_ALOUD_INTONATION: About("Teacher's read-aloud", _RECORDINGS, _READ, 6),
    Source.LESSON_INTERACTION: About("Lesson recordings", _RECORDINGS, _RECORD, 14),
    Source.LESSON_INTONATION: About("Lesson recordings", _RECORDINGS, _RECORD, 10),
    Source.OBSERVER: About("Observers", _VISITS, _OBSERVE, 14),
    Source.HEAD_UP: About("Head-up tally", _VISITS, _OBSERVE, 12),
    Source.QUESTIONNAIRE: About(
        "Anonymous questionnaire", _ANSWERS, "Open the questionnaire on the Evidence page, and close it later.", 18
    ),
    Source.SELF: About("Students' own ratings", _STUDENTS, "Ask students to rate themselves.", 16),
    Source.PEER: About("Partners' ratings", _STUDENTS, "Ask students to rate a partner.", 16),
    Source.REFLECTION: About("Teacher's reflection", _ANSWERS, "Write a reflection on the Evidence page.", 14),
    Source.IMPORT: About("Imported table", _ANSWERS, "Import a table on the Evidence page.", 14),
}
