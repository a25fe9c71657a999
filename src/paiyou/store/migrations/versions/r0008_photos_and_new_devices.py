"""Photos, and the ways by which an account reaches a new device."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("players", Column("photo", Text))
    op.add_column("players", Column("recovery_generation", Integer, nullable=False, server_default="0"))
    op.add_column("tokens", Column("generation", Integer, nullable=False, server_default="0"))
    op.create_table(
        "photos",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("hash", Text, nullable=False, index=True, unique=True),
        Column("jpeg", LargeBinary, nullable=False),
    )
    op.create_table(
        "arrivals",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
        Column("generation", Integer, nullable=False),
        Column("at", BigInteger, nullable=False, index=True),
        Column("label", Text, nullable=False),
        Column("way", Text, nullable=False),
        Column("helper_id", Text, ForeignKey("players.id")),
    )
    op.create_table(
        "sign_in_requests",
        Column("token_hash", Text, primary_key=True),
        Column("number", Text, nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("label", Text, nullable=False),
        Column("circle_id", Text),
        Column("made_at", BigInteger, nullable=False, index=True),
        Column("confirmed_as", Text, ForeignKey("players.id")),
    )
    op.create_table(
        "sign_in_namesakes",
        Column("token_hash", Text, ForeignKey("sign_in_requests.token_hash"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    )
    op.create_table(
        "sign_in_links",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
        Column("expires_at", BigInteger, nullable=False),
        Column("issuing_token_hash", Text),
        Column("operator", Text),
        Column("given_token_hash", Text),
    )
