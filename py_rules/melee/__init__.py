"""Holds, conditions and maneuvers: the model that every game is played on."""
