"""On every screen, nothing covers a tile or the clock, controls fit a finger and text can be read."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import SIDEWAYS, UPRIGHT

SIZES = [(320, 568), (568, 320), UPRIGHT, SIDEWAYS, (820, 1180), (1180, 820), (1366, 768)]
NINE_WAITS = {"hands": ["1112345678999m7z"]}

FAULTS = """(least) => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => {
    return each.checkVisibility({ visibilityProperty: true }) && !each.closest('.unseen');
  });
  const name = (each) => each.closest('[data-key]')?.dataset.key
    ?? (each.textContent || each.outerHTML).slice(0, 40);
  // A shape's box, less the corners that perspective adds to it.
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const faults = [];
  const frame = document.querySelector('.at-table');
  frame.scrollTop = 40;
  if (frame.scrollTop) faults.push('the table can be scrolled out of place');
  const precious = all('.pieces [data-paint=top], .own .face, .showcase .tile, [role=timer]');
  const covers = all(`.bar, .tools button, .badge :is(.avatar, i, .words), .call, .drawer, .own .tag,
    .dock :is(p, button, .chip, .tile)`);
  for (const each of precious) {
    const box = each.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name(each)} is off the screen`);
    for (const cover of covers)
      if (meet(box, cover.getBoundingClientRect())) faults.push(`${name(cover)} covers ${name(each)}`);
  }
  for (const each of all('.table :is(button, a, input), .dock .tile')) {
    const box = each.getBoundingClientRect();
    const room = (each.closest('.notes') ?? document.querySelector('.table')).getBoundingClientRect();
    if (box.left < room.left - 1 || box.right > room.right + 1) faults.push(`${name(each)} is cut off`);
    if (!each.matches('.tile') && Math.min(box.width, box.height) < least - 0.5)
      faults.push(`${name(each)} is too small to tap`);
  }
  for (const each of all('.table *')) {
    const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(each).fontSize) < 11.9)
      faults.push(`${name(each)} is too small to read`);
  }
  return faults;
}"""


def faults_on(phone, least=44):
    found = {}
    for size in SIZES:
        phone.resize(size)
        found[size] = phone.page.evaluate(FAULTS, least)
    phone.resize(UPRIGHT)
    return {size: faults for size, faults in found.items() if faults}


def enlarge_text(phone):
    """As WeChat does it."""
    phone.page.evaluate("document.body.style.webkitTextSizeAdjust = '130%'")


@pytest.mark.parametrize("larger_text", [False, True])
def test_nine_waits_talk_and_a_lost_network_cover_nothing(serve, seated, larger_text):
    server = serve(rig=NINE_WAITS)
    dealer, friend = seated(server, 出牌时间="60 秒")
    if larger_text:
        enlarge_text(dealer)
    dealer.tile("7z").tap()
    expect(dealer.page.locator(".wait")).to_have_count(9)
    expect(dealer.page.get_by_role("timer")).to_be_visible()
    # The page's timers stop, so that the remark stays for as long as it takes to measure.
    dealer.page.evaluate("() => { const set = setTimeout; setTimeout = (f, ms) => ms < 4000 && set(f, ms); }")
    assert faults_on(dealer) == {}
    friend.tap("聊天")
    friend.page.get_by_label("说点什么").fill("等一下" * 20)
    friend.tap("发送")
    dealer.sees("等一下")
    server.kill()
    dealer.sees("正在重连")
    assert faults_on(dealer) == {}
    server.start()


def test_the_table_makes_room_for_the_talk_panel_and_can_be_played_beside_it(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["7z", "1p"]}))
    friend.tap("聊天")
    dealer.discard("7z")
    friend.sees("轮到你了")
    # On the smallest screens the whole table is then drawn smaller.
    assert faults_on(friend, least=26) == {}
    friend.discard("1p")
    expect(dealer.page.locator(".river [data-tile='1p']").first).to_be_visible()


def test_every_call_and_the_longest_chooser_fit(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["6p", "4566678p999s111z"]}))
    dealer.discard("6p")
    expect(friend.page.locator("[data-verb]")).to_have_text(["胡", "杠", "碰", "吃", "过"])
    assert faults_on(friend) == {}
    friend.verb("chow").tap()
    expect(friend.page.locator(".option")).to_have_count(3)
    assert faults_on(friend) == {}


def test_four_kongs_are_in_view_with_common_and_with_large_tiles(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["9999m8888p1111s22z"], "back": "2z2z5z6z7z1z"}))
    for kong, take in (("9m", "2z"), ("8p", "2z"), ("1s", "5z"), ("2z", "6z")):
        dealer.verb("kong").tap()
        if kong != "2z":
            dealer.page.locator(f".option:has([data-tile='{kong}'])").tap()
        dealer.sees("选一张补牌")
        dealer.page.locator(f".option:has([data-tile='{take}'])").tap()
    expect(friend.page.locator("[data-meld]")).to_have_count(16)
    assert (faults_on(dealer), faults_on(friend)) == ({}, {})
    dealer.tap("菜单")
    dealer.page.get_by_role("switch", name="大牌面").check()
    dealer.tap("关闭")
    assert faults_on(dealer) == {}
