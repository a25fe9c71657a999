"""Checks all that is stored. No snapshot lasts long, so a running server's journal stays short."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Engine

from paiyou.hosting.ledger_check import faults_in_ledger
from paiyou.hosting.room_check import RoomCheck
from paiyou.hosting.totals_check import faults_in_totals, is_missing_from_its_circle
from paiyou.store import auditing, circle_totals, copying
from paiyou.store.engines import is_sqlite, snapshot

_PLAYERS_A_SNAPSHOT = 200


@dataclass(frozen=True)
class Finding:
    """Its words name no tile of a hand in play."""

    words: str
    is_mismatch: bool = True


class Audit:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.rooms = self.matches = self.hands = self.players = 0
        with snapshot(engine) as connection:
            self.rooms_expected = auditing.count_rooms(connection)
            self._match_ids = auditing.match_ids_by_room(connection)

    def steps(self) -> Iterator[list[Finding]]:
        """What was found in the file, in each room, in each day of a circle, and in each batch of players."""
        with snapshot(self._engine) as connection:
            damage = is_sqlite(connection) and copying.damage_in(connection)
        if damage:
            yield [Finding(f"the database file: {damage}")]
        yield from self._rooms()
        yield from self._totals()
        yield from self._ledgers()

    def _rooms(self) -> Iterator[list[Finding]]:
        last = 0
        while True:
            with snapshot(self._engine) as connection:
                room = auditing.room_after(connection, last)
                if room is None:
                    return
                check = RoomCheck(connection, room, self._match_ids.pop(room.id, []))
                uncounted = [
                    match.id for match in check.matches if is_missing_from_its_circle(connection, match)
                ]
            last = room.id
            self.rooms += 1
            self.matches += len(check.matches)
            self.hands += sum(len(match.records) for match in check.matches)
            found = [Finding(f"{check.name}{fault}") for fault in check.faults()]
            found += [
                Finding(f"{check.name}, match {each}: its circle's totals lack it") for each in uncounted
            ]
            yield [*found, Finding(f"{check.name}: {check.set_aside}", False)] if check.set_aside else found

    def _totals(self) -> Iterator[list[Finding]]:
        with snapshot(self._engine) as connection:
            days = circle_totals.every_day(connection)
        for day in days:
            with snapshot(self._engine) as connection:
                faults = list(faults_in_totals(connection, day))
            yield [Finding(f"circle {day.circle_id}, {day.game} on {day.first}: {fault}") for fault in faults]

    def _ledgers(self) -> Iterator[list[Finding]]:
        last = ""
        while True:
            with snapshot(self._engine) as connection:
                balances = auditing.balances_after(connection, last, _PLAYERS_A_SNAPSHOT)
                found = [
                    Finding(f"player {player}, card ledger: {fault}")
                    for player, balance in balances
                    for fault in faults_in_ledger(
                        auditing.ledger_of(connection, player), auditing.holds_of(connection, player), balance
                    )
                ]
            if not balances:
                return
            last = balances[-1][0]
            self.players += len(balances)
            yield found
