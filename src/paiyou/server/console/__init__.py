"""The operator's HTTP routes."""
