"""A circle itself: its founding, its name, its link and its end."""

import secrets

from sqlalchemy import Connection

from paiyou.circles.access import OWNER, begin_change
from paiyou.circles.members import check_space_for_another_circle
from paiyou.clock import now_ms
from paiyou.players.codes import hashed
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.protocol.circle_forms import CircleChange
from paiyou.refusal import Refusal
from paiyou.store import accounts, circle_tables, circles
from paiyou.store.circles import Circle, Membership


def new_id(player_id: str, key: str | None) -> str:
    """The same for a repeat of a request, which then makes nothing new."""
    return hashed(f"circle {player_id} {key}")[:16] if key else secrets.token_hex(8)


def link(base_url: str, code: str) -> str:
    return f"{base_url}/c/{code}"


def found(connection: Connection, player_id: str, asked: CircleChange, key: str | None) -> str:
    """The new circle's id."""
    circle_id, name = new_id(player_id, key), _clean_name(asked.name or "")
    accounts.lock_existing(connection, player_id)
    if not circles.by_id(connection, circle_id):
        check_space_for_another_circle(connection, player_id)
        circles.add(connection, Circle(circle_id, name, _unused_code(connection), bool(asked.approval)))
        circles.save_membership(connection, Membership(circle_id, player_id, "owner", now_ms()))
    return circle_id


def change(connection: Connection, circle_id: str, player_id: str, asked: CircleChange) -> None:
    begin_change(connection, circle_id, player_id, OWNER)
    if asked.name is not None:
        circles.change(connection, circle_id, name=_clean_name(asked.name))
    if asked.approval is not None:
        circles.change(connection, circle_id, approval=asked.approval)


def replace_code(connection: Connection, circle_id: str, player_id: str) -> str:
    """The old link and code admit nobody any more. Those who came by them stay."""
    begin_change(connection, circle_id, player_id, OWNER)
    code = _unused_code(connection)
    circles.change(connection, circle_id, code=code)
    return code


def dissolve(connection: Connection, circle_id: str, player_id: str) -> None:
    begin_change(connection, circle_id, player_id, OWNER)
    if any(table.code for table in circle_tables.of_circle(connection, circle_id)):
        raise Refusal("table_in_use", "someone still sits at one of the circle's tables")
    circles.remove(connection, circle_id)


def _unused_code(connection: Connection) -> str:
    while circles.by_code(connection, code := str(10**9 + secrets.randbelow(9 * 10**9))):
        pass
    return code


def _clean_name(name: str) -> str:
    return clean_text(name, MAX_NAME, "bad_circle_name")
