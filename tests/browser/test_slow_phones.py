import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.server import QUICK

PATIENCE = 90_000


@pytest.fixture
def server(serve):
    """It waits for a phone's part in the shuffle however long that takes, so a busy machine fails nothing."""
    return serve(pace=QUICK | {"disclosure": 10**7, "result_unattended": 10**7})


def test_a_slow_phone_that_joins_just_before_the_start_verifies_every_shuffle(server, phone):
    with Relay(server.port, bits_a_second=4_000_000, round_trip=0.4) as relay:
        host, guest = phone(server), phone(relay)
        guest.context.set_default_timeout(PATIENCE)
        guest.open(f"/r/{host.create('阿芳', 出牌时间='不限时')}").page.get_by_label("你的昵称").fill("老李")
        guest.context.new_cdp_session(guest.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
        guest.tap("入座")
        host.tap("就 2 个人打")
        for each in (host, guest):
            each.page.locator(".own .tile").first.wait_for(state="attached", timeout=PATIENCE)
            each.tap("菜单", "托管")
        for number in (1, 2):
            for each in (host, guest):
                expect(each.page.locator(".progress")).to_contain_text(f"第 {number}/", timeout=PATIENCE)
                verdict = each.page.locator("[data-verdict]")
                expect(verdict).to_have_attribute("data-verdict", "verified", timeout=PATIENCE)
            if number == 1:
                host.tap("下一局")
