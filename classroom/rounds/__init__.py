"""Rounds: the evaluation periods of a class."""
