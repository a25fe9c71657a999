"""Players' accounts, their devices, invitations and room cards."""
