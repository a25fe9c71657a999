import io

from PIL import ExifTags, Image

from paiyou.players.photos import MAX_PHOTO_BYTES
from tests.support.circle import found
from tests.support.console import signed_in
from tests.support.new_phones import picture


async def upload(client, file):
    """The photo's hash, or the refusal's code."""
    answer = await client.call("PUT", "/me/photo", data=file)
    return answer.get("error") or answer["photo"]


async def fetch(client, photo):
    async with client.http.get(f"{client.server.url}/api/photos/{photo}") as response:
        client.cached = response.headers["Cache-Control"]
        return await response.read() if response.ok else None


async def test_a_photo_is_drawn_anew_shown_to_the_table_and_circle_and_removed_by_the_operator(
    server, table, guest
):
    _, [player, friend] = await table(server, 2)
    page = await (await found(friend, player)).page(friend)
    tags = Image.Exif()
    tags[ExifTags.Base.Make] = "Her camera"
    photo = await upload(player, picture(exif=tags, comment="Her street"))
    await friend.until(lambda: friend.room["seats"][player.seat].get("photo") == photo)
    await page.until(lambda: page["members"][1]["profile"].get("photo") == photo)
    file = await fetch(friend, photo)
    assert (Image.open(io.BytesIO(file)).size, b"Her " in file) == ((144, 144), False)
    assert friend.cached.startswith("private, max-age=")

    operator = await signed_in(await guest(server))
    [listed] = (await operator.call("GET", "/console/players?search=P0"))["rows"]
    assert listed["photo"] == photo
    for _ in range(2):
        assert (await operator.call("DELETE", f"/console/players/{listed['id']}/photo"))["photo"] is None
    await friend.until(lambda: "photo" not in friend.room["seats"][player.seat])
    assert await fetch(friend, photo) is None
    logged = (await operator.call("GET", "/console/log"))["rows"]
    assert [each["player"] for each in logged if each["action"] == "remove_photo"] == ["P0"]


async def test_another_photo_a_plain_avatar_or_deleting_the_account_erases_a_photo(server, guest):
    player = await guest(server, "外婆")
    photos = [await upload(player, picture(colour=colour)) for colour in ("red", "blue")]
    assert (await player.call("PATCH", "/me", {"name": "姥姥"}))["photo"] == photos[1]
    assert [bool(await fetch(player, each)) for each in photos] == [False, True]
    assert (await player.call("PATCH", "/me", {"avatar": 3}))["photo"] is None
    assert await fetch(player, photos[1]) is None
    last = await upload(player, picture(kind="WEBP"))
    assert await fetch(player, last)
    await player.call("DELETE", "/me")
    assert await fetch(player, last) is None


async def test_what_is_no_small_picture_is_refused_and_leaves_the_old_photo(server, guest):
    player, other = await guest(server, "外婆"), await guest(server, "二舅")
    photo = await upload(player, picture(kind="PNG"))
    for file in (b"<svg/>", picture()[:700], picture(kind="GIF"), picture((513, 10))):
        assert await upload(player, file) == "bad_photo"
    assert await upload(player, picture()) == "too_fast"
    assert (await player.call("GET", "/me"))["photo"] == photo
    assert await upload(other, b"") == "bad_photo"
    assert await upload(other, bytes(MAX_PHOTO_BYTES + 1)) == "too_large"
