"""Rebuilds the Cantonese heads: `python -m speech.training.cantonese --help`."""
