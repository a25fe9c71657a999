"""Players' photos, and the ways by which an account reaches a new device."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, Table, Text

from paiyou.store.schema.base import metadata

photos = Table(
    "photos",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("hash", Text, nullable=False, index=True, unique=True),
    Column("jpeg", LargeBinary, nullable=False),
)

# A device that came in with no recovery code. Those that were there before it are told, and can undo it.
arrivals = Table(
    "arrivals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("generation", Integer, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("way", Text, nullable=False),
    # The circle's owner who confirmed it.
    Column("helper_id", Text, ForeignKey("players.id")),
)

# A new phone's "I am 外婆".
requests = Table(
    "sign_in_requests",
    metadata,
    # Of the token that the phone gets if the request is confirmed.
    Column("token_hash", Text, primary_key=True),
    Column("number", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("label", Text, nullable=False),
    # Set if nobody has that name: the owner of this circle is then asked who it is.
    Column("circle_id", Text),
    Column("made_at", BigInteger, nullable=False, index=True),
    Column("confirmed_as", Text, ForeignKey("players.id")),
)

# The players who have a request's name.
namesakes = Table(
    "sign_in_namesakes",
    metadata,
    Column("token_hash", Text, ForeignKey("sign_in_requests.token_hash"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
)

links = Table(
    "sign_in_links",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False),
    # One of these two made it. A device's link dies when that device is signed out.
    Column("issuing_token_hash", Text),
    Column("operator", Text),
    # Of the token that it gave, once it has been used.
    Column("given_token_hash", Text),
)
