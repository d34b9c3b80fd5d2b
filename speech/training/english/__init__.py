"""Rebuilds the English heads: `python -m speech.training.english --help`."""
