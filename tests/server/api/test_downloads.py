HEAVENLY = {"hands": ["123789m345p123s11z"]}


async def test_a_ticket_opens_one_matchs_files_with_no_cookie_for_ten_minutes(serve, guest):
    server = serve(rig=HEAVENLY)
    player, browser, matches = await guest(server, "Ann"), await guest(server), []
    for _ in range(2):
        await player.create(length="4-hands")
        await player.ask("start")
        await player.play("win")
        await player.ask("propose", "dissolve")
        matches.append(f"/matches/{player.room['match']}")

    async def get(client, path, **query):
        async with client.http.get(f"{server.url}/api{path}", params=query) as answer:
            return answer.status, await answer.text()

    async def new_ticket():
        return await player.call("POST", f"{matches[0]}/download-ticket")

    issued, scores = await new_ticket(), f"{matches[0]}/scores.csv"
    ticket = issued["ticket"]
    for file in (scores, f"{matches[0]}/records.jsonl"):
        assert await get(browser, file, ticket=ticket) == (200, (await get(player, file))[1])
    for elsewhere in (f"{matches[1]}/scores.csv", matches[0], f"{matches[0]}/hands/1"):
        assert (await get(browser, elsewhere, ticket=ticket))[0] == 404
    for forged in (
        ticket.replace(str(issued["expires_at"]), str(issued["expires_at"] + 1)),
        ticket[:-1],
        "牌",
    ):
        assert (await get(browser, scores, ticket=forged))[0] == 404

    server.restart(now=issued["expires_at"] - 120_000)
    assert (await get(browser, scores, ticket=ticket))[0] == 200
    server.restart(now=issued["expires_at"] + 1)
    status, words = await get(browser, scores, ticket=ticket, language="zh")
    assert (status, "已过期" in words) == (404, True)

    ticket = (await new_ticket())["ticket"]
    await player.call("DELETE", "/me")
    assert (await get(browser, scores, ticket=ticket))[0] == 404
