from paiyou.hosting.backups.restoring import restore
from paiyou.hosting.backups.saving import back_up
from paiyou.players import devices, invitations
from paiyou.store.database import Database
from tests.support.club import Club


async def test_a_restore_brings_back_no_signed_out_device_and_no_replaced_invitation(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "backup.db"
    club = Club(Database(folder))
    (ann, old), (bo, bos) = await club.accounts.create("Ann"), await club.accounts.create("Bo")
    await club.database.write(invitations.current)
    back_up(folder, file, force=True)
    _, new = await club.accounts.recover(await club.accounts.replace_recovery_code(ann, old))
    await club.database.write(devices.sign_out, ann.id, new, None)
    invitation = await club.database.write(invitations.replace, "admin")
    await club.database.close()

    for _ in range(2):
        restore(file, folder, force=True)
        club = Club(Database(folder))
        found = [await club.accounts.find(token) for token in (old, new, bos)]
        assert await club.database.write(invitations.current) == invitation
        await club.database.close()
        assert found == [None, ann._replace(has_recovery_code=True), bo]
