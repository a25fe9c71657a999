"""Past matches: what is kept of them, and who may read it."""
