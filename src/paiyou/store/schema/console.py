"""Who may use the console, what they did there, and the invitation that they hand out."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Table, Text

from paiyou.store.schema.base import Serial, metadata

operators = Table(
    "operators",
    metadata,
    Column("name", Text, primary_key=True),
    Column("credential_hash", Text, nullable=False, index=True, unique=True),
    Column("issued_at", BigInteger, nullable=False),
)

operator_sessions = Table(
    "operator_sessions",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("operator", Text, ForeignKey("operators.name"), nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)

# Rows are only ever added. A player is named by id, so that deleting an account erases the nickname here too.
operator_actions = Table(
    "operator_actions",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("operator", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("detail", Text, nullable=False),
)

# At most one row. The code is kept as it is, because the operator must be able to read it again.
server_invitation = Table(
    "server_invitation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("code", Text, nullable=False),
)
