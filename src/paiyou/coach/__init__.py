"""Teaching: lessons on staged deals, and puzzles from a player's own hands."""
