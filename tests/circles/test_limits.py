import pytest

from paiyou.circles import founding, members, tables
from paiyou.protocol.circle_forms import CircleChange, NewCircleTable
from paiyou.protocol.settings import Settings
from paiyou.refusal import Refusal
from paiyou.store import accounts, circles


def count_until_refused(code, action):
    with pytest.raises(Refusal) as refused:
        for done in range(1000):
            action(done)
    assert refused.value.code == code
    return done


async def test_each_stated_limit_holds(database, monkeypatch):
    def check(connection):
        def player(name):
            accounts.add_player(connection, accounts.Account(name, name, 0), 0)
            return name

        def found(_):
            return founding.found(connection, "owner", CircleChange("Ours"), None)

        def open_table(is_way):
            tables.open_table(
                connection, circle.id, "owner", NewCircleTable(Settings("koudian"), "", is_way), None
            )

        circle = circles.by_id(connection, found(player("owner")))
        monkeypatch.setattr(members, "MAX_MEMBERS", 5)
        assert count_until_refused("too_many_circles", found) == 20 - 1
        assert (
            count_until_refused(
                "circle_full", lambda n: members.join(connection, circle.code, player(f"p{n}"))
            )
            == 5 - 1
        )
        assert count_until_refused("too_many_ways", lambda _: open_table(True)) == 10
        assert count_until_refused("too_many_tables", lambda _: open_table(False)) == 50

        tomorrow = tables.now_ms() + 25 * 3_600_000
        monkeypatch.setattr(tables, "now_ms", lambda: tomorrow)
        assert [each.is_way for each in tables.current(connection, circle.id)] == [True] * 10

    await database.write(check)
