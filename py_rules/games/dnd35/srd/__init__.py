"""The `d20-srd` ruleset."""
