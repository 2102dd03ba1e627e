"""The odds lab, which sets games and options side by side."""
