"""Exact odds, advice and the odds lab. Start from `jobs`; nothing here is needed for play."""
