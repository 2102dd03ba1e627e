"""The `adnd-revised` ruleset."""
