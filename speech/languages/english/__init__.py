"""English: phones, text reading, heads and advice."""
