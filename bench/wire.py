"""Bytes between a real browser and the server, both ways, counted by a TCP relay. It takes some minutes."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, launch_chromium, play_hand
from tests.support.relay import Relay
from tests.support.server import QUICK, Server

GAMES = ("江川麻将", "山西抠点")
TABLES_A_GAME = 3
# Seats think for as long as people do, so that the heartbeats of a real evening are counted.
HUMAN = {"bot_turn": (2000, 6000)}
# The first frame in which a newcomer can type a nickname, from the start of the navigation.
NOTE_WHEN_USABLE = """
window.usable = new Promise(function look(done) {
  requestAnimationFrame(() => (document.getElementById('nickname') ? done(performance.now()) : look(done)));
});
"""


def silent_phone(browser, relay):
    """The voices are no part of these figures, and a phone with sound off fetches none."""
    phone = Phone(browser, relay.port)
    phone.context.add_init_script("localStorage['paiyou.prefs'] ??= JSON.stringify({ sound: false })")
    return phone


def sit_down(phone, game):
    phone.create("阿芳", game)
    phone.choose("电脑水平", "新手")  # Weak bots make for long hands.
    phone.tap("电脑补位")
    phone.reach_table()


def visits(browser, server):
    with Relay(server.port) as relay:
        phone = silent_phone(browser, relay)
        sit_down(phone, GAMES[0])
        phone.page.evaluate("document.fonts.load('1em \"Paiyou Kai\"')")
        first, relay.bytes = relay.bytes, 0
        phone.page.close()
        phone.page = phone.context.new_page()
        phone.open().tap("回到你的牌桌")
        phone.reach_table()
        print(
            f"First visit, up to the table: {first / 1000:.1f} kB. A later visit: {relay.bytes / 1000:.1f} kB"
        )
        phone.context.close()


def hands(browser, server):
    with ExitStack() as stack:
        playing = []
        for game in GAMES * TABLES_A_GAME:
            relay = stack.enter_context(Relay(server.port))
            phone = silent_phone(browser, relay)
            phone.create("阿芳", game)
            phone.choose("电脑水平", "新手")
            phone.page.evaluate("document.fonts.load('1em \"Paiyou Kai\"')")
            relay.bytes = 0
            phone.tap("电脑补位")
            playing.append((game, phone, relay, time.monotonic()))
        while playing:
            time.sleep(0.5)
            for table in list(playing):
                game, phone, relay, started = table
                if not phone.step() and phone.has_result():
                    seconds, discards = time.monotonic() - started, len(phone.tiles_in(".river"))
                    print(f"{game}, {discards} discards in {seconds:.0f} s: {relay.bytes / 1000:.1f} kB")
                    phone.context.close()
                    playing.remove(table)


def slow_network(browser, server):
    def seconds_to_home(relay):
        phone = silent_phone(browser, relay)
        phone.page.add_init_script(NOTE_WHEN_USABLE)
        return phone, phone.open().page.evaluate("usable") / 1000

    with Relay(server.port) as fast, Relay(server.port, 400_000, round_trip=0.4) as slow:
        (_, baseline), (phone, seconds) = seconds_to_home(fast), seconds_to_home(slow)
        print(f"Home screen at 400 kbit/s and 400 ms: {seconds:.1f} s, against {baseline:.1f} s unthrottled")
        phone.tap("练一练", GAMES[0])
        play_hand(phone)
        print(
            f"A whole hand played there: {phone.page.locator('[data-verdict]').get_attribute('data-verdict')}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        for measure, pace in ((visits, {}), (slow_network, QUICK), (hands, HUMAN)):
            running = Server(Path(folder, measure.__name__), pace=pace)
            try:
                measure(chromium, running)
            finally:
                running.kill()
