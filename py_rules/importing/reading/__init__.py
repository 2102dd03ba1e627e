"""Reading printed numbers, measures and attacks, for every kind of source."""
