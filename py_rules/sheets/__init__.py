"""From what a person types about a fighter to the numbers that a game needs."""
