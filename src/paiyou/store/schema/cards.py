"""Room cards. A player's balance is in `players`."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from paiyou.store.schema.base import Serial, metadata

# Rows are only ever added.
ledger = Table(
    "ledger",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("amount", Integer, nullable=False),
    Column("balance", Integer, nullable=False),
    Column("reason", Text, nullable=False),
    # Names the occasion, such as a day or a room. It is what keeps a change from being made twice.
    Column("occasion", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Index("ix_ledger_once", "player_id", "reason", "occasion", unique=True),
    Index("ix_ledger_pages", "player_id", "id"),
)

# Cards that have left a balance, and are neither spent nor returned yet.
holds = Table(
    "holds",
    metadata,
    Column("room_id", Integer, ForeignKey("rooms.id"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("amount", Integer, nullable=False),
    Column("occasion", Text, nullable=False),
    Column("room_code", Text, nullable=False),
)
