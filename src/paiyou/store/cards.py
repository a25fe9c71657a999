"""Queries on room cards. Every change of a balance goes through `change`, and so into the ledger."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from paiyou.refusal import Refusal
from paiyou.store.engines import upsert
from paiyou.store.schema.cards import holds, ledger
from paiyou.store.schema.play import players, rooms

Reason: TypeAlias = Literal[
    "welcome", "held", "spent", "returned", "check_in", "task", "achievement", "challenge", "event", "grant"
]

MAX_BALANCE = 1_000_000

_BALANCE = select(players.c.cards).where(players.c.id == bindparam("player"))
_LOCK_BALANCE = _BALANCE.with_for_update(key_share=True)
_SET_BALANCE = update(players).where(players.c.id == bindparam("player"))
_END_HOLD = delete(holds).where(holds.c.room_id == bindparam("room")).returning(holds)


class Change(NamedTuple):
    id: int
    at: int
    amount: int
    balance: int
    reason: Reason
    detail: str


def balance_of(connection: Connection, player_id: str, *, lock: bool = False) -> int:
    """With `lock`, it cannot change until the transaction ends."""
    balance: int = connection.execute(_LOCK_BALANCE if lock else _BALANCE, {"player": player_id}).scalar_one()
    return balance


def held_by(connection: Connection, player_id: str) -> int:
    return int(connection.scalar(select(func.sum(holds.c.amount)).where(holds.c.player_id == player_id)) or 0)


def change(
    connection: Connection,
    player_id: str,
    amount: int,
    reason: Reason,
    occasion: str,
    at: int,
    detail: str = "",
) -> bool:
    """False, with nothing done, if the player has had a change for this reason and occasion."""
    before = balance_of(connection, player_id, lock=True)
    if reason != "returned":
        amount = min(amount, max(MAX_BALANCE - before, 0))
    if before + amount < 0:
        raise too_few(-amount)
    row = {"player_id": player_id, "at": at, "amount": amount, "balance": before + amount}
    record = upsert(connection, ledger).on_conflict_do_nothing().returning(ledger.c.id)
    if not connection.scalar(record, {**row, "reason": reason, "occasion": occasion, "detail": detail}):
        return False
    connection.execute(_SET_BALANCE, {"player": player_id, "cards": before + amount})
    return True


def changes_of(connection: Connection, player_id: str, before: int, limit: int) -> list[Change]:
    """A player's changes with ids below `before`, the newest first."""
    query = select(*ledger.c[Change._fields]).where(ledger.c.player_id == player_id, ledger.c.id < before)
    return [Change(*row) for row in connection.execute(query.order_by(ledger.c.id.desc()).limit(limit))]


def hold(connection: Connection, room_id: int, player_id: str, amount: int, at: int) -> None:
    """Set cards aside for a room's next match, unless some already are."""
    room = connection.execute(
        select(rooms).where(rooms.c.id == room_id).with_for_update(key_share=True)
    ).one()
    if not amount or not room.code or connection.scalar(select(holds.c.amount).filter_by(room_id=room_id)):
        return
    occasion = f"{room_id}:{room.next_seq}"
    if change(connection, player_id, -amount, "held", occasion, at, room.code):
        row = {"player_id": player_id, "amount": amount, "occasion": occasion, "room_code": room.code}
        connection.execute(insert(holds).values(room_id=room_id), row)


def end_hold(
    connection: Connection,
    room_id: int,
    reason: Literal["spent", "returned"],
    at: int,
    only_of: str | None = None,
) -> None:
    ending = _END_HOLD.where(holds.c.player_id == only_of) if only_of else _END_HOLD
    if held := connection.execute(ending, {"room": room_id}).first():
        amount = held.amount if reason == "returned" else 0
        change(connection, held.player_id, amount, reason, held.occasion, at, held.room_code)


def too_few(needed: int) -> Refusal:
    return Refusal("no_cards", f"this needs {needed} room cards: the daily check-in gives enough")
