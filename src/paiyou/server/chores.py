"""What a server does by the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from paiyou.identity import requests
from paiyou.live.alarms import Pace
from paiyou.refusal import Refusal
from paiyou.server.context import Services
from paiyou.server.garbage import GarbageCollector
from paiyou.server.socket.nudges import Nudges

_SWEEPS_A_DAY = 144
_SWEEPS_AN_HOUR = 12
_CIRCLES_SECONDS = 0.5
_PRIZES_SECONDS = 5
_BACKUP_SECONDS = 30
_MEMORY_SECONDS = 10
_EXPIRY_SECONDS = 600

log = logging.getLogger(__name__)


def start_chores(server: Services, pace: Pace) -> list[asyncio.Task[None]]:
    collector = GarbageCollector(server.limits.sockets.total)

    async def tidy_memory() -> None:
        server.throttle.forget_idle_callers()
        collector.collect_if_needed()

    async def forget_expired_sign_ins() -> None:
        await server.database.write(requests.forget_expired)

    chores = [
        (server.lobby.note_uptime, pace.heartbeat / 2000),
        (server.lobby.close_forgotten_rooms, pace.close / _SWEEPS_A_DAY / 1000),
        (server.socket_pool.heartbeat, 1),
        (server.sign_outs.check_changed_players, 1),
        (server.circles.keep_up, _CIRCLES_SECONDS),
        (server.circles.close_abandoned_tables, pace.abandoned / _SWEEPS_AN_HOUR / 1000),
        (Nudges(server.database, server.sign_outs).send_new, 1),
        (forget_expired_sign_ins, _EXPIRY_SECONDS),
        (tidy_memory, _MEMORY_SECONDS),
        (server.rewards.pay_prizes, _PRIZES_SECONDS),
    ]
    if server.database.is_shared:
        chores.append((server.fleet.keep_up, 1))
    if server.config.scheduled_backups:
        chores.append((server.backups.back_up_if_due, _BACKUP_SECONDS))
    return [asyncio.create_task(_repeat(*each)) for each in chores]


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await chore()
        except Refusal:
            pass  # The database is away, and has said so in the log.
        except Exception:
            log.exception("A chore failed", extra={"chore": chore.__name__})
        await asyncio.sleep(seconds)
