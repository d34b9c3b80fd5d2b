"""Installing the optional speech models from the dashboard."""
