"""The home screen: its three doors, the number pad, and how it fits."""

from playwright.sync_api import expect

from tests.support.phone import SIDEWAYS, UPRIGHT

# Each tap follows the last within a frame, however busy the machine is.
RATTLE_OFF = """async (pad, digits) => {
  for (const digit of digits) {
    const key = [...pad.querySelectorAll('button')].find((each) => each.textContent === digit);
    const { x, y, height } = key.getBoundingClientRect();
    // Near its edge, so that the next key lies under the same finger.
    const how = { clientX: x + 8, clientY: y + height - 8, bubbles: true, detail: 1 };
    const target = document.elementFromPoint(how.clientX, how.clientY);
    for (const type of ['pointerdown', 'pointerup', 'click']) target.dispatchEvent(new MouseEvent(type, how));
    await new Promise(requestAnimationFrame);
  }
}"""

MISFITS = """(controls) => controls
  .filter((control) => {
    const { left, right, height } = control.getBoundingClientRect();
    const isClipped = control.scrollWidth > control.clientWidth;
    return left < 0 || right > visualViewport.width || height < 44 || isClipped;
  })
  .map((control) => control.outerHTML.slice(0, 120))"""


def test_the_pad_takes_quick_and_repeated_digits_and_a_keyboard_goes_on_from_there(serve, phone):
    player = phone(serve()).open()
    player.tap("加入房间")
    player.button("8").tap(trial=True)
    player.page.locator(".pad").evaluate(RATTLE_OFF, "88855")
    field = player.page.get_by_label("房号或圈号")
    expect(field).to_have_value("88855")
    player.tap("加入")
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("房号是六位数字")
    assert not player.violations()
    player.tap("删除", "0")
    player.page.keyboard.type("7\n")
    expect(player.page).to_have_url(f"{player.base}/r/888507")


def test_a_pasted_invitation_leads_to_its_room(serve, phone):
    player = phone(serve()).open()
    player.button("加入房间").press("Enter")
    expect(player.page.get_by_label("房号或圈号")).to_be_focused()
    player.page.keyboard.insert_text(f"三缺一，快来 {player.base}/r/424847。")
    player.tap("加入")
    expect(player.page).to_have_url(f"{player.base}/r/424847")


def test_home_and_its_dialogs_fit_every_screen_with_large_text(serve, phone):
    host = phone(serve())
    host.create("岁月静好的二舅妈")
    host.open().sees("回到你的牌桌")
    host.page.evaluate("document.documentElement.style.fontSize = '22px'")
    for door, controls in (
        (None, "header a, .news a, .door, nav a"),
        ("加入房间", "dialog button"),
        ("练一练", "dialog button"),
    ):
        if door:
            host.tap(door)
        for size in ((320, 568), UPRIGHT, SIDEWAYS, (1280, 720)):
            host.resize(size)
            assert host.page.locator(controls).count() > 4
            assert host.page.locator(controls).evaluate_all(MISFITS) == [], (door, size)
        assert not host.violations()
        host.page.keyboard.press("Escape")
