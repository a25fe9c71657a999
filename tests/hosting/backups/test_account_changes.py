from paiyou.clock import now_ms
from paiyou.hosting.backups.restoring import restore
from paiyou.hosting.backups.saving import back_up
from paiyou.players import arrivals, photos, sign_in_links, voices
from paiyou.store import accounts, recordings
from paiyou.store import photos as stored_photos
from paiyou.store.database import Database
from tests.support.club import Club, refusal


async def test_a_restore_undoes_no_ban_new_code_or_removal_and_revives_no_used_link(place, tmp_path):
    club, file = Club(Database(place)), tmp_path / "backup.db"
    write = club.database.write
    (ann, anns), (bo, bos), (cy, cys) = [await club.accounts.create(name) for name in ("Ann", "Bo", "Cy")]
    old_code = await club.accounts.replace_recovery_code(ann, anns)
    link, _ = await write(sign_in_links.issue_own, ann.id, anns)
    for each in (bo, cy):
        await write(photos.set_photo, each.id, b"picture")
        await write(voices.record, each.id, "win", b"sound")
    cy = await club.accounts.find(cys)
    back_up(place, file, force=True)

    new_code = await club.accounts.replace_recovery_code(ann, anns)
    _, browsers = await write(sign_in_links.use, link, "key", "", "")
    await write(accounts.set_banned, bo.id, True, now_ms())
    await write(stored_photos.remove, bo.id, now_ms())
    await write(voices.remove, bo.id)
    await club.accounts.change(cy, "Renamed", None)
    await club.database.close()

    for _ in range(2):
        restore(file, place, force=True)
        club = Club(Database(place))
        read, write = club.database.read, club.database.write
        assert await refusal(club.accounts.recover(old_code)) == "wrong_code"
        assert (await club.accounts.recover(new_code))[0].id == ann.id
        assert await refusal(write(sign_in_links.use, link, "another key", "", "")) == "dead_link"
        assert (await club.accounts.find(browsers)).id == ann.id
        assert len(await read(arrivals.told_to, ann.id, anns)) == 1
        assert await club.accounts.find(bos) == bo._replace(banned=True)
        assert await read(recordings.of_player, bo.id) == {}
        assert await club.accounts.find(cys) == cy
        await club.database.close()
