import asyncio

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from paiyou.refusal import Refusal
from paiyou.store import logs
from paiyou.store.schema import metadata
from paiyou.store.upgrading import REVISION, migrate


async def new_room(database, code):
    await database.write(logs.create_room, code, logs.Append(0, ["first"]))
    return (await database.write(logs.take_over, code))[0]


def test_the_migrations_build_the_schema_that_a_new_database_gets():
    with create_engine("sqlite://").begin() as connection:
        migrate(connection)
        context = MigrationContext.configure(connection)
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], REVISION)


async def test_commits_are_durable(database):
    query, durable = ("show synchronous_commit", "on") if database.is_shared else ("pragma synchronous", 2)
    assert await database.write(lambda each: each.exec_driver_sql(query).scalar()) == durable


async def test_a_stale_append_fails_alone_in_its_batch(database):
    ousted, other = await new_room(database, "111111"), await new_room(database, "222222")
    owner, _ = await database.write(logs.take_over, "111111")
    appends = [(other, "a"), (ousted, "b"), (owner, "c"), (owner, "again")]
    writes = (database.write(logs.append, lease, logs.Append(1, [body])) for lease, body in appends)
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(outcome, Refusal) for outcome in outcomes] == [False, True, False, True]
    assert (await database.write(logs.take_over, "111111"))[1] == [(0, "first"), (1, "c")]


async def test_a_code_is_free_again_once_its_room_has_closed(database):
    lease = await new_room(database, "111111")
    assert not await database.write(logs.create_room, "111111", logs.Append(0, ["twin"]))
    await database.write(logs.append, lease, logs.Append(1, ["last"], closes=True))
    assert await database.write(logs.create_room, "111111", logs.Append(0, ["heir"]))
