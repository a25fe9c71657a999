"""The database: schema, migrations and queries. It stores text, and knows nothing of the game."""
