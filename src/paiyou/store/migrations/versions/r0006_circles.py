"""Circles, with their members, tables and totals."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, true

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "circles",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("code", Text, nullable=False, index=True, unique=True),
        Column("approval", Boolean, nullable=False),
        Column("version", BigInteger, nullable=False),
    )
    op.create_table(
        "circle_members",
        Column("circle_id", Text, ForeignKey("circles.id"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
        Column("role", Text, nullable=False),
        Column("joined_at", BigInteger, nullable=False),
        Column("family_name", Text, nullable=False, server_default=""),
        Column("owner_may_confirm", Boolean, nullable=False, server_default=true()),
        Column("same_as", Text, ForeignKey("players.id")),
    )
    op.create_table(
        "circle_tables",
        Column("id", Text, primary_key=True),
        Column("circle_id", Text, ForeignKey("circles.id"), nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("settings", Text, nullable=False),
        Column("opened_at", BigInteger, nullable=False),
        Column("is_way", Boolean, nullable=False),
        Column("opened_by", Text, ForeignKey("players.id")),
        Column("room_id", Integer, ForeignKey("rooms.id"), index=True, unique=True),
        Column("outline", Text),
    )
    op.create_table(
        "circle_matches",
        Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
        Column("circle_id", Text, ForeignKey("circles.id"), nullable=False),
        Column("day", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("started_at", BigInteger, nullable=False),
    )
    op.create_index("ix_circle_matches_days", "circle_matches", ["circle_id", "day", "game"])
    op.create_index("ix_circle_matches_pages", "circle_matches", ["circle_id", "started_at"])
    op.create_table(
        "circle_totals",
        Column("circle_id", Text, ForeignKey("circles.id"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("day", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("points", BigInteger, nullable=False),
        Column("bot_points", BigInteger, nullable=False),
        Column("hands", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "circle_presence",
        Column("circle_id", Text, primary_key=True),
        Column("server_id", Text, primary_key=True),
        Column("players", Text, nullable=False),
        Column("seen_at", BigInteger, nullable=False),
    )
