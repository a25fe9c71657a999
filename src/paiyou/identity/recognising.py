"""Who a newcomer may be, from the name that she gives and the link that she came by."""

from typing import NamedTuple

from sqlalchemy import Connection

from paiyou.circles.names import accounts_in
from paiyou.history.profiles import look_of, told_apart
from paiyou.refusal import Refusal
from paiyou.rooms.seating import Identity
from paiyou.store import accounts, acquaintances, circles, overview


class Recognition(NamedTuple):
    namesakes: set[str]
    circle_id: str | None
    """The circle whose owner could tell who she is, if nobody has the name."""


def recognise(connection: Connection, name: str, code: str, asker_id: str) -> Recognition:
    """`code` is a room's or a circle's. With none, the asker's own account stands for the link."""

    def having_the_name(names: list[tuple[str, str]]) -> set[str]:
        return {player for player, known_as in names if look_of(known_as) == look_of(name)} - {asker_id}

    if circle := circles.by_code(connection, code):
        members = acquaintances.names_in_circles(connection, [circle.id])
        return Recognition(having_the_name(members), circle.id)
    if code:
        if not overview.is_open(connection, code):
            raise Refusal("not_found", "no open room and no circle has this code")
        company = acquaintances.seated_in(connection, code)
        circle_id = acquaintances.circle_of_room(connection, code)
    elif asker_id:
        joined = [each.circle_id for each in circles.memberships_of(connection, asker_id) if each.is_member]
        company, circle_id = [asker_id], joined[-1] if joined else None
    else:
        raise Refusal("bad_request", "with no account, give the `code` of a room or a circle")
    seated = having_the_name(_names_at_table(connection, company, circle_id))
    known = acquaintances.names_known_to(connection, company)
    known += acquaintances.names_in_circles(connection, [circle_id] if circle_id else [])
    return Recognition(seated or having_the_name(known), circle_id)


def _names_at_table(
    connection: Connection, players: list[str], circle_id: str | None
) -> list[tuple[str, str]]:
    """Each goes by 外婆, and also by 外婆② where the table has numbered her."""
    known = accounts_in(connection, circle_id, players) if circle_id else accounts.by_ids(connection, players)
    shown = told_apart(map(Identity, players), known)
    return [(each, name) for each in players for name in (known[each].name, shown[Identity(each)].name)]
