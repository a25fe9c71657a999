"""Players' accounts."""
