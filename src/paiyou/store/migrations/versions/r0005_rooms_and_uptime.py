"""Rooms that can be found by phase and free seats, and the time that they lose while no server is up."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0005"
down_revision = "0004"


def _entries(tag: str) -> str:
    return f"""(SELECT count(*) FROM entries WHERE room_id = rooms.id AND body LIKE '["{tag}"%')"""


def upgrade() -> None:
    op.add_column("rooms", Column("phase", Text, nullable=False, server_default="waiting"))
    op.add_column("rooms", Column("free_seats", Integer, nullable=False, server_default="0"))
    op.add_column("rooms", Column("lost", BigInteger, nullable=False, server_default="0"))
    op.add_column("rooms", Column("idle_since", BigInteger, nullable=False, server_default="0"))
    op.add_column("rooms", Column("withdrawn_code", Text))
    op.create_index("ix_rooms_withdrawn_code", "rooms", ["withdrawn_code"])
    op.add_column("rooms", Column("queue", Text))
    op.create_index("ix_rooms_queue", "rooms", ["queue"], unique=True)
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seen_at", BigInteger, nullable=False),
    )
    op.execute("UPDATE rooms SET phase = 'closed' WHERE code IS NULL")
    # Only a replay tells the later phases apart. The room's next change sets the right one.
    op.execute(f"UPDATE rooms SET phase = 'playing' WHERE code IS NOT NULL AND {_entries('dealt')} > 0")
    taken = f"{_entries('joined')} + {_entries('botadded')} - {_entries('left')}"
    op.execute(f"UPDATE rooms SET free_seats = 4 - ({taken}) WHERE code IS NOT NULL")
