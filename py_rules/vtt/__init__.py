"""Bouts tied to the tokens of a Foundry world. It plans every write; the host makes them."""
