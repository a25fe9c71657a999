from paiyou.hosting.backups.copies import disposing
from paiyou.players import voices
from paiyou.store import accounts, recordings
from paiyou.store.engines import open_engine
from tests.support.club import Club, refusal
from tests.support.data_commands import done


async def test_recordings_are_erased_with_the_account_and_none_can_follow(database):
    club = Club(database)
    (ann, _), (bo, _) = await club.accounts.create("Ann"), await club.accounts.create("Bo")
    for player in (ann, bo):
        assert (await database.write(voices.record, player.id, "pung", bytes(range(256)))).voice
    assert (await club.accounts.delete(ann)).voice == ""
    assert await refusal(database.write(voices.record, ann.id, "win", b"late")) == "no_account"
    assert await database.read(recordings.of_player, ann.id) == {}
    assert await database.read(recordings.of_player, bo.id) == {"pung": bytes(range(256))}
    assert await database.read(recordings.sizes, bo.id) == {"pung": 256}
    assert await database.read(recordings.at_table_of, bo.id, "unknown") == {}


async def test_a_voice_has_a_limited_number_of_words(database, monkeypatch):
    monkeypatch.setattr(voices, "MAX_WORDS", 2)
    ann, _ = await Club(database).accounts.create("Ann")
    for word in ("pung", "kong", "pung"):
        await database.write(voices.record, ann.id, word, b"x")
    assert await refusal(database.write(voices.record, ann.id, "win", b"x")) == "too_large"


async def test_recordings_survive_a_backup_and_a_restore_into_postgresql(database, place, postgres, tmp_path):
    ann, _ = await Club(database).accounts.create("Ann")
    ann = await database.write(voices.record, ann.id, "pung", bytes(range(256)))
    file, url = tmp_path / "backup.db", postgres.new_database()
    done("backup", file, "--database" if isinstance(place, str) else "--data", place)
    done("restore", file, "--database", url)
    with disposing(open_engine(url)) as engine, engine.connect() as connection:
        assert accounts.by_id(connection, ann.id).voice == ann.voice
        assert recordings.of_player(connection, ann.id) == {"pung": bytes(range(256))}
