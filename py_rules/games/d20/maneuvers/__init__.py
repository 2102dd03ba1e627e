"""The maneuvers that several d20 games share. A function makes one from a game's particulars."""
