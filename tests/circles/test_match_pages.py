from sqlalchemy import insert

from paiyou.store import circle_totals, circles
from paiyou.store.circle_totals import CircleMatchRow, Span
from paiyou.store.schema.play import matches, rooms


async def test_paging_skips_no_match_that_started_in_the_same_instant(database):
    def pages(connection):
        circles.add(connection, circles.Circle("ours", "Ours", "1", False))
        connection.execute(insert(rooms).values(id=1, epoch=0, next_seq=0, touched_at=0))
        for name, started_at in zip("abcde", (9, 5, 5, 5, 1), strict=True):
            connection.execute(insert(matches).values(id=name, room_id=1, summary=name))
            circle_totals.add_hand(
                connection, CircleMatchRow(name, "ours", "2027-01-31", "any", started_at), []
            )
        span = Span("ours", "2027-01-31", "2027-01-31")
        return [circle_totals.summaries_in(connection, span, after, 2) for after in (None, "d", "b")]

    assert await database.write(pages) == [["a", "d"], ["c", "b"], ["e"]]
