"""Check-ins, tasks, achievements, rankings and events, with the matches played so far counted in."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text, text

revision = "0003"
down_revision = "0002"

_OF_HANDS = ("hands", "wins", "self_draws", "fed", "pungs", "kongs", "points", "best_hand")
_COUNTERS = (*_OF_HANDS, "matches", "firsts", "challenges")
_SAME_NAME = (
    "seven_pairs pure_suit all_pungs plum_blossom ten_honours thirteen_terminals heavenly earthly dragon"
)
_FEATS_OF_PATTERN = {pattern: [pattern] for pattern in _SAME_NAME.split()} | {
    "luxury_seven_pairs": ["seven_pairs"],
    "kong_flower": ["kong_flower"],
    "double_kong_flower": ["kong_flower", "double_kong_flower"],
    "triple_kong_flower": ["kong_flower", "double_kong_flower"],
}


def upgrade() -> None:
    counts = _players_table("counts", _keys("kind", "scope"), _needed(Integer, *_COUNTERS))
    results = _players_table(
        "results",
        [*_keys("kind", "game"), Column("at", BigInteger, primary_key=True), *_keys("match_id")],
        _needed(Integer, "points", "place"),
    )
    feats = _players_table(
        "feats",
        _keys("achievement"),
        _needed(Text, "match_id"),
        _needed(Integer, "hand"),
        _needed(BigInteger, "at"),
    )
    _players_table("claims", _keys("reason", "occasion"), [Column("place", Integer)])
    _players_table("streaks", _needed(Text, "last_day"), _needed(Integer, "length", "best"))
    _players_table("owned_looks", _keys("kind", "look"))
    _players_table("standings", _keys("board"), _needed(Integer, "points", "hands"))
    op.create_index("ix_standings_order", "standings", ["board", "points", "player_id", "hands"])
    _players_table("unlisted")
    op.create_index("ix_players_banned", "players", ["banned"])
    op.create_table("challenge_seeds", *_keys("day", "game"), *_needed(Text, "seed"))
    _players_table(
        "challenge_tries",
        _keys("day", "game"),
        _needed(Text, "match_id"),
        [Column("room_id", Integer, ForeignKey("rooms.id"), nullable=False), Column("points", Integer)],
        _needed(Boolean, "finished"),
    )
    op.create_table(
        "events",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("starts_at", BigInteger, nullable=False),
        Column("ends_at", BigInteger, nullable=False, index=True),
        Column("plan", Text, nullable=False),
        Column("cancelled", Boolean, nullable=False),
        Column("pay_at", BigInteger, index=True),
    )
    _count_past_matches(counts, results, feats)


def _players_table(name: str, *groups: list[Column[Any]]) -> Table:
    player = Column("player_id", Text, ForeignKey("players.id"), primary_key=True)
    return op.create_table(
        name, player, *(each for group in groups for each in group), sqlite_with_rowid=False
    )


def _keys(*names: str) -> list[Column[Any]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _needed(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _count_past_matches(counts: Table, results: Table, feats: Table) -> None:
    """From the score sheets, which have no melds and no time but the match's start."""
    careers: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    first_feats: dict[tuple[str, str], tuple[int, int, str]] = {}
    ended: list[tuple[Any, ...]] = []
    for match, player, seat in _seats_taken():
        game, at, totals = match["settings"]["rules"], match["started_at"], match["totals"]
        kind = "friends" if sum(bool(who.get("player")) for who in match["players"]) > 1 else "solo"
        career, shown = careers[player, kind, game], []
        for number, line in enumerate(match["lines"], 1):
            won, gain = line["winner"] == seat, line["deltas"][seat]
            career.update(hands=1, wins=won, self_draws=won and line["giver"] is None)
            career.update(fed=line["giver"] == seat, points=gain)
            career["best_hand"] = max(career["best_hand"], gain)
            shown += [(feat, number) for feat in _feats(game, line, seat)]
        if match["finished"]:
            place = 1 + sum(other > totals[seat] for other in totals)
            ended.append((player, kind, game, at, match["id"], totals[seat], place))
            first = not match["dissolved"] and place == 1 and totals[seat] > 0
            career.update(matches=not match["dissolved"], firsts=first)
            shown += [("match_won", len(match["lines"]))] * first
        for feat, number in shown:
            found = at, number, match["id"]
            first_feats[player, feat] = min(found, first_feats.get((player, feat), found))
    _fill(counts, [(*key, *(int(career[name]) for name in _COUNTERS)) for key, career in careers.items()])
    _fill(results, ended)
    _fill(feats, [(*key, match_id, number, at) for key, (at, number, match_id) in first_feats.items()])


def _seats_taken() -> Iterator[tuple[dict[str, Any], str, int]]:
    living = set(op.get_bind().scalars(text("SELECT id FROM players WHERE name != ''")))
    for summary in op.get_bind().scalars(text("SELECT summary FROM matches")):
        match = json.loads(summary)
        for seat, who in enumerate(match["players"]):
            if who.get("player") in living:
                yield match, who["player"], seat


def _feats(game: str, line: dict[str, Any], seat: int) -> list[str]:
    found = ["sixty_points"] if game == "koudian" and line["deltas"][seat] >= 60 else []
    if line["winner"] == seat:
        found += ["first_win", *["self_draw"] * (line["giver"] is None), *["declared"] * (game == "koudian")]
        found += [feat for pattern in line["patterns"] for feat in _FEATS_OF_PATTERN.get(pattern, [])]
    return found


def _fill(table: Table, rows: list[tuple[Any, ...]]) -> None:
    op.bulk_insert(table, [dict(zip(table.c.keys(), row, strict=True)) for row in rows])
