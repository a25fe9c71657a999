"""A circle's tables. One that nobody sits at is only a row: its room is made for the first who sits down."""

import secrets

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from paiyou.circles.access import begin_change, require_member, require_role
from paiyou.circles.founding import new_id
from paiyou.clock import now_ms
from paiyou.games import rules_for
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.protocol.circle_forms import NewCircleTable
from paiyou.protocol.messages import Phase
from paiyou.protocol.settings import Settings, completed
from paiyou.refusal import Refusal
from paiyou.rooms.room import Room
from paiyou.rooms.seating import Identity, Sitter
from paiyou.store import circle_tables as stored
from paiyou.store import circles
from paiyou.store.circle_tables import StoredTable
from paiyou.store.circles import MANAGER_ROLES, MEMBER_ROLES

MAX_OPEN_TABLES = 50
MAX_WAYS = 10
_EMPTY_TABLE_LASTS = 24 * 3_600_000


class Outline(Struct, frozen=True):
    """What a circle's page shows of a room. A stored form, so fields may only be added."""

    seats: list[Identity | None]
    phase: Phase = "waiting"
    hand_number: int = 0
    held_seats: int = 0
    """How many seats a bot holds for whoever takes them."""


def settings_of(table: StoredTable) -> Settings:
    return msgspec.json.decode(table.settings, type=Settings)


def outline_of(table: StoredTable) -> Outline:
    if table.outline:
        return msgspec.json.decode(table.outline, type=Outline)
    settings = settings_of(table)
    return Outline([None] * rules_for(settings.rules, settings.options).setup.seats)


def outline_of_room(room: Room) -> Outline:
    seating = room.seating
    seats = [_occupant(sitter) if sitter else None for sitter in seating.places]
    return Outline(
        seats, room.phase, room.dealt.number if room.dealt else 0, len(seating.free) - seating.empty
    )


def players_at(table: StoredTable) -> list[str]:
    return [who.player for who in outline_of(table).seats if who and who.player]


def current(connection: Connection, circle_id: str) -> list[StoredTable]:
    return [table for table in stored.of_circle(connection, circle_id) if not _has_lapsed(table)]


def find(connection: Connection, circle_id: str, player_id: str, table_id: str) -> StoredTable:
    require_member(connection, circle_id, player_id)
    for table in stored.of_circle(connection, circle_id):
        if table.id == table_id:
            return table
    raise Refusal("no_table", "the circle no longer has this table")


def open_table(
    connection: Connection, circle_id: str, player_id: str, asked: NewCircleTable, key: str | None
) -> str:
    """The id of a new table that nobody sits at yet."""
    begin_change(connection, circle_id, player_id, MANAGER_ROLES if asked.is_way else MEMBER_ROLES)
    table_id, tables = (
        new_id(player_id, key and f"{circle_id} {key}"),
        stored.of_circle(connection, circle_id),
    )
    if any(table.id == table_id for table in tables):
        return table_id
    if asked.settings.practice or asked.settings.listed:
        raise Refusal("bad_request", "a circle's table is neither for practice nor listed under Nearby")
    name, settings = asked.name and clean_text(asked.name, MAX_NAME, "bad_name"), completed(asked.settings)
    _check_space(connection, circle_id, is_way=asked.is_way)
    for table in filter(_has_lapsed, tables):
        stored.remove(connection, table.id)
    opener, text = None if asked.is_way else player_id, _text(replace(settings, circle=circle_id))
    stored.add(connection, StoredTable(table_id, circle_id, name, text, now_ms(), asked.is_way, opener))
    return table_id


def withdraw(connection: Connection, circle_id: str, player_id: str, table_id: str) -> None:
    """Remove an empty table. If it stands for a saved way of playing, that is removed too."""
    caller = begin_change(connection, circle_id, player_id)
    table = find(connection, circle_id, player_id, table_id)
    if table.opened_by != player_id:
        require_role(caller, MANAGER_ROLES)
    if table.room_id:
        raise Refusal("table_in_use", "someone sits at this table")
    stored.remove(connection, table_id)


def give_room(connection: Connection, circle_id: str, player_id: str, table_id: str, code: str) -> None:
    """In the transaction that makes the room for its first player."""
    begin_change(connection, circle_id, player_id)
    table = find(connection, circle_id, player_id, table_id)
    if table.room_id:
        raise Refusal("table_in_use", "someone has just sat down at this table")
    if table.is_way:
        _check_space(connection, circle_id, is_way=False)
        stored.add(connection, table._replace(id=secrets.token_hex(8)))
        stored.change(connection, table_id, opened_at=now_ms())
    outline = Outline([Identity(player_id), *outline_of(table).seats[1:]])
    stored.give_room(connection, table_id, code, _text(outline))


def follow_room(connection: Connection, room_id: int, outline: Outline, *, keeps_table: bool = False) -> None:
    """With `keeps_table`, a table that was opened for others outlasts its room."""
    table = stored.of_room(connection, room_id)
    if not table:
        return
    circles.change(connection, table.circle_id)
    if outline.phase != "closed":
        stored.change(connection, table.id, outline=_text(outline))
    elif keeps_table and table.opened_by:
        stored.change(connection, table.id, room_id=None, outline=None)
    else:
        stored.remove(connection, table.id)


def _check_space(connection: Connection, circle_id: str, *, is_way: bool) -> None:
    alike = sum(table.is_way == is_way for table in current(connection, circle_id))
    if is_way and alike >= MAX_WAYS:
        raise Refusal("too_many_ways", f"a circle saves {MAX_WAYS} ways of playing")
    if alike >= MAX_OPEN_TABLES:
        raise Refusal("too_many_tables", f"a circle has at most {MAX_OPEN_TABLES} open tables")


def _occupant(sitter: Sitter) -> Identity:
    """Someone who has taken over from a bot shows at once, though they play from the next deal."""
    return Identity(sitter.person) if sitter.person else sitter.who


def _has_lapsed(table: StoredTable) -> bool:
    return not (table.is_way or table.room_id) and table.opened_at < now_ms() - _EMPTY_TABLE_LASTS


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
