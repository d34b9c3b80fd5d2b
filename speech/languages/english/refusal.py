"""Decides whether an English recording can be judged against its prompt at all."""

from speech.languages import Evidence
from speech.result import Status


def refusal(evidence: Evidence) -> Status | None:
    if (evidence.log_probs.argmax(axis=1) == 0).all():
        return "no_speech"
    if evidence.hearing.contrast_db < 10:
        return "too_noisy"
    sounds = sum(len(word.sounds) for word in evidence.alignment.words if word)
    return "off_script" if evidence.alignment.deficit > 5 * sounds else None
