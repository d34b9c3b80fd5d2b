"""Cantonese: initials, finals and tones."""
