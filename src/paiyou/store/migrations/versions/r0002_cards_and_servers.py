"""Room cards, looks and bans, the console, and what several servers share."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, false

revision = "0002"
down_revision = "0001"

_Serial = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.add_column("players", Column("cards", Integer, nullable=False, server_default="0"))
    op.add_column("players", Column("banned", Boolean, nullable=False, server_default=false()))
    for look in ("title", "frame", "back", "cloth"):
        op.add_column("players", Column(look, Text, nullable=False, server_default=""))
    op.add_column("players", Column("changed_at", BigInteger, index=True))
    op.create_table(
        "checkpoints",
        Column("room_id", Integer, ForeignKey("rooms.id"), primary_key=True),
        Column("seq", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", Text, primary_key=True),
        Column("seen_at", BigInteger, nullable=False),
        Column("report", Text, nullable=False),
    )
    _add_cards()
    _add_console()


def _add_cards() -> None:
    op.create_table(
        "ledger",
        Column("id", _Serial, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("amount", Integer, nullable=False),
        Column("balance", Integer, nullable=False),
        Column("reason", Text, nullable=False),
        Column("occasion", Text, nullable=False),
        Column("detail", Text, nullable=False),
    )
    op.create_index("ix_ledger_once", "ledger", ["player_id", "reason", "occasion"], unique=True)
    op.create_index("ix_ledger_pages", "ledger", ["player_id", "id"])
    op.create_table(
        "holds",
        Column("room_id", Integer, ForeignKey("rooms.id"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
        Column("amount", Integer, nullable=False),
        Column("occasion", Text, nullable=False),
        Column("room_code", Text, nullable=False),
    )
    # Those who came before there were cards get the usual welcome.
    op.execute("UPDATE players SET cards = 30 WHERE name != ''")
    op.execute(
        "INSERT INTO ledger (player_id, at, amount, balance, reason, occasion, detail) "
        "SELECT id, created_at, cards, cards, 'welcome', '', '' FROM players WHERE cards > 0"
    )


def _add_console() -> None:
    op.create_table(
        "operators",
        Column("name", Text, primary_key=True),
        Column("credential_hash", Text, nullable=False, index=True, unique=True),
        Column("issued_at", BigInteger, nullable=False),
    )
    op.create_table(
        "operator_sessions",
        Column("hash", Text, primary_key=True),
        Column("operator", Text, ForeignKey("operators.name"), nullable=False),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.create_index("ix_players_created_at", "players", ["created_at"])
    op.create_table(
        "operator_actions",
        Column("id", _Serial, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("operator", Text, nullable=False),
        Column("action", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("detail", Text, nullable=False),
    )
