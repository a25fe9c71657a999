"""A search for games without chows. It knows wildcards, voids, and play that goes on after a win."""
