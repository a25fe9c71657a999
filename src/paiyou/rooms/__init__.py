"""A room as a pure function of its log: no clock, no socket and no database."""
