import pytest
from playwright.sync_api import expect

from tests.support.phone import SIDEWAYS, auto_play_and_verify, play_hand, play_until
from tests.support.server import LINGERING

ASKED = "[data-playable], [data-verb], .option, .outcome"


def tiles_on(phone):
    return phone.tiles_in(".table"), phone.page.locator("[data-verb]").all_inner_texts()


def settle(phones):
    """Wait until someone is asked and no screen changes any more, so that no move is still on its way."""
    last, now = None, [tiles_on(each) for each in phones]
    while now != last or not any(each.page.locator(ASKED).count() for each in phones):
        phones[0].page.wait_for_timeout(500)
        last, now = now, [tiles_on(each) for each in phones]


@pytest.mark.parametrize("game", ["江川麻将", "山西抠点"], ids=["jiangchuan", "koudian"])
def test_four_friends_finish_a_match_through_a_reload_and_a_kill(serve, seated, game):
    server = serve(pace=LINGERING)
    phones = host, *others = seated(server, 4, game=game, 局数="4 局")
    assert not host.page.evaluate("isSecureContext")
    others[0].resize(SIDEWAYS)

    play_until(phones, lambda: len(host.tiles_in(".river")) >= 3 or host.has_result())
    settle(phones)
    before = tiles_on(others[1])
    others[1].page.reload()
    others[1].reach_table()
    assert tiles_on(others[1]) == before

    before = [tiles_on(each) for each in phones]
    server.kill()
    host.sees("正在重连")
    server.start()
    for each in phones:
        expect(each.page.get_by_text("正在重连")).to_be_hidden()
    assert [tiles_on(each) for each in phones] == before

    play_hand(*phones)
    for each in phones:
        expect(each.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "verified")
        each.tap("下一局")

    # The later hands would be more of the same taps, and take minutes.
    for each in phones:
        expect(each.page.locator(".outcome")).to_be_hidden()
        each.reach_table()
    auto_play_and_verify(phones, hands=(2, 3, 4))

    for each in phones:
        each.tap("看总战绩")
    host.page.reload()
    for each in phones:
        expect(each.page.locator("tbody")).to_have_count(4)
    sheets = [each.page.locator(".total").all_inner_texts() for each in phones]
    assert sheets == [sheets[0]] * 4
    assert sum(int(total.replace("−", "-")) for total in sheets[0]) == 0

    for each in phones:
        each.tap("再来一场")
    others[-1].sees("搬风")
    host.reach_table()
