"""The maneuvers that both sets of 3.5 rules play alike."""
