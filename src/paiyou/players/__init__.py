"""Players' accounts and room cards."""
