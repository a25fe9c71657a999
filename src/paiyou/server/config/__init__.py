"""Reads what an operator sets: a TOML file, then the environment, then flags."""
