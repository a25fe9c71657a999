"""The search and the estimates that the games' experts share."""
