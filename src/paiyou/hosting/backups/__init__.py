"""Making backups, by hand or every night, and restoring them."""
