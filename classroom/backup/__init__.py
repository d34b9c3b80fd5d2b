"""Backups, restoring them, and opening the data folder safely."""
