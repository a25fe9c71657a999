"""The players' HTTP routes."""
