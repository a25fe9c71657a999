from paiyou.hosting.backups import restoring
from tests.support.console import signed_in


async def test_an_operator_downloads_a_backup_of_this_moment_and_is_logged(serve, guest, place, tmp_path):
    server = serve(database=place if isinstance(place, str) else None)
    operator = await signed_in(await guest(server), "Ann")
    await guest(server, "Bo")
    async with operator.http.post(f"{server.url}/api/console/backup") as response:
        assert response.content_disposition.filename.startswith("paiyou-20")
        (tmp_path / "saved.db").write_bytes(await response.read())
    assert restoring.restore(tmp_path / "saved.db", tmp_path / "again", force=False).contents.players == 1
    latest = (await operator.call("GET", "/console/log"))["rows"][0]
    assert (latest["operator"], latest["action"]) == ("Ann", "download_backup")


async def test_a_download_that_cannot_be_made_names_the_cause(server, guest):
    operator = await signed_in(await guest(server))
    (server.data / "backups").touch()
    problem = await operator.call("POST", "/console/backup")
    assert (problem["error"], "is a file, not a folder" in problem["message"]) == ("backup_failed", True)
