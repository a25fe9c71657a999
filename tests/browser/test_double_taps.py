"""A second tap never lands on something that the first brought under the finger."""

from playwright.sync_api import expect

# Both taps are made within the page, so that a busy machine cannot stretch the gap between them.
DOUBLE_TAP = """async (first, next) => {
  function tap(target) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const how = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, detail: 1 };
    for (const type of ['pointerdown', 'pointerup', 'click']) target.dispatchEvent(new MouseEvent(type, how));
  }
  const second = new Promise((found) => new MutationObserver(() => {
    if (document.querySelector(next)) found(document.querySelector(next));
  }).observe(document.body, { childList: true, subtree: true }));
  tap(first);
  tap(await second);
}"""


def double_tap(control, lands_on):
    """The second tap goes to the control that `lands_on` selects, as soon as that appears."""
    control.tap(trial=True)
    control.evaluate(DOUBLE_TAP, lands_on)


def test_a_double_tap_on_add_a_bot_does_not_remove_it(serve, phone):
    host = phone(serve())
    host.create("阿芳")
    double_tap(host.page.get_by_text("加电脑").first, "[aria-label$='离开']")
    host.tap("加电脑")
    expect(host.page.locator("[aria-label$='离开']")).to_have_count(2)


def test_a_double_tap_on_kong_takes_no_tile_from_the_chooser(serve, seated):
    [dealer] = seated(serve(rig={"hands": ["1239999m34p123s11z"], "back": "2z5p"}), 1)
    double_tap(dealer.verb("kong"), ".option")
    dealer.page.locator(".option:has([data-tile='5p'])").tap()
    dealer.verb("win").tap()
    dealer.sees("杠上五梅花")


def test_a_double_tap_on_the_score_sheet_agrees_to_no_rematch(serve, seated):
    [host] = seated(serve(rig={"hands": ["123789m345p123s11z"]}), 1, 局数="4 局")
    for _ in range(3):
        host.verb("win").tap()
        host.tap("下一局")
    host.verb("win").tap()
    double_tap(host.button("看总战绩"), "main > footer .primary")
    host.tap("存成图片")
    expect(host.page.get_by_role("dialog")).to_be_visible()
