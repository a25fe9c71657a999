"""Queries on the devices that came to an account with no recovery code."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, insert, select

from paiyou.store.schema.identity import arrivals

Way: TypeAlias = Literal["device", "owner", "link", "operator"]
"""What let it in: a confirmation on the player's own device or by a circle's owner, or a one-time link."""


class DeviceArrival(NamedTuple):
    id: str
    player_id: str
    generation: int
    at: int
    label: str
    way: Way
    helper_id: str | None


def add(connection: Connection, arrival: DeviceArrival) -> None:
    connection.execute(insert(arrivals), arrival._asdict())


def of_player(connection: Connection, player_id: str, since: int = 0) -> list[DeviceArrival]:
    """The earliest first."""
    query = select(arrivals).filter_by(player_id=player_id).where(arrivals.c.at >= since)
    return [DeviceArrival(*row) for row in connection.execute(query.order_by(arrivals.c.generation))]


def since(connection: Connection, time: int) -> list[DeviceArrival]:
    return [DeviceArrival(*row) for row in connection.execute(select(arrivals).where(arrivals.c.at >= time))]


def forget_from(connection: Connection, player_id: str, generation: int) -> None:
    later = arrivals.c.generation >= generation
    connection.execute(delete(arrivals).filter_by(player_id=player_id).where(later))


def forget_before(connection: Connection, time: int) -> None:
    connection.execute(delete(arrivals).where(arrivals.c.at < time))
