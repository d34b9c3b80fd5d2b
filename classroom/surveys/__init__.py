"""Anonymous student questionnaires."""
