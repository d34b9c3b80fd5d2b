"""How a verdict is shown. Each has a mark and a name, so that colour is never the only signal."""

GOOD_SCORE = 80
FAIR_SCORE = 60
VERDICT_MARKS = {"good": "✓", "fair": "~", "wrong": "✕", "omitted": "–", "unscored": ""}
VERDICT_LABELS = {"good": "Good", "fair": "Nearly", "wrong": "To fix", "omitted": "Skipped", "unscored": "Not scored"}


def verdict_of(score: float) -> str:
    """Of the score as it is shown, which is rounded."""
    return "good" if round(score) >= GOOD_SCORE else "fair" if round(score) >= FAIR_SCORE else "wrong"
