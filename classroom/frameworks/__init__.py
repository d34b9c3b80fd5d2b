"""Frameworks: named sets of indicators, kept as files that a school can copy and change."""
