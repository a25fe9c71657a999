import signal


def discards(client):
    return [tile for seat in client.hand["seats"] for tile in seat["discards"]]


async def test_a_former_owner_neither_plays_on_nor_shows_the_past(trial, table):
    old, new = await trial.two_servers()
    code, players = await table(old)
    dealer = next(player for player in players if player.prompt)
    prompt, (stale, *_, true) = dealer.prompt[0], dealer.prompt[1]["discard"]
    cookie = "; ".join(f"{each.key}={each.value}" for each in dealer.http.cookie_jar)

    old.process.send_signal(signal.SIGSTOP)
    await dealer.send("move", prompt, f"discard {stale}")
    again = await trial.guest(new, headers={"Cookie": cookie})
    await again.connect(code)
    await again.play(f"discard {true}")
    old.process.send_signal(signal.SIGCONT)
    for player in players:
        await player.until(lambda player=player: player.closed)
        assert (player.closed, discards(player)) == ("unavailable", [])

    await dealer.connect(code)
    assert discards(dealer) == [true]
    assert await dealer.ask("propose", "pause") is None
    # So soon that the other server can hardly have noticed its loss by itself.
    await again.connect(code)
    assert again.room["vote"]["motion"] == "pause"
    await trial.audit()
