"""Live rooms: seats, clocks, votes and recovery."""
