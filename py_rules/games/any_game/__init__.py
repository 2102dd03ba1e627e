"""A plain opposed roll, for a game that Tussle has no rules for."""
