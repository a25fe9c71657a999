"""A player's phone: a browser of its own, driven by tapping what is on the screen."""

import re
import shutil
from collections import Counter

from playwright.sync_api import expect

from tests.support.commands import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
# Not localhost, so that pages are not a secure context, as on a home network.
PLAIN_HOST = "paiyou.test"
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)

expect.set_options(timeout=20_000)

_A_HAND = 90_000
_SKIP = ".opening > button"
# Asked before a wildcard is thrown away, or a hand is locked into a pattern.
_INSIST = ".chooser:not([role]) > button"

_SCREEN = """([skip, insist]) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    skip: !!document.querySelector(skip),
    doubt: !!document.querySelector(insist),
    verbs: all('[data-verb]').map((button) => button.dataset.verb),
    options: all('.option').length,
    tiles: all('.own .tile').map((tile) => ({ ...tile.dataset, wild: !!tile.querySelector('.wild') })),
  };
}"""

# A control that has just appeared ignores fingers (web/src/app/taps.ts), so this waits that out.
_AIM = """async (selector) => {
  const target = document.querySelector(selector);
  while (target?.hasAttribute('data-settling')) await new Promise((done) => setTimeout(done, 20));
  if (!target?.isConnected) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

_FACES = """(tiles) => [...new Set(tiles.map((tile) => tile.parentNode))]
  .flatMap((group) => tiles.filter((tile) => tile.parentNode === group)
    .sort((one, other) => (one.dataset.order ?? 0) - (other.dataset.order ?? 0)))
  .map((tile) => tile.dataset.tile ?? null)"""


def launch_chromium(playwright):
    # The shell comes first, since a phone in it takes a sixth of the processor time to open.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium on PATH"
    return playwright.chromium.launch(
        executable_path=path,
        args=[
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            "--disable-quic",
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
        ],
    )


class Phone:
    def __init__(self, browser, port, size=UPRIGHT, host=PLAIN_HOST, scheme="http", **context):
        defaults = {"locale": "zh-CN", "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **defaults | context
        )
        self.context.set_default_timeout(20_000)
        self.base = f"{scheme}://{host}:{port}"
        self.page = self.context.new_page()
        self.faults = []
        self.ms_between_taps = 0
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        self.page.on("request", self._check_host)

    def _check_host(self, request):
        if not request.url.startswith((self.base, "data:", "blob:")):
            self.faults.append(f"loaded from elsewhere: {request.url}")

    def open(self, path="/"):
        self.page.goto(self.base + path)
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def button(self, name):
        name = re.compile(f"^\\s*{re.escape(name)}")
        return self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name)).last

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def choose(self, group, value):
        choices = self.page.get_by_role("group", name=group, include_hidden=True)
        radio = choices.get_by_label(value, exact=True)
        if radio.evaluate("(radio) => !!radio.closest('details:not([open])')"):
            self.page.locator("details", has=radio).locator("summary").tap()
        radio.check()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def violations(self):
        """The serious faults of accessibility that axe finds on the screen, by rule."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        return {
            violation["id"]: [node["html"][:150] for node in violation["nodes"]]
            for violation in self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
            if violation["impact"] in ("serious", "critical")
        }

    def create(self, name, game="江川麻将", switches=(), **choices):
        self.open().tap("开房间")
        self.page.get_by_label("你的昵称").fill(name)
        self.choose("玩法", game)
        for group, value in choices.items():
            self.choose(group, value)
        for switch in switches:
            self.page.get_by_role("switch", name=switch).check()
        self.tap("创建房间")
        self.sees("等人入座")
        return self.page.url[-6:]

    def join(self, name, code):
        self.open(f"/r/{code}")
        self.page.get_by_label("你的昵称").fill(name)
        self.tap("入座")
        self.sees("等人入座")

    def say_i_am(self, name):
        """The number that this phone then shows."""
        self.tap("换了手机？")
        self.page.get_by_label("原来的名字").fill(name)
        self.tap("下一步")
        return self.page.locator("dialog output").inner_text()

    def confirm_phone(self, number, *taps):
        self.tap(*taps)
        self.page.get_by_label("新手机上显示的").fill(number)
        self.page.get_by_role("button", name="确认", exact=True).tap()

    def reach_table(self):
        expect(self.page.locator(".table")).to_be_visible()
        self._try(_SKIP)
        expect(self.page.locator(".own .tile").first).to_be_attached()

    def tile(self, name):
        return self.page.locator(f".own [data-tile='{name}']").last

    def discard(self, name):
        expect(self.tile(name)).to_have_attribute("data-playable", "true")
        self.tile(name).tap()
        self.tile(name).tap()

    def verb(self, verb):
        return self.page.locator(f"[data-verb={verb}]")

    def tiles_in(self, selector):
        """The faces in reading order, which on the cloth is not the order of painting. None is a back."""
        return self.page.locator(f"{selector} .tile").evaluate_all(_FACES)

    def step(self):
        """Make whichever choice the screen offers, much as a beginner would. False if it offers none."""
        screen = self.page.evaluate(_SCREEN, [_SKIP, _INSIST])
        playable = [tile for tile in screen["tiles"] if "playable" in tile]
        verbs = [verb for verb in ("win", "ready", "kong", "pung", "pass") if verb in screen["verbs"]]
        if screen["skip"]:
            self._try(_SKIP)
        elif screen["doubt"]:
            self._try(_INSIST)
        elif screen["options"]:
            self._try(".option")
        elif verbs:
            self._try(f"[data-verb={verbs[0]}]")
        elif playable:
            held = Counter(tile["tile"] for tile in screen["tiles"])
            # Of equals, one that can be tapped at once.
            loosest = min(
                playable, key=lambda tile: (tile["wild"], _company(tile["tile"], held), "settling" in tile)
            )
            self._try(f".own [data-key='{loosest['key']}']", taps=2)
        else:
            return False
        return True

    def has_result(self):
        return self.page.evaluate("!!document.querySelector('.outcome')")

    def _try(self, selector, taps=1):
        # The table may have moved on since the screen was read, as it may for a person.
        if point := self.page.evaluate(_AIM, selector):
            for _ in range(taps):
                self.page.touchscreen.tap(*point)
                self.page.wait_for_timeout(self.ms_between_taps)


def _company(tile, held):
    number, suit = int(tile[0]), tile[1]
    reach = [0] if suit == "z" else [-2, -1, 0, 1, 2]
    return sum(held[f"{number + step}{suit}"] * (3 - abs(step)) for step in reach)


def play_until(phones, done):
    """Fails if nobody is asked for a minute, or if far more is tapped than a hand takes."""
    idle = moves = 0
    while not done():
        moved = sum(phone.step() for phone in phones)
        idle, moves = 0 if moved else idle + 1, moves + moved
        assert idle < 1200, "nobody is asked to move"
        assert moves < 600, "the taps have no effect"
        if not moved:
            phones[0].page.wait_for_timeout(50)


def play_hand(*phones):
    play_until(phones, lambda: all(phone.has_result() for phone in phones))


def auto_play_and_verify(phones, hands):
    """Every phone checks the shuffle of each of these hands. The server's pace must be `LINGERING`."""
    for each in phones:
        each.tap("菜单", "托管")
    for number in hands:
        if number != hands[0]:
            phones[0].tap("下一局")
        for each in phones:
            expect(each.page.locator(".progress")).to_contain_text(f"第 {number}/", timeout=_A_HAND)
            verdict = each.page.locator("[data-verdict]")
            expect(verdict).to_have_attribute("data-verdict", "verified", timeout=_A_HAND)
