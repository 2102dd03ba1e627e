"""The base game of D&D 3.5, most of which Pathfinder keeps, and a little of which 5e does."""
