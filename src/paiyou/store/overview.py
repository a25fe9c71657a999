"""Queries on all players and all open rooms, for the console."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, select, true, tuple_

from paiyou.store.schema.cards import ledger
from paiyou.store.schema.play import players, rooms, seats

Among: TypeAlias = Literal["all", "seated", "banned"]

_IS_OPEN = rooms.c.code.is_not(None)
_IS_NOT_DELETED = players.c.name != ""
_AMONG = {"all": true(), "seated": players.c.id.in_(select(seats.c.player_id)), "banned": players.c.banned}
_PLAYERS = (
    select(
        *players.c["id", "name", "avatar", "created_at", "cards", "banned", "photo"],
        rooms.c.code.label("room"),
    )
    .select_from(players.outerjoin(seats).outerjoin(rooms))
    .where(_IS_NOT_DELETED)
)


class OpenRoom(NamedTuple):
    id: int
    code: str
    touched_at: int


class ListedPlayer(Struct, frozen=True):
    id: str
    name: str
    avatar: int
    created_at: int
    cards: int
    banned: bool
    room: str | None
    photo: str | None


def count_open_rooms(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(_IS_OPEN)).scalar_one()


def is_open(connection: Connection, code: str) -> bool:
    return connection.scalar(select(rooms.c.id).filter_by(code=code)) is not None


def count_players(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(_IS_NOT_DELETED)).scalar_one()


def open_rooms(connection: Connection, search: str, before: int, limit: int) -> list[OpenRoom]:
    """The newest first. A search is for the start of a code, or for part of a seated player's nickname."""
    query = select(*rooms.c[OpenRoom._fields]).where(_IS_OPEN, rooms.c.id < before)
    if search:
        of_name = select(seats.c.room_id).join(players).where(_is_named(search))
        query = query.where(
            rooms.c.code.startswith(_as_code(search), autoescape=True) | rooms.c.id.in_(of_name)
        )
    return [OpenRoom(*row) for row in connection.execute(query.order_by(rooms.c.id.desc()).limit(limit))]


def players_found(
    connection: Connection, search: str, among: Among, before: str, limit: int
) -> list[ListedPlayer]:
    """The newest first, from after the player `before`. A search is for a nickname, an id or a room."""
    query, order = _PLAYERS.where(_AMONG[among]), players.c["created_at", "id"]
    if search:
        query = query.where(_is_named(search) | (players.c.id == search) | (rooms.c.code == _as_code(search)))
    if last := connection.execute(select(*order).where(players.c.id == before)).first():
        query = query.where(tuple_(*order) < tuple(last))
    rows = connection.execute(query.order_by(*(column.desc() for column in order)).limit(limit))
    return [ListedPlayer(**row._asdict()) for row in rows]


def player_by_id(connection: Connection, player_id: str) -> ListedPlayer | None:
    """The player's row stays locked until the transaction ends."""
    query = _PLAYERS.where(players.c.id == player_id).with_for_update(of=players, key_share=True)
    row = connection.execute(query).first()
    return ListedPlayer(**row._asdict()) if row else None


def grant_of(connection: Connection, player_id: str, occasion: str) -> tuple[int, int, str]:
    """Its amount, the balance that it left, and its note."""
    query = select(*ledger.c["amount", "balance", "detail"])
    row = connection.execute(query.filter_by(player_id=player_id, reason="grant", occasion=occasion)).one()
    return row.amount, row.balance, row.detail


def _is_named(search: str) -> ColumnElement[bool]:
    return players.c.name.icontains(search, autoescape=True)


def _as_code(search: str) -> str:
    """Screens show a code with a space in the middle."""
    return search.replace(" ", "")
