"""The maneuvers of Pathfinder."""
