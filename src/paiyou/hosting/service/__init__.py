"""Paiyou as a systemd service: installing it, upgrading it and removing it."""
