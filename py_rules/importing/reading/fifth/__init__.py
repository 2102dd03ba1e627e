"""What 5e says in words, alike in a stat block, a Foundry item and another tool's JSON."""
