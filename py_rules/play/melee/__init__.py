"""An open melee: several steps may wait at once, each on the one shared state."""
