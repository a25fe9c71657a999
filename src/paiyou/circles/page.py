"""What a circle's page shows, read from the database alone."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy import Connection

from paiyou.circles import tables
from paiyou.circles.founding import link
from paiyou.circles.names import family_names, profiles_of, renamed
from paiyou.history.profiles import profile_of
from paiyou.protocol.circle_forms import CircleMember, CircleSeat, CircleTable, OwnCircle
from paiyou.protocol.messages import Profile
from paiyou.rooms.seating import Identity
from paiyou.store import accounts, circles
from paiyou.store.accounts import Account
from paiyou.store.circle_tables import StoredTable
from paiyou.store.circles import Circle, Membership


@dataclass(frozen=True)
class CircleState:
    circle: Circle
    members: dict[str, CircleMember]
    applicants: list[CircleMember]
    tables: list[CircleTable]
    accounts: Mapping[str, Account]
    """Of all whom it shows, under their own nicknames."""
    family_names: dict[str, str]


def read_state(connection: Connection, circle_id: str) -> CircleState | None:
    # The version is read first, so the rest is never older than it says.
    circle = circles.by_id(connection, circle_id)
    if not circle:
        return None
    everyone, stored = circles.memberships_in(connection, circle_id), tables.current(connection, circle_id)
    members = [each for each in everyone if each.is_member]
    applicants = [each for each in everyone if each.role == "applicant"]
    seated = {player for table in stored for player in tables.players_at(table)}
    own = accounts.by_ids(connection, seated | {each.player_id for each in (*members, *applicants)})
    names = family_names(everyone)
    known = renamed(own, names)
    # An applicant is left out, or a stranger could change how a member is shown.
    profiles = profiles_of(seated | {each.player_id for each in members}, known)

    def shown(member: Membership) -> CircleMember:
        player = member.player_id
        return CircleMember(
            player,
            profiles.get(player) or profile_of(Identity(player), known),
            member.role if member.role in ("owner", "admin") else "member",
            member.family_name,
            own[player].name if player in names else "",
            member.same_as,
            member.owner_may_confirm,
        )

    return CircleState(
        circle,
        {member.player_id: shown(member) for member in members},
        [shown(applicant) for applicant in applicants],
        sorted((_table(table, profiles) for table in stored), key=_place_on_page),
        own,
        names,
    )


def circles_of(connection: Connection, player_id: str, base_url: str) -> list[OwnCircle]:
    found = []
    for member in circles.memberships_of(connection, player_id):
        if member.is_member and (circle := circles.by_id(connection, member.circle_id)):
            seated = sum(len(tables.players_at(table)) for table in tables.current(connection, circle.id))
            address, trusts = link(base_url, circle.code), member.owner_may_confirm and member.role != "owner"
            found.append(OwnCircle(circle.id, circle.name, circle.code, address, seated, trusts))
    return found


def _table(table: StoredTable, profiles: Mapping[str, Profile]) -> CircleTable:
    outline, settings = tables.outline_of(table), tables.settings_of(table)
    seats = [
        CircleSeat(who.player, profiles[who.player] if who.player else profile_of(who, {})) if who else None
        for who in outline.seats
    ]
    # Its players may have chosen to start with fewer.
    settings = replace(settings, options=settings.options | {"seats": len(seats)})
    return CircleTable(
        table.id,
        table.name,
        settings,
        table.is_way,
        table.opened_by,
        table.code,
        outline.phase,
        outline.hand_number,
        seats,
        seats.count(None) + outline.held_seats,
    )


def _place_on_page(table: CircleTable) -> tuple[int, int]:
    """Those that lack the fewest players, then the empty ones, and last those with no seat to offer."""
    if not table.free_seats:
        return 2, 0
    return (0, table.free_seats) if table.code else (1, table.is_way)
