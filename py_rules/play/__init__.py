"""A bout is its log. Everything else is replayed from it."""
