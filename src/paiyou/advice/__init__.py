"""Bots and advice. Each works from one seat's view alone."""
