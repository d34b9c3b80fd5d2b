"""Recordings of lessons, and what they show about who talks."""
