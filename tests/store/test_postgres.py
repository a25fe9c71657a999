import asyncio

import psycopg
import pytest

from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.store import accounts
from paiyou.store.database import Database
from paiyou.store.engines import CannotOpen
from tests.support.postgres import free_port


def administer(postgres, *statements):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


async def stores_a_name(url):
    database = Database(url)
    account, _ = await Accounts(database, CardRules()).create("阿芳🀄")
    stored = await database.read(accounts.by_ids, [account.id])
    await database.close()
    return stored[account.id].name == "阿芳🀄"


async def test_a_sql_ascii_database_works_and_a_narrower_one_is_refused(postgres):
    for name in ("sql_ascii", "latin1"):
        administer(postgres, f"CREATE DATABASE {name} ENCODING '{name}' TEMPLATE template0")
    assert await stores_a_name(postgres.url("sql_ascii"))
    with pytest.raises(CannotOpen, match="its encoding is LATIN1"):
        Database(postgres.url("latin1"))


async def test_of_several_hosts_the_one_that_answers_is_used(postgres):
    url = postgres.new_database().replace("paiyou@", f"paiyou:a/b?%zz@127.0.0.1:{free_port()},")
    assert await stores_a_name(url)


async def test_the_owner_of_a_database_needs_no_other_right(postgres):
    administer(postgres, "CREATE ROLE plain LOGIN", "CREATE DATABASE owned OWNER plain")
    assert await stores_a_name(postgres.url("owned").replace("paiyou@", "plain@"))


async def test_a_server_is_unhealthy_while_its_database_is_read_only(postgres, serve, guest):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    server = serve(database=url)
    visitor = await guest(server)

    async def until_health_is(status):
        async with asyncio.timeout(60):
            while True:
                async with visitor.http.get(f"{server.url}/healthz") as response:
                    if response.status == status:
                        return
                await asyncio.sleep(0.2)

    administer(
        postgres,
        f"ALTER DATABASE {name} SET default_transaction_read_only = on",
        f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    await until_health_is(503)
    # Only a new connection sees this, as after a fail-over to another host.
    administer(postgres, f"ALTER DATABASE {name} RESET default_transaction_read_only")
    await until_health_is(200)
