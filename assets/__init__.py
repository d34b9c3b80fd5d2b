"""The product's content: scenes, drills, frameworks, advice, translations and trained heads."""

from pathlib import Path

ROOT = Path(__file__).parent
