"""Devices, the server's invitation, who is shown to strangers, paid races' places, and true best hands."""

import json
from collections import defaultdict

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text, text

revision = "0004"
down_revision = "0003"

_RACE_SCORES = """
    SELECT standings.player_id, points, claims.place,
        banned OR standings.player_id IN (SELECT player_id FROM unlisted) AS hidden
    FROM standings JOIN players ON id = standings.player_id
    LEFT JOIN claims ON claims.player_id = standings.player_id AND reason = 'event' AND occasion = :event
    WHERE board = :board
"""
_SET_PLACE = "UPDATE standings SET place = :place WHERE player_id = :player AND board = :board"
_SET_BEST_HAND = """
    UPDATE counts SET best_hand = :best
    WHERE player_id = :player AND kind = :kind AND scope = :game AND best_hand = 0
"""


def upgrade() -> None:
    op.add_column("tokens", Column("label", Text, nullable=False, server_default=""))
    op.add_column("tokens", Column("seen_at", BigInteger))
    op.create_table(
        "server_invitation",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("code", Text, nullable=False),
    )
    op.create_table("shown_to_all", Column("player_id", Text, ForeignKey("players.id"), primary_key=True))
    op.add_column("standings", Column("place", Integer))
    op.add_column("events", Column("request_key", Text))
    op.create_index("ix_events_request_key", "events", ["request_key"], unique=True)
    paid = text("SELECT id, plan FROM events WHERE pay_at IS NULL AND NOT cancelled")
    for event_id, plan in op.get_bind().execute(paid).all():
        if race := json.loads(plan).get("race"):
            _fix_places(event_id, len(race["prizes"]))
    _correct_best_hands()


def _fix_places(event_id: int, prizes: int) -> None:
    """The winners keep the places that were paid. Whoever would have won, and did not, was hidden then."""
    board = f"race:{event_id}"
    scores = op.get_bind().execute(text(_RACE_SCORES), {"event": str(event_id), "board": board}).all()
    places = {each.player_id: each.place for each in scores if each.place}
    last_paid = max(places.values(), default=0)
    place = last_paid + list(places.values()).count(last_paid)
    if place > prizes:
        least_paid = min(each.points for each in scores if each.place)
        tied = defaultdict(list)
        for each in scores:
            if each.points < least_paid and not each.hidden:
                tied[each.points].append(each.player_id)
        for points in sorted(tied, reverse=True):
            places |= dict.fromkeys(tied[points], place)
            place += len(tied[points])
    if rows := [{"place": place, "player": player, "board": board} for player, place in places.items()]:
        op.get_bind().execute(text(_SET_PLACE), rows)


def _correct_best_hands() -> None:
    """Someone who had lost every hand had 0 for the best."""
    best: dict[tuple[str, str, str], int] = {}
    for summary in op.get_bind().scalars(text("SELECT summary FROM matches")):
        match = json.loads(summary)
        people = {who["player"]: seat for seat, who in enumerate(match["players"]) if who.get("player")}
        for player, seat in people.items():
            career = player, "friends" if len(people) > 1 else "solo", match["settings"]["rules"]
            for line in match["lines"]:
                best[career] = max(line["deltas"][seat], best.get(career, line["deltas"][seat]))
    rows = [
        {"player": player, "kind": kind, "game": game, "best": gain}
        for (player, kind, game), gain in best.items()
        if gain < 0
    ]
    if rows:
        op.get_bind().execute(text(_SET_BEST_HAND), rows)
