"""Replays one room's log, and compares what follows from it with what is stored."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from paiyou.history.summary import Summary, match_update
from paiyou.records.record import Record, record_from, with_all_options
from paiyou.records.replay import replay
from paiyou.records.verifying import fault_in
from paiyou.rooms import entries as e
from paiyou.rooms.room import Room
from paiyou.store import auditing
from paiyou.store.auditing import StoredMatch, StoredRoom

_CLOSING = '["closed"'
"""How that entry starts, in every release."""


class _BrokenLog(Exception):
    pass


@dataclass
class _Logged:
    """A match as the log has it."""

    summary: str = ""
    records: dict[int, str] = field(default_factory=dict)


class RoomCheck:
    def __init__(self, connection: Connection, stored: StoredRoom, match_ids: list[str]) -> None:
        """`match_ids` were stored for the room a while ago. The log may have more by now."""
        self._stored = stored
        self._logged: dict[str, _Logged] = {}
        self._room: Room | None = None
        self._broken: str | None = None
        try:
            self._room = self._replay()
        except _BrokenLog as error:
            self._broken = str(error)
        wanted = dict.fromkeys([*match_ids, *self._logged])
        self.matches = [match for each in wanted if (match := auditing.match_in(connection, stored.id, each))]
        self.name = f"room {stored.id}" + (f" (code {stored.code})" if stored.code else "")

    @property
    def set_aside(self) -> str | None:
        """Why, if a server closed the room without ending its log."""
        stored = self._stored
        last = next((body for seq, _, body in stored.log[-1:] if seq == stored.next_seq - 1), None)
        if stored.code or last is None or last.startswith(_CLOSING):
            return None
        return f"a server set it aside, and {self._broken or 'its log replays now'}"

    def faults(self) -> Iterator[str]:
        """Each goes on from the room's name."""
        if self._broken and not self.set_aside:
            yield f": {self._broken}"
        if self._room:
            if self._stored.seated != (set(self._room.seating.players) if self._stored.code else set()):
                yield ": those stored as seated are not those whom its log seats"
            for match_id in self._logged.keys() - {match.id for match in self.matches}:
                yield f", match {match_id}: it is in the log, but is not stored"
        for match in self.matches:
            yield from (f", match {match.id}{fault}" for fault in self._faults_in(match))

    def _replay(self) -> Room:
        log, seq = self._stored.log, 0
        if [number for number, *_ in log] != list(range(self._stored.next_seq)):
            raise _BrokenLog(
                f"its log has {len(log)} entries, which are not 0 to {self._stored.next_seq - 1}"
            )
        try:
            opened = e.decode(log[0][2])
            assert isinstance(opened, e.Opened)
            room = Room(opened)
            for seq, at, body in log[1:]:  # noqa: B007
                self._apply(room, e.decode(body), at)
        except Exception as error:
            # The error's own words could name tiles.
            raise _BrokenLog(f"its log does not replay at entry {seq} ({type(error).__name__})") from None
        return room

    def _apply(self, room: Room, entry: e.Entry, at: int) -> None:
        was_in_match, hand_ended = room.in_match, isinstance(entry, e.Scored)
        room.apply(entry, at)
        if (hand_ended or (was_in_match and not room.in_match)) and (
            update := match_update(room, hand_ended)
        ):
            logged = self._logged.setdefault(update.id, _Logged())
            logged.summary = update.summary
            logged.records.update([update.new_hand] if update.new_hand else [])

    def _faults_in(self, match: StoredMatch) -> Iterator[str]:
        try:
            summary = msgspec.json.decode(match.summary, type=Summary)
        except msgspec.DecodeError as error:
            yield f": its summary cannot be read: {error}"
            return
        yield from _faults_in_sheet(match, summary)
        logged = self._logged.get(match.id) if self._room else None
        if self._room and not logged:
            yield ": it is stored, but is not in the log"
        if logged and (differing := _differences_from_log(summary, logged.summary)):
            yield f": its summary differs from the log in {differing}"
        for number, text in match.records.items():
            if fault := _fault_in_hand(number, text, summary, logged):
                yield f", hand {number}: {fault}"


def _faults_in_sheet(match: StoredMatch, summary: Summary) -> Iterator[str]:
    if list(match.records) != list(range(1, len(summary.lines) + 1)):
        yield f": its score sheet has {len(summary.lines)} hands, but those stored are {list(match.records)}"
    if summary.totals != [
        sum(column) for column in zip(*(line.deltas for line in summary.lines), strict=False)
    ]:
        yield ": its total scores are not the sums of its hands' scores"
    if match.listed_for != {(player, summary.started_at) for player in summary.player_ids}:
        yield ": it is not in the history of just those who played it"


def _fault_in_hand(number: int, text: str, summary: Summary, logged: _Logged | None) -> str | None:
    try:
        record = record_from(json.loads(text))
    except (ValueError, RecursionError) as error:
        return f"its record cannot be read: {error}"
    if fault := fault_in(record):
        return f"its record fails the check of its shuffle and moves: {fault.removeprefix('line 1, ')}"
    if logged is None:
        return _fault_in_score(record, number, summary)
    differing = _differences(json.dumps(with_all_options(record.keys)), logged.records.get(number, "{}"))
    return f"its record differs from the log in {differing}" if differing else None


def _fault_in_score(record: Record, number: int, summary: Summary) -> str | None:
    """For a hand with no log to compare it with."""
    result = replay(record).hand.result
    agrees = result and [result.deltas] == [line.deltas for line in summary.lines[number - 1 : number]]
    return None if agrees else "its moves do not give the scores on the sheet"


def _differences_from_log(summary: Summary, logged: str) -> str:
    if summary.room is None:  # An earlier release stored it, and kept less.
        lesser = replace(msgspec.json.decode(logged, type=Summary), room=None, auto=[])
        logged = msgspec.json.encode(lesser).decode()
    return _differences(msgspec.json.encode(summary), logged)


def _differences(one: str | bytes, other: str) -> str:
    """The keys in which two JSON objects differ."""
    first, second = json.loads(one), json.loads(other)
    return ", ".join(key for key in first | second if first.get(key) != second.get(key))
