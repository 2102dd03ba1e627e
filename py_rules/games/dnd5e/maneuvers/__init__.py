"""The maneuvers of D&D 5e."""
