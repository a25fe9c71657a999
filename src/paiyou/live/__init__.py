"""Rooms while they are in memory: committing, waiting and telling each socket."""
