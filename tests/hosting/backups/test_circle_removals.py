from paiyou.circles import founding, members
from paiyou.hosting.backups.restoring import restore
from paiyou.hosting.backups.saving import back_up
from paiyou.protocol.circle_forms import CircleChange, MemberChange
from paiyou.store import circles
from paiyou.store.database import Database
from tests.support.club import Club


async def test_a_restore_brings_back_no_removed_member_replaced_link_or_withdrawn_consent(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "backup.db"
    club = Club(Database(folder))
    write = club.database.write
    owner, removed, wary = [(await club.accounts.create(name))[0].id for name in ("Ann", "Bo", "Cy")]
    circle = await write(circles.by_id, await write(founding.found, owner, CircleChange("Ours"), None))
    for player in (removed, wary):
        await write(members.join, circle.code, player)
    back_up(folder, file, force=True)
    await write(members.remove, circle.id, owner, removed)
    await write(members.change, circle.id, wary, wary, MemberChange(owner_may_confirm=False))
    code = await write(founding.replace_code, circle.id, owner)
    expected = await write(circles.memberships_in, circle.id)
    await club.database.close()

    for _ in range(2):
        restore(file, folder, force=True)
        database = Database(folder)
        assert (await database.read(circles.by_id, circle.id)).code == code
        assert await database.read(circles.memberships_in, circle.id) == expected
        await database.close()
