"""Retakes the README's picture, docs/table.jpg, from real hands against bots. Build the client first.

python -m scripts.take_picture
"""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.commands import ROOT
from tests.support.phone import SIDEWAYS, UPRIGHT, Phone, launch_chromium, play_until
from tests.support.server import Server

DISCARDS_SHOWN = 30
SHEET = """<body style="margin:0;padding:16px;background:#e9e5dc;display:inline-grid;gap:16px;
  grid-template-columns:auto auto;align-content:space-between">
<style>img { border-radius: 20px }</style>
<img src="%s" width=390 style="grid-row:span 2"><img src="%s" width=896><img src="%s" width=896>"""


def shot(phone, size):
    phone.resize(size)
    return "data:image/png;base64," + b64encode(phone.page.screenshot()).decode()


def one_hand(browser, server, pictures):
    """Plays a hand, and takes those of the pictures that it gives and that are still wanted."""
    phone = Phone(browser, server.port, device_scale_factor=2)
    phone.create("二姨", "山西抠点", 出牌时间="60 秒")
    phone.choose("电脑水平", "新手")
    phone.tap("电脑补位")
    phone.reach_table()

    def is_worth_showing():
        asked = phone.page.locator("[data-playable]").count() and phone.verb("ready").count()
        return asked and len(phone.tiles_in(".river")) >= DISCARDS_SHOWN

    play_until([phone], lambda: phone.has_result() or ("upright" not in pictures and is_worth_showing()))
    if not phone.has_result():
        phone.page.locator(".call").first.wait_for(state="detached")
        phone.page.locator(".own .tile:has(.tag)").first.tap()
        pictures |= {"upright": shot(phone, UPRIGHT), "sideways": shot(phone, SIDEWAYS)}
        play_until([phone], phone.has_result)
    if phone.page.get_by_text("你胡了").count():
        pictures["win"] = shot(phone, SIDEWAYS)
    phone.context.close()


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    chromium, running, taken = launch_chromium(playwright), Server(Path(folder, "data")), {}
    try:
        while len(taken) < 3:
            one_hand(chromium, running, taken)
    finally:
        running.kill()
    page = chromium.new_page(device_scale_factor=1.25)
    page.set_content(SHEET % (taken["upright"], taken["sideways"], taken["win"]))
    page.locator("body").screenshot(path=ROOT / "docs/table.jpg", quality=78)
