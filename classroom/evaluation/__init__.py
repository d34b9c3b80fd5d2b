"""Evaluations: from indicators to a score, a grade and what would help most."""
