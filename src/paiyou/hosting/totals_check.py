"""Checks that a circle's totals are the sums of its score sheets."""

import json
from collections.abc import Iterator

import msgspec
from sqlalchemy import Connection

from paiyou.circles.totals import shares_of
from paiyou.history.summary import Summary
from paiyou.records.record import record_from
from paiyou.records.replay import replay
from paiyou.store import circle_totals, circles, history
from paiyou.store.auditing import StoredMatch
from paiyou.store.circle_totals import Span, Sums


def is_missing_from_its_circle(connection: Connection, match: StoredMatch) -> bool:
    try:
        circle_id = msgspec.json.decode(match.summary, type=Summary).settings.circle
    except msgspec.DecodeError:
        return False  # The check of its room says so.
    if not circle_id or not circles.by_id(connection, circle_id):
        return False
    return circle_totals.summary_of(connection, circle_id, match.id) is None


def faults_in_totals(connection: Connection, span: Span) -> Iterator[str]:
    expected: dict[str, Sums] = {}
    try:
        for text in circle_totals.summaries_in(connection, span, None, None):
            for player, sums in _shares_in(connection, msgspec.json.decode(text, type=Summary)):
                expected[player] = expected.get(player, Sums()).plus(sums)
    except (msgspec.DecodeError, ValueError) as error:
        yield f"a match cannot be read: {error}"
        return
    stored = circle_totals.by_player(connection, span)
    for player in sorted(expected.keys() | stored.keys()):
        pairs = zip(Sums._fields, stored.get(player, Sums()), expected.get(player, Sums()), strict=True)
        for name, has, should_have in pairs:
            if has != should_have:
                yield f"player {player} has {has} for {name}, but the sheets give {should_have}"


def _shares_in(connection: Connection, summary: Summary) -> Iterator[tuple[str, Sums]]:
    records = history.records_of(connection, summary.id)
    for number, (line, record) in enumerate(zip(summary.lines, records, strict=True), start=1):
        players = [who.player for who in summary.occupants(number)]
        # A sheet does not say who paid whom, which matters only beside a bot.
        result = replay(record_from(json.loads(record))).hand.result if None in players else None
        with_bots = {player: sums.bot_points for player, sums in shares_of(players, result)} if result else {}
        winners = [line.winner, *(win.winner for win in line.later_wins)]
        for seat, player in enumerate(players):
            if player:
                yield player, Sums(line.deltas[seat], with_bots.get(player, 0), 1, winners.count(seat))
