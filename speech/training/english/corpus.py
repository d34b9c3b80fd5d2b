"""speechocean762 (Zhang et al. 2021): learners' sentences with the mean ratings of five experts."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class RatedWord:
    """Words are rated 0-10 and phones 0-2."""

    text: str
    phones: tuple[str, ...]
    phone_ratings: tuple[float, ...]
    accuracy: float
    stress: float
    total: float


@dataclass(frozen=True)
class RatedSentence:
    """Rated 0-10."""

    path: Path
    speaker: str
    child: bool
    female: bool
    words: tuple[RatedWord, ...]
    total: float
    accuracy: float
    fluency: float
    prosody: float

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def reading(self) -> str:
        return " | ".join(" ".join(word.phones) for word in self.words)


def load(path: Path) -> list[RatedSentence]:
    """The sentences of one split's JSON Lines file."""
    return [
        RatedSentence(
            path.parent / row["path"],
            row["speaker"],
            child=row["age"] < 18,
            female=row["gender"] == "f",
            words=tuple(
                RatedWord(
                    w["text"], tuple(w["phones"]), tuple(w["phones-accuracy"]), w["accuracy"], w["stress"], w["total"]
                )
                for w in row["words"]
            ),
            total=row["total"],
            accuracy=row["accuracy"],
            fluency=row["fluency"],
            prosody=row["prosodic"],
        )
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines())
    ]
