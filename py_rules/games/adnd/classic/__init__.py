"""The `adnd-classic` ruleset."""
