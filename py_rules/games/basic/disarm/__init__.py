"""The `disarm` ruleset."""
