import pytest
from playwright.sync_api import expect

from tests.support.phone import SIDEWAYS, play_hand, play_until

ASKED = "[data-playable], [data-verb], .option, .outcome"


def tiles_on(phone):
    return phone.tiles_in(".table"), phone.page.locator("[data-verb]").all_inner_texts()


def settle(phones):
    """Wait until someone is asked and no screen changes any more, so that no move is still on its way."""
    last, now = None, [tiles_on(each) for each in phones]
    while now != last or not any(each.page.locator(ASKED).count() for each in phones):
        phones[0].page.wait_for_timeout(500)
        last, now = now, [tiles_on(each) for each in phones]


@pytest.mark.parametrize(("game", "length"), [("江川麻将", "4 局"), ("山西抠点", "1 圈")])
def test_four_friends_finish_a_match_through_a_reload_and_a_kill(serve, seated, game, length):
    server = serve()
    phones = host, *others = seated(server, 4, game=game, 局数=length)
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
    for each in phones:
        each.tap("菜单", "托管")
    for each in phones:
        each.button("看总战绩").wait_for(timeout=180_000)
        expect(each.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "verified")

    for each in phones:
        each.tap("看总战绩")
    host.page.reload()
    expect(host.page.locator("tbody tr").nth(3)).to_be_attached()
    hands = [each.page.locator("tbody tr").count() for each in phones]
    assert hands == [4 if game == "江川麻将" else hands[0]] * 4
    sheets = [each.page.locator(".total").all_inner_texts() for each in phones]
    assert sheets == [sheets[0]] * 4
    assert sum(int(total.replace("−", "-")) for total in sheets[0]) == 0

    for each in phones:
        each.tap("再来一场")
    others[-1].sees("搬风")
    host.reach_table()
