"""The calls and tile names that players have recorded."""

from sqlalchemy import Column, ForeignKey, LargeBinary, Table, Text

from paiyou.store.schema.base import metadata

recordings = Table(
    "recordings",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("word", Text, primary_key=True),
    Column("sound", LargeBinary, nullable=False),
)
