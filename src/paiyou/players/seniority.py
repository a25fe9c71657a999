"""Keeps a newly let-in device from shutting out those that could undo its coming.

An account's first device is of generation 0. Each device that comes in with no recovery code begins a new
generation. A recovery code is of the generation of the device that made it, and so is a device that uses it.
"""

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players.codes import hashed
from paiyou.refusal import Refusal
from paiyou.store import accounts, arrivals, devices
from paiyou.store.arrivals import DeviceArrival

NEW_FOR_DAYS = 7


def generation_of(connection: Connection, player_id: str, token: str) -> int:
    """Locks the account, and refuses a device that has been signed out since its request began."""
    accounts.lock_existing(connection, player_id)
    generation = devices.generation_of(connection, hashed(token))
    if generation is None:
        raise Refusal("no_account", "this device has been signed out")
    return generation


def all_generations(connection: Connection, player_id: str) -> list[int]:
    """Of the account's devices and its recovery code."""
    of_code = accounts.recovery_generation(connection, player_id)
    return [*devices.generations(connection, player_id).values(), *([] if of_code is None else [of_code])]


def recent_arrivals(connection: Connection, player_id: str) -> list[DeviceArrival]:
    return arrivals.of_player(connection, player_id, now_ms() - NEW_FOR_DAYS * 86_400_000)


def check_may_void(connection: Connection, player_id: str, own: int, voided: list[int]) -> None:
    """Refuse a device of generation `own` that would void devices or a code of those generations."""
    oldest = min(voided, default=own)
    if any(oldest < each.generation <= own for each in recent_arrivals(connection, player_id)):
        raise _too_new()


def check_may_destroy(connection: Connection, player_id: str, token: str) -> None:
    """For what an undo could not put right, such as deleting the account."""
    own = generation_of(connection, player_id, token)
    check_may_void(connection, player_id, own, all_generations(connection, player_id))


def check_may_vouch(connection: Connection, owner_id: str, own: int) -> None:
    """Or else one circle's owner could reach the members of another, through the account of its owner."""
    if any(each.way == "owner" and each.generation <= own for each in recent_arrivals(connection, owner_id)):
        raise _too_new()


def _too_new() -> Refusal:
    return Refusal("new_device", f"for its first {NEW_FOR_DAYS} days, only an older device can do that")
