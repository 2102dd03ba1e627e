"""The maneuvers of D&D 3.5, by the book."""
