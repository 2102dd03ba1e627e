"""The holds of old-school monsters, alike in a stat block and on a Foundry item."""
