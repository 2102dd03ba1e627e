"""The `arm-wrestling` ruleset."""
