"""Bots playing bots, with no server."""
