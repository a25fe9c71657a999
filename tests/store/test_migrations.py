from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from paiyou.store.engines import open_engine, writing
from paiyou.store.schema import metadata
from paiyou.store.upgrading import REVISION, migrate


def test_the_migrations_build_the_schema_that_a_new_database_gets(place):
    engine = open_engine(place)
    with writing(engine) as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        migrate(connection)
        context = MigrationContext.configure(connection)
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], REVISION)
    engine.dispose()
