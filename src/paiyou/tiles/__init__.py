"""Tiles, their notation, and the maths of a hand's shape."""
