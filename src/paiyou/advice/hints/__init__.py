"""What a player is told: the waits, and full advice with its reasons."""
