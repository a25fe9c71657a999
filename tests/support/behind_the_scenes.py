"""What an operator does behind the players' backs, straight in a running server's database."""

from contextlib import contextmanager

import msgspec

from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.rewards.plans import EventPlan
from paiyou.rewards.scheduling import create_event
from paiyou.store.engines import open_engine, writing
from tests.support.club import HOUR


@contextmanager
def database_of(server):
    engine = open_engine(server.data)
    with writing(engine) as connection:
        yield connection
    engine.dispose()


def schedule(server, kind, title, **more):
    """An event that runs for the next hour by the server's clock."""
    now = now_ms() + int(1000 * server.asked["clock_ahead"])
    plan = {"kind": kind, "title": title, "starts_at": now, "ends_at": now + HOUR, **more}
    with database_of(server) as connection:
        create_event(connection, msgspec.convert(plan, EventPlan), GAMES, now)
