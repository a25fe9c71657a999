"""Players' own recordings of calls and tile names."""

from alembic import op
from sqlalchemy import Column, ForeignKey, LargeBinary, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("players", Column("voice", Text, nullable=False, server_default=""))
    op.create_table(
        "recordings",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("word", Text, primary_key=True),
        Column("sound", LargeBinary, nullable=False),
    )
