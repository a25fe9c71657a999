"""Circles, with their members, tables and totals."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, true

from paiyou.store.schema.base import metadata

circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # What its link ends in. It can be replaced.
    Column("code", Text, nullable=False, index=True, unique=True),
    Column("approval", Boolean, nullable=False),
    # Raised by every change to what its page shows. Every server watches it.
    Column("version", BigInteger, nullable=False),
)

# A row outlasts the membership, since the totals still name the player.
members = Table(
    "circle_members",
    metadata,
    Column("circle_id", Text, ForeignKey("circles.id"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    Column("role", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    # What the family calls the player. Empty leaves the nickname.
    Column("family_name", Text, nullable=False, server_default=""),
    Column("owner_may_confirm", Boolean, nullable=False, server_default=true()),
    # Another account of the same person, whose own `same_as` is null.
    Column("same_as", Text, ForeignKey("players.id")),
)

# A table has no room until somebody sits down, so an empty one costs only this row.
tables = Table(
    "circle_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("circle_id", Text, ForeignKey("circles.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("settings", Text, nullable=False),
    Column("opened_at", BigInteger, nullable=False),
    # The empty table of a saved way of playing. When it is taken, another like it is put in its place.
    Column("is_way", Boolean, nullable=False),
    # Null for the tables of a saved way.
    Column("opened_by", Text, ForeignKey("players.id")),
    Column("room_id", Integer, ForeignKey("rooms.id"), index=True, unique=True),
    # Who sits in the room and how far they are, so that the page reads no log.
    Column("outline", Text),
)

matches = Table(
    "circle_matches",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("circle_id", Text, ForeignKey("circles.id"), nullable=False),
    # The day on which it started, as 2027-01-31. All its hands count for that day.
    Column("day", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Index("ix_circle_matches_days", "circle_id", "day", "game"),
    Index("ix_circle_matches_pages", "circle_id", "started_at"),
)

# The order of the key lets any span of days be summed by player with no sorting.
totals = Table(
    "circle_totals",
    metadata,
    Column("circle_id", Text, ForeignKey("circles.id"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("points", BigInteger, nullable=False),
    # The part of `points` that was won from bots or lost to them.
    Column("bot_points", BigInteger, nullable=False),
    Column("hands", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# Which members each of several servers has a socket to.
presence = Table(
    "circle_presence",
    metadata,
    Column("circle_id", Text, primary_key=True),
    Column("server_id", Text, primary_key=True),
    Column("players", Text, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
)
