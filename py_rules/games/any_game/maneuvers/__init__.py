"""One file for each thing that a fighter can try."""
