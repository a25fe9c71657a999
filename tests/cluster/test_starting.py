import asyncio

import psycopg
import pytest
from sqlalchemy import create_engine

from paiyou.store.upgrading import _UPGRADE_LOCK, REVISION, migrate
from tests.support.trial import until

WAITING = """SELECT count(*) FROM pg_stat_activity
             WHERE datname = current_database() AND wait_event = 'advisory'"""


def make_first_schema(url):
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        migrate(connection, "0001")
        connection.exec_driver_sql("INSERT INTO players VALUES ('old', 'Granny', 3, NULL, 0)")
    engine.dispose()


@pytest.mark.parametrize("old_names", [[], ["Granny"]], ids=["empty", "first schema"])
async def test_two_servers_start_at_once(trial, postgres, old_names):
    url = postgres.new_database()
    if old_names:
        make_first_schema(url)
    with psycopg.connect(url, autocommit=True) as database:
        # Both are held at the door, so that they truly race.
        database.execute("SELECT pg_advisory_lock(%s)", [_UPGRADE_LOCK])
        starting = asyncio.create_task(trial.two_servers(url))
        await until(lambda: database.execute(WAITING).fetchone() == (2,) or starting.done())
        database.execute("SELECT pg_advisory_unlock_all()")
        for server in await starting:
            await (await trial.guest(server, "New")).create()
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [(REVISION,)]
        names = [name for (name,) in database.execute("SELECT name FROM players ORDER BY created_at")]
    assert names == [*old_names, "New", "New"]
    await trial.audit()
