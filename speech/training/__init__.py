"""Commands that rebuild the shipped heads. They need the `train` extra."""
