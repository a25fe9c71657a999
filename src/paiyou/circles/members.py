"""Joining and leaving a circle, and what its owner and admins decide about a member."""

from sqlalchemy import Connection

from paiyou.circles.access import OWNER, begin_change, require_role
from paiyou.clock import now_ms
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.protocol.circle_forms import CircleInvitation, MemberChange
from paiyou.refusal import Refusal
from paiyou.store import accounts, circles
from paiyou.store.circles import MANAGER_ROLES, Circle, Membership, Role

MAX_MEMBERS = 500
MAX_APPLICANTS = 100
MAX_CIRCLES_A_PLAYER = 20


def invitation(connection: Connection, code: str, player_id: str) -> CircleInvitation:
    circle = _by_code(connection, code)
    known = circles.membership(connection, circle.id, player_id)
    if known and known.is_member:
        return CircleInvitation(circle.name, "member", circle.id)
    return CircleInvitation(
        circle.name, "applicant" if known and known.role == "applicant" else "outsider", None
    )


def join(connection: Connection, code: str, player_id: str) -> CircleInvitation:
    """Someone who was removed or turned down still has the link, and so needs approval in any circle."""
    accounts.lock_existing(connection, player_id)
    circles.change(connection, _by_code(connection, code).id)
    circle = _by_code(connection, code)  # It may have been replaced while the lock was awaited.
    known = circles.membership(connection, circle.id, player_id) or Membership(
        circle.id, player_id, "left", 0
    )
    if known.role in ("left", "removed"):
        check_space_for_another_circle(connection, player_id)
        role: Role = "applicant" if circle.approval or known.role == "removed" else "member"
        _check_space(connection, circle.id, role)
        circles.save_membership(connection, known._replace(role=role, joined_at=now_ms()))
    return invitation(connection, code, player_id)


def change(connection: Connection, circle_id: str, by: str, player_id: str, asked: MemberChange) -> None:
    caller = begin_change(connection, circle_id, by)
    member = _member_or_applicant(connection, circle_id, player_id)
    if asked.owner_may_confirm is not None:
        if player_id != by:
            raise Refusal("not_yours", "only the member can choose that")
        member = member._replace(owner_may_confirm=asked.owner_may_confirm)
    if asked.family_name is not None:
        require_role(caller, MANAGER_ROLES)
        member = member._replace(
            family_name=asked.family_name and clean_text(asked.family_name, MAX_NAME, "bad_name")
        )
    if asked.same_as is not None:
        require_role(caller, OWNER)
        member = member._replace(
            same_as=_join_accounts(connection, member, asked.same_as) if asked.same_as else None
        )
    if asked.role not in (None, member.role):
        assert asked.role
        _give_role(connection, caller, member, asked.role)
        member = member._replace(role=asked.role)
    circles.save_membership(connection, member)


def remove(connection: Connection, circle_id: str, by: str, player_id: str) -> None:
    """Leave, remove a member, or turn an applicant down."""
    caller = begin_change(connection, circle_id, by)
    member = circles.membership(connection, circle_id, player_id)
    if player_id != by:
        require_role(caller, OWNER if member and member.role in MANAGER_ROLES else MANAGER_ROLES)
    if member and member.role == "owner":
        raise _owner_stays()
    if member:
        circles.save_membership(connection, member._replace(role="left" if player_id == by else "removed"))


def check_space_for_another_circle(connection: Connection, player_id: str) -> None:
    own = [
        each for each in circles.memberships_of(connection, player_id) if each.role not in ("left", "removed")
    ]
    if len(own) >= MAX_CIRCLES_A_PLAYER:
        raise Refusal("too_many_circles", f"a player can be in {MAX_CIRCLES_A_PLAYER} circles")


def _give_role(connection: Connection, caller: Membership, member: Membership, role: Role) -> None:
    require_role(caller, MANAGER_ROLES if member.role == "applicant" and role == "member" else OWNER)
    if member.role == "owner":
        raise _owner_stays()
    if member.role == "applicant":
        _check_space(connection, member.circle_id, role)
    if role == "owner":
        circles.save_membership(connection, caller._replace(role="admin"))


def _join_accounts(connection: Connection, member: Membership, other_id: str) -> str:
    """The account that now stands for them both, and for any that `member` stood for."""
    other = _member_or_applicant(connection, member.circle_id, other_id)
    main = other.same_as or other.player_id
    if main == member.player_id:
        raise Refusal("same_person", "these accounts already count as one person")
    for each in circles.memberships_in(connection, member.circle_id):
        if each.same_as == member.player_id:
            circles.save_membership(connection, each._replace(same_as=main))
    return main


def _check_space(connection: Connection, circle_id: str, role: Role) -> None:
    if circles.count_members(connection, circle_id) >= MAX_MEMBERS:
        raise Refusal("circle_full", f"a circle takes {MAX_MEMBERS} members")
    if role == "applicant" and circles.count_members(connection, circle_id, [role]) >= MAX_APPLICANTS:
        raise Refusal("circle_full", f"{MAX_APPLICANTS} people already wait for approval")


def _by_code(connection: Connection, code: str) -> Circle:
    if circle := circles.by_code(connection, code):
        return circle
    raise Refusal("no_circle", "no circle has this code: its link may have been replaced")


def _member_or_applicant(connection: Connection, circle_id: str, player_id: str) -> Membership:
    member = circles.membership(connection, circle_id, player_id)
    if not member or member.role in ("left", "removed"):
        raise Refusal("no_member", "that player is not in the circle")
    return member


def _owner_stays() -> Refusal:
    return Refusal("owner_stays", "hand the circle over to another member first")
