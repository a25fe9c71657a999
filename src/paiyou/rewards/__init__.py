"""Check-ins, tasks, achievements, rankings and events."""
