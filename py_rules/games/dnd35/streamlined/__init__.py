"""The `d20-streamlined` ruleset."""
