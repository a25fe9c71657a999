"""Who may do what in a circle."""

from collections.abc import Collection

from sqlalchemy import Connection

from paiyou.refusal import Refusal
from paiyou.store import circles
from paiyou.store.circles import MANAGER_ROLES, MEMBER_ROLES, Membership, Role

OWNER: tuple[Role, ...] = ("owner",)


def require_member(connection: Connection, circle_id: str, player_id: str) -> Membership:
    """An outsider cannot tell from the refusal whether the circle exists."""
    member = circles.membership(connection, circle_id, player_id)
    if not member or not member.is_member:
        raise Refusal("members_only", "only the members of its circle may see this")
    return member


def require_role(member: Membership, roles: Collection[Role]) -> None:
    if member.role in roles:
        return
    if roles == MANAGER_ROLES:
        raise Refusal("not_manager", "only the circle's owner and admins can do that")
    raise Refusal("not_owner", "only the circle's owner can do that")


def begin_change(
    connection: Connection, circle_id: str, player_id: str, roles: Collection[Role] = MEMBER_ROLES
) -> Membership:
    """Lock the circle, and only then see whether the player may change it."""
    circles.change(connection, circle_id)
    member = require_member(connection, circle_id, player_id)
    require_role(member, roles)
    return member
