"""The names by which a family knows its players."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection

from paiyou.history.profiles import told_apart
from paiyou.protocol.messages import Profile
from paiyou.rooms.seating import Identity
from paiyou.store import accounts, circles
from paiyou.store.accounts import Account
from paiyou.store.circles import Membership


def family_names(memberships: Collection[Membership]) -> dict[str, str]:
    """By player, for those who have one. A person's second account goes by the name of the first."""
    given = {each.player_id: each.family_name for each in memberships}
    names = {each.player_id: each.family_name or given.get(each.same_as or "") for each in memberships}
    return {player: name for player, name in names.items() if name}


def names_in(connection: Connection, circle_id: str) -> dict[str, str]:
    return family_names(circles.memberships_in(connection, circle_id))


def renamed(known: Mapping[str, Account], names: Mapping[str, str]) -> Mapping[str, Account]:
    if not names:
        return known
    # A deleted account stays nameless.
    return {key: each._replace(name=each.name and names.get(key, each.name)) for key, each in known.items()}


def accounts_in(connection: Connection, circle_id: str, ids: Iterable[str]) -> Mapping[str, Account]:
    return renamed(accounts.by_ids(connection, set(ids)), names_in(connection, circle_id))


def profiles_of(players: Collection[str], known: Mapping[str, Account]) -> dict[str, Profile]:
    """Those whose names look alike are numbered."""
    return dict(zip(players, told_apart(map(Identity, players), known).values(), strict=True))
