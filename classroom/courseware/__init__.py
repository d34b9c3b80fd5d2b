"""Audio files, a printable sheet and an Anki deck, from a list of sentences."""
