"""Grading models: learned from expert ratings in the background, and used only when they beat the fixed weights."""
