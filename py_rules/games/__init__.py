"""One package for each game, with its tables, its fighters and its rulesets."""
