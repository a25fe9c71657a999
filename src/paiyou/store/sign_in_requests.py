"""Queries on new phones' requests to be signed in, and on who may confirm them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, union, update

from paiyou.store.circles import MEMBER_ROLES
from paiyou.store.schema.circles import members
from paiyou.store.schema.identity import namesakes, requests

_owners = members.alias("owners")
_OWNERS_AND_MEMBERS = (
    select(_owners.c.player_id.label("owner_id"), *members.c["player_id", "circle_id", "family_name"])
    .join_from(_owners, members, _owners.c.circle_id == members.c.circle_id)
    .where(_owners.c.role == "owner", members.c.role.in_(MEMBER_ROLES), members.c.owner_may_confirm)
)
_TRUST = _OWNERS_AND_MEMBERS.subquery()
"""Each circle's owner beside each member for whom she may confirm."""


class StoredRequest(NamedTuple):
    token_hash: str
    number: str
    name: str
    label: str
    circle_id: str | None
    made_at: int
    confirmed_as: str | None = None


class TrustingMember(NamedTuple):
    player_id: str
    circle_id: str
    family_name: str


def add(connection: Connection, request: StoredRequest, players: Collection[str]) -> None:
    connection.execute(insert(requests), request._asdict())
    for player_id in players:
        connection.execute(insert(namesakes), {"token_hash": request.token_hash, "player_id": player_id})


def by_token(connection: Connection, token_hash: str) -> StoredRequest | None:
    row = connection.execute(select(requests).filter_by(token_hash=token_hash)).first()
    return StoredRequest(*row) if row else None


def by_number(connection: Connection, number: str) -> StoredRequest | None:
    """It stays locked until the transaction ends."""
    query = select(requests).filter_by(number=number).order_by(requests.c.made_at).with_for_update()
    row = connection.execute(query).first()
    return StoredRequest(*row) if row else None


def namesakes_of(connection: Connection, token_hash: str) -> set[str]:
    return set(connection.scalars(select(namesakes.c.player_id).filter_by(token_hash=token_hash)))


def confirm(connection: Connection, token_hash: str, player_id: str) -> None:
    connection.execute(update(requests).filter_by(token_hash=token_hash).values(confirmed_as=player_id))


def trusting(connection: Connection, owner_id: str) -> list[TrustingMember]:
    """The members for whom a player may confirm, as the owner of their circle."""
    query = select(*_TRUST.c[TrustingMember._fields]).where(_TRUST.c.owner_id == owner_id)
    return [TrustingMember(*row) for row in connection.execute(query)]


def waiting_for(connection: Connection, player_id: str, since: int, limit: int) -> list[StoredRequest]:
    """The unconfirmed requests that a player is asked about, the newest first."""
    trusted = select(_TRUST.c.player_id).where(_TRUST.c.owner_id == player_id)
    named = select(namesakes.c.token_hash).where(
        (namesakes.c.player_id == player_id) | namesakes.c.player_id.in_(trusted)
    )
    owned = select(members.c.circle_id).filter_by(player_id=player_id, role="owner")
    query = select(requests).where(
        requests.c.made_at >= since,
        requests.c.confirmed_as.is_(None),
        requests.c.token_hash.in_(named) | requests.c.circle_id.in_(owned),
    )
    rows = connection.execute(query.order_by(requests.c.made_at.desc()).limit(limit))
    return [StoredRequest(*row) for row in rows]


def asked_since(connection: Connection, time: int) -> set[tuple[str, str]]:
    """Each player who is asked about a request made since then, with that request's `token_hash`."""
    key, is_new = requests.c.token_hash, requests.c.made_at >= time
    named = requests.join(namesakes)
    asked = union(
        select(namesakes.c.player_id, key).select_from(named).where(is_new),
        select(_TRUST.c.owner_id, key)
        .select_from(named.join(_TRUST, _TRUST.c.player_id == namesakes.c.player_id))
        .where(is_new),
        select(members.c.player_id, key)
        .join_from(requests, members, members.c.circle_id == requests.c.circle_id)
        .where(is_new, members.c.role == "owner"),
    )
    return {(player_id, token_hash) for player_id, token_hash in connection.execute(asked)}


def forget_player(connection: Connection, player_id: str) -> None:
    """With the requests that bear the player's name."""
    named = select(namesakes.c.token_hash).filter_by(player_id=player_id)
    own = requests.c.token_hash.in_(named) | (requests.c.confirmed_as == player_id)
    forget(connection, connection.scalars(select(requests.c.token_hash).where(own)).all())


def forget_before(connection: Connection, time: int) -> None:
    old = requests.c.made_at < time
    connection.execute(
        delete(namesakes).where(namesakes.c.token_hash.in_(select(requests.c.token_hash).where(old)))
    )
    connection.execute(delete(requests).where(old))


def forget(connection: Connection, token_hashes: Collection[str]) -> None:
    for table in (namesakes, requests):
        connection.execute(delete(table).where(table.c.token_hash.in_(token_hashes)))
