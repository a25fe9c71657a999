"""Check-ins, tasks, achievements, rankings and events. Days are like 2026-12-25."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from paiyou.store.schema.base import Serial, metadata
from paiyou.store.schema.play import players


def _player_key() -> Column[str]:
    return Column("player_id", Text, ForeignKey("players.id"), primary_key=True)


# What a player has done. `scope` is a game for the kinds `solo` and `friends`, a day, or an event's id.
counts = Table(
    "counts",
    metadata,
    _player_key(),
    Column("kind", Text, primary_key=True),
    Column("scope", Text, primary_key=True),
    *(
        Column(name, Integer, nullable=False)
        for name in ("hands", "wins", "self_draws", "fed", "pungs", "kongs", "points", "best_hand")
    ),
    *(Column(name, Integer, nullable=False) for name in ("matches", "firsts", "challenges")),
    sqlite_with_rowid=False,
)

# How each match ended for a player, in the order in which a trend chart reads them.
results = Table(
    "results",
    metadata,
    _player_key(),
    Column("kind", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("at", BigInteger, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The first hand that showed each of a player's feats.
feats = Table(
    "feats",
    metadata,
    _player_key(),
    Column("achievement", Text, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("hand", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# Every prize given. Its key is what keeps one from being given twice, with cards on or off.
claims = Table(
    "claims",
    metadata,
    _player_key(),
    Column("reason", Text, primary_key=True),
    Column("occasion", Text, primary_key=True),
    # In a race.
    Column("place", Integer),
    sqlite_with_rowid=False,
)

streaks = Table(
    "streaks",
    metadata,
    _player_key(),
    Column("last_day", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("best", Integer, nullable=False),
)

owned_looks = Table(
    "owned_looks",
    metadata,
    _player_key(),
    Column("kind", Text, primary_key=True),
    Column("look", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# A board is a game's week, a day's challenge or a race.
standings = Table(
    "standings",
    metadata,
    _player_key(),
    Column("board", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("hands", Integer, nullable=False),
    # Set when a race is paid, and never changed. Null for a player who was not ranked then.
    Column("place", Integer),
    Index("ix_standings_order", "board", "points", "player_id", "hands"),
    sqlite_with_rowid=False,
)

# Those who have opted out of rankings.
unlisted = Table("unlisted", metadata, _player_key())

# Rankings leave these players out too.
Index("ix_players_banned", players.c.banned)

# Those who let rankings name them to people with whom they have never shared a table.
shown_to_all = Table("shown_to_all", metadata, _player_key())

challenge_seeds = Table(
    "challenge_seeds",
    metadata,
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("seed", Text, nullable=False),
)

challenge_tries = Table(
    "challenge_tries",
    metadata,
    _player_key(),
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("room_id", Integer, ForeignKey("rooms.id"), nullable=False),
    # Null until the match ends, and for good if it ends with no hand finished.
    Column("points", Integer),
    Column("finished", Boolean, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False, index=True),
    Column("plan", Text, nullable=False),
    Column("cancelled", Boolean, nullable=False),
    # Null unless a race's prizes are still to be paid.
    Column("pay_at", BigInteger, index=True),
    # Of the request that made it, so that a repeat makes no second one.
    Column("request_key", Text, index=True, unique=True),
)

OF_A_PLAYER = (
    counts,
    results,
    feats,
    claims,
    streaks,
    owned_looks,
    standings,
    unlisted,
    shown_to_all,
    challenge_tries,
)
