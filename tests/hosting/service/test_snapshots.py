import gzip

from sqlalchemy import MetaData, select, text

from paiyou.hosting.backups import restoring
from paiyou.hosting.backups.copies import disposing
from paiyou.hosting.service import snapshots
from paiyou.store.copying import revision_of
from paiyou.store.engines import engine_as_it_is, writing
from paiyou.store.sqlite import sqlite_engine
from tests.support.commands import ROOT


def rows_in(engine):
    with disposing(engine), engine.connect() as connection:
        schema = MetaData()
        schema.reflect(connection)
        return {
            name: sorted(map(repr, connection.execute(select(table))))
            for name, table in schema.tables.items()
        }


def test_migrated_data_is_put_back_in_its_earlier_schema(place, tmp_path):
    earlier = tmp_path / "earlier.db"
    earlier.write_bytes(gzip.decompress((ROOT / "tests/data/released/0001/paiyou.db.gz").read_bytes()))
    restoring.restore(earlier, place, force=True)
    snapshots.put_back(earlier, place)
    assert rows_in(engine_as_it_is(place)) == rows_in(sqlite_engine(earlier))
    with disposing(engine_as_it_is(place)) as engine, writing(engine) as connection:
        assert revision_of(connection) == "0001"
        new_room = "INSERT INTO rooms (epoch, next_seq, touched_at) VALUES (0, 0, 0) RETURNING id"
        last = connection.scalar(text("SELECT max(id) FROM rooms"))
        assert connection.scalar(text(new_room)) > last


def test_the_last_three_backups_before_upgrades_are_kept(tmp_path):
    (tmp_path / "paiyou.db").write_bytes(
        gzip.decompress((ROOT / "tests/data/released/0003/paiyou.db.gz").read_bytes())
    )
    (folder := tmp_path / "backups").mkdir()
    names = [f"before-setup-200{year}-01-01-000000.db" for year in range(4)] + ["mine.db"]
    for name in names:
        (folder / name).touch()
    taken = snapshots.take(tmp_path, folder)
    assert {file.name for file in folder.iterdir()} == {taken.name, *names[2:]}
