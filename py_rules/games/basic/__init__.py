"""Labyrinth Lord and B/X."""
