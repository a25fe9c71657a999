"""Lets a device in with no recovery code, tells the account's older devices, and lets them undo it."""

import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players import devices, seniority
from paiyou.players.codes import hashed
from paiyou.store import accounts
from paiyou.store import arrivals as stored
from paiyou.store import devices as stored_devices
from paiyou.store.arrivals import DeviceArrival, Way

TOLD_FOR = 30 * 86_400_000


def let_in(
    connection: Connection,
    player_id: str,
    token_hash: str,
    label: str,
    way: Way,
    helper_id: str | None = None,
) -> None:
    """For a player whose row is locked."""
    earlier = [each.generation for each in stored.of_player(connection, player_id)]
    generation = 1 + max([0, *earlier, *seniority.all_generations(connection, player_id)])
    arrival = DeviceArrival(secrets.token_hex(8), player_id, generation, now_ms(), label, way, helper_id)
    stored.add(connection, arrival)
    devices.add_another(connection, player_id, token_hash, label, generation)


def told_to(connection: Connection, player_id: str, token: str) -> list[DeviceArrival]:
    """Those that came after this device."""
    own = stored_devices.generation_of(connection, hashed(token))
    recent = stored.of_player(connection, player_id, now_ms() - TOLD_FOR)
    return [each for each in recent if own is not None and each.generation > own]


def undo(connection: Connection, player_id: str, token: str, arrival_id: str) -> None:
    """Whatever came later goes too, since the device may have let it in. A repeat does nothing."""
    seniority.generation_of(connection, player_id, token)
    for arrival in told_to(connection, player_id, token):
        if arrival.id == arrival_id:
            shut_out(connection, player_id, arrival.generation)


def shut_out(connection: Connection, player_id: str, first_generation: int = 0) -> None:
    """Void the devices and the recovery code of a generation and all later ones."""
    generations, now = stored_devices.generations(connection, player_id), now_ms()
    ids = [device for device, generation in generations.items() if generation >= first_generation]
    stored_devices.sign_out(connection, player_id, ids, now)
    of_code = accounts.recovery_generation(connection, player_id)
    if of_code is not None and of_code >= first_generation:
        accounts.set_recovery(connection, player_id, None, 0, now)
    stored.forget_from(connection, player_id, first_generation)
