"""Players, rooms with their logs, and finished hands."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("avatar", Integer, nullable=False),
        Column("recovery_hash", Text, index=True, unique=True),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    )
    op.create_table(
        "rooms",
        Column("id", Integer, primary_key=True),
        Column("code", Text, index=True, unique=True),
        Column("epoch", Integer, nullable=False),
        Column("next_seq", Integer, nullable=False),
        Column("touched_at", BigInteger, nullable=False),
    )
    op.create_table(
        "entries",
        Column("room_id", Integer, ForeignKey("rooms.id"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("room_id", Integer, ForeignKey("rooms.id"), nullable=False, index=True),
    )
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("room_id", Integer, ForeignKey("rooms.id"), nullable=False),
        Column("summary", Text, nullable=False),
    )
    op.create_table(
        "match_players",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("started_at", BigInteger, nullable=False),
    )
    op.create_index("ix_match_players_history", "match_players", ["player_id", "started_at"])
    op.create_table(
        "hands",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("record", Text, nullable=False),
        Column("share_code", Text, index=True, unique=True),
    )
