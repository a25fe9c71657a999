from tests.support.faults import set_disk_full


async def test_a_move_that_cannot_be_saved_is_shown_to_nobody_and_can_be_made_later(server, table):
    code, players = await table(server)
    dealer = next(player for player in players if player.prompt)
    prompt, tile = dealer.prompt[0], dealer.prompt[1]["discard"][0]

    set_disk_full(server, True)
    await dealer.send("move", prompt, f"discard {tile}")
    for player in players:
        await player.until(lambda player=player: player.closed)
        assert (player.closed, player.hand["last_discarder"]) == ("not_saved", None)

    set_disk_full(server, False)
    await dealer.connect(code)
    assert await dealer.ask("move", prompt, f"discard {tile}") is None
    assert dealer.hand["seats"][dealer.seat]["discards"] == [tile]
