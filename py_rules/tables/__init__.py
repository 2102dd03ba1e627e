"""The games' published numbers, and the look-ups that read them."""
