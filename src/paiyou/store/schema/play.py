"""Players, rooms with their logs, and finished hands."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, false

from paiyou.store.schema.base import metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    # Empty once the account is deleted. Other tables hold only ids, so the name is then gone everywhere.
    Column("name", Text, nullable=False),
    Column("avatar", Integer, nullable=False),
    Column("recovery_hash", Text, index=True, unique=True),
    Column("created_at", BigInteger, nullable=False, index=True),
    Column("cards", Integer, nullable=False, server_default="0"),
    Column("banned", Boolean, nullable=False, server_default=false()),
    *(Column(look, Text, nullable=False, server_default="") for look in ("title", "frame", "back", "cloth")),
    # When what others see of the player last changed, or its devices or code did. Every server watches it.
    Column("changed_at", BigInteger, index=True),
    # The hash of the player's row in `photos`.
    Column("photo", Text),
    Column("recovery_generation", Integer, nullable=False, server_default="0"),
    # The id of the player's recordings as they now are. Empty if there are none.
    Column("voice", Text, nullable=False, server_default=""),
)

# One for each device that is signed in.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("label", Text, nullable=False, server_default=""),
    Column("seen_at", BigInteger),
    # See `players/seniority.py`.
    Column("generation", Integer, nullable=False, server_default="0"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Integer, primary_key=True),
    # Null once the room is closed, which frees the code.
    Column("code", Text, index=True, unique=True),
    Column("epoch", Integer, nullable=False),
    Column("next_seq", Integer, nullable=False),
    Column("touched_at", BigInteger, nullable=False),
    # These two follow from the log, and are here so that rooms can be found by them.
    Column("phase", Text, nullable=False, server_default="waiting"),
    Column("free_seats", Integer, nullable=False, server_default="0"),
    # The time that the room has lost while no server was up, and `touched_at` put off by that.
    Column("lost", BigInteger, nullable=False, server_default="0"),
    Column("idle_since", BigInteger, nullable=False, server_default="0"),
    # The code that it had when the operator closed it, so that its players can be told so.
    Column("withdrawn_code", Text, index=True),
    # The game whose quick match gathers here, until it is full. All servers share the one room.
    Column("queue", Text, index=True, unique=True),
)

# One row, while any room is open: when a server was last known to be up.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("room_id", Integer, ForeignKey("rooms.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

# An open room's state just before entry `seq`. It only saves time: the log alone is the truth.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("room_id", Integer, ForeignKey("rooms.id"), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# Its key is what keeps one player from sitting in two rooms.
seats = Table(
    "seats",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("room_id", Integer, ForeignKey("rooms.id"), nullable=False, index=True),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", Integer, ForeignKey("rooms.id"), nullable=False),
    Column("summary", Text, nullable=False),
)

match_players = Table(
    "match_players",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("started_at", BigInteger, nullable=False),
    Index("ix_match_players_history", "player_id", "started_at"),
)

hands = Table(
    "hands",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("record", Text, nullable=False),
    Column("share_code", Text, index=True, unique=True),
)

# What each of several servers last said of itself.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    Column("report", Text, nullable=False),
)
