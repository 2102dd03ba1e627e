"""The vocabulary that every ruleset is written in. It knows no game."""
