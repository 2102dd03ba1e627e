"""Many bouts: the draw, results and standings."""
