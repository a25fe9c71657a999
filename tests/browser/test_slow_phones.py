from tests.support.phone import auto_play_and_verify
from tests.support.relay import Relay
from tests.support.server import LINGERING

PATIENCE = 90_000


def test_a_slow_phone_that_joins_just_before_the_start_verifies_every_shuffle(serve, phone):
    server = serve(pace=LINGERING)
    with Relay(server.port, bits_a_second=4_000_000, round_trip=0.4) as relay:
        host, guest = phone(server), phone(relay)
        guest.context.set_default_timeout(PATIENCE)
        guest.open(f"/r/{host.create('阿芳', 出牌时间='不限时')}").page.get_by_label("你的昵称").fill("老李")
        guest.context.new_cdp_session(guest.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
        guest.tap("入座")
        host.tap("就 2 个人打")
        for each in (host, guest):
            each.page.locator(".own .tile").first.wait_for(state="attached", timeout=PATIENCE)
        auto_play_and_verify([host, guest], hands=(1, 2))
