"""House rules in Python: what authors write, and how it is loaded, guarded and played."""
