import pytest
from playwright.sync_api import expect

from tests.support.server import QUICK

READY = {"hands": ["123789m45p123s117z"], "front": "777z6p"}
# Notes which tile is under the middle of each of the hand's tiles, at every frame from the deal on.
WATCH_THE_DEAL = """() => new Promise((done) => {
  const strangers = new Set();
  let frames = 0;
  requestAnimationFrame(function look() {
    const tiles = [...document.querySelectorAll('.own .tile')];
    for (const tile of tiles) tile.removeAttribute('data-settling');
    for (const tile of tiles) {
      const { x, y, width, height } = tile.getBoundingClientRect();
      const found = document.elementFromPoint(x + width / 2, y + height / 2).closest('.tile');
      if (found !== tile) strangers.add(`${found?.dataset.tile} over ${tile.dataset.tile}`);
    }
    const moving = tiles.some((tile) => tile.getAnimations({ subtree: true }).length);
    if (moving) frames += 1;
    if (tiles.length && !moving) done({ frames, strangers: [...strangers] });
    else requestAnimationFrame(look);
  });
})"""


def press(phone, tile):
    """Put the mouse down on a tile, and say where."""
    phone.tile(tile).hover()
    box = phone.tile(tile).bounding_box()
    phone.page.mouse.down()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def release(phone, x, y):
    phone.page.mouse.move(x, y)
    phone.page.mouse.up()


def thrown(phone, tile):
    return phone.page.locator(f"[data-side='0'] .river [data-tile='{tile}']")


def test_a_kong_lies_face_down_and_its_tile_is_chosen_from_two(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["1239999m34p123s11z"], "back": "2z5p"}))
    assert friend.tiles_in(".face-up") == ["2z", "5p"]
    dealer.sees("杠上能胡")
    dealer.verb("kong").tap()
    expect(friend.page.locator(".melds .back")).to_have_count(4)
    dealer.page.locator(".option:has([data-tile='5p'])").tap()
    dealer.verb("win").tap()
    dealer.sees("你胡了！")
    expect(friend.page.get_by_role("heading", name="阿芳 胡了")).to_be_visible()
    friend.sees("杠上五梅花")
    friend.sees("自摸 3 分 × 5")
    assert friend.page.locator(".outcome .delta").all_inner_texts() == ["+45", "−15", "−15", "−15"]
    friend.tap("各家的牌和算分")
    assert friend.page.locator(".line .points").all_inner_texts() == ["+45", "−15", "−15", "−15"]
    assert len(friend.tiles_in(".outcome")) == 15 + 3 * 13
    friend.page.reload()
    friend.sees("洗牌对不上")  # A server that picks the tiles is a server that cheats.


def test_the_chow_chooser_offers_each_run_and_closes_when_time_runs_out(serve, seated):
    server = serve(rig={"hands": ["66p", "4578p"]})
    dealer, friend = seated(server)
    dealer.discard("6p")
    friend.verb("chow").tap()
    assert friend.tiles_in(".chooser") == ["4p", "5p", "6p", "5p", "6p", "7p", "6p", "7p", "8p"]
    friend.page.locator(".option").nth(1).tap()
    expect(dealer.page.locator("[data-meld=chow]")).to_have_count(3)
    assert dealer.tiles_in(".melds") == ["5p", "6p", "7p"]

    dealer, friend = seated(
        serve(rig={"hands": ["66p", "4578p"]}, pace=QUICK | {"second": 220}), 出牌时间="60 秒"
    )
    dealer.discard("6p")
    friend.verb("chow").tap()
    expect(friend.page.locator(".chooser")).to_be_hidden()


def test_declaring_shows_the_waits_hides_the_tile_and_explains_a_low_discard(serve, seated):
    dealer, friend = seated(
        serve(rig={"hands": ["123789m45p123s117z", "3p"], "front": "777z6p"}), game="山西抠点"
    )
    dealer.tile("7z").tap()
    dealer.sees("只能自摸 6")
    dealer.sees("自摸 12")
    dealer.verb("ready").tap()
    expect(friend.page.locator("[data-seat='0'] .river .back")).to_have_count(1)
    assert "红中" not in friend.page.locator("g[data-seat='0']").inner_html()
    friend.discard("3p")
    dealer.sees("3筒：不到 6 点，只能自摸")


def test_a_tap_lights_the_copies_and_a_flick_discards(serve, seated):
    dealer, _ = seated(serve(rig={"hands": ["15p"], "back": "5p"}), how={"reduced_motion": "no-preference"})
    dealer.tile("5p").tap()
    assert dealer.page.locator(".face-up .lit").count() == 1
    x, y = press(dealer, "1p")
    release(dealer, x + 60, y - 60)
    expect(thrown(dealer, "1p")).to_be_visible()


def test_no_tile_passes_over_another_as_the_hand_is_dealt(serve, phone):
    player = phone(serve(), reduced_motion="no-preference").open()
    player.tap("练一练", "江川麻将")
    seen = player.page.evaluate(WATCH_THE_DEAL)
    assert seen["frames"] > 0
    assert seen["strangers"] == []


def test_a_flick_plays_the_tile_that_was_touched_though_another_has_taken_its_place(serve, seated):
    [dealer] = seated(serve(rig={"hands": ["123456m1p2233445z"]}), 1)
    x, y = press(dealer, "1p")
    dealer.resize((391, 500))
    release(dealer, x, y - 60)
    expect(thrown(dealer, "1p")).to_be_visible()


def test_a_touch_that_began_before_the_turn_plays_nothing(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["7z", "1p"]}))
    x, y = press(friend, "1p")
    dealer.discard("7z")
    expect(friend.tile("1p")).to_have_attribute("data-playable", "true")
    release(friend, x, y - 60)
    friend.tile("1p").tap()
    expect(friend.tile("1p")).to_have_attribute("aria-pressed", "true")
    assert friend.tiles_in("[data-side='0'] .river") == []


def test_a_turned_table_is_wide_takes_a_flick_toward_its_top_and_outlasts_a_reload(serve, seated):
    [dealer] = seated(serve(rig={"hands": ["1p"]}), 1)
    dealer.tap("横屏")
    dealer.page.reload()
    expect(dealer.page.locator(".table:not(.upright)")).to_be_visible()
    dealer.tap("菜单")
    dialog = dealer.page.get_by_role("dialog").bounding_box()
    assert 0 <= dialog["x"] < dialog["x"] + dialog["width"] <= 390 < dialog["height"]
    dealer.tap("关闭")
    x, y = press(dealer, "1p")
    release(dealer, x + 60, y)
    expect(thrown(dealer, "1p")).to_be_visible()
    dealer.tap("竖屏")
    expect(dealer.page.locator(".table.upright")).to_be_visible()


def test_a_practice_hand_with_tips_and_advice_is_won_by_keyboard(serve, phone):
    player = phone(serve(rig=READY), locale="en-GB").open()
    player.tap("Practise", "Jiangchuan")
    player.reach_table()
    player.sees("Tap a tile to raise it")
    player.tap("Hint")
    player.sees("Discard Red dragon")
    for key in ["Tab", "Tab", *["ArrowRight"] * 13, "Enter", "Enter"]:
        player.page.keyboard.press(key)
    player.verb("win").wait_for()
    expect(player.page.get_by_role("log")).to_contain_text("Your turn, Win")
    player.verb("win").press("Enter")
    player.sees("You win!")


def test_switches_skip_a_pung_and_take_a_win(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["123789m45p123s117z", "16p1z"], "front": "777z5z"}))
    dealer.tap("菜单")
    dealer.page.get_by_role("switch", name="自动胡牌").check()
    dealer.page.get_by_role("switch", name="不吃不碰").check()
    dealer.tap("关闭")
    dealer.discard("7z")
    friend.discard("1z")
    dealer.discard("5z")
    friend.discard("6p")
    friend.sees("阿芳 胡了")


def test_a_wildcard_is_marked_and_first_and_throwing_it_or_waiting_on_it_asks_again(serve, seated):
    server = serve(rig={"hands": ["123789m456p5s1117z"], "lots": {"wild": "5s"}})
    dealer, friend = seated(server, game="山西抠点", 常用搭配="捉耗子")
    assert friend.tiles_in(".wild-kinds") == ["5s"]
    assert dealer.tiles_in(".own")[0] == "5s"
    expect(dealer.page.locator(".own .wild")).to_have_count(1)
    dealer.tile("7z").tap()
    dealer.sees("很多张都能胡")
    dealer.verb("ready").tap()
    dealer.sees("耗子吊只能自摸")
    dealer.tap("再想想")
    dealer.discard("5s")
    dealer.sees("这张是耗子")
    dealer.tap("再想想")
    assert dealer.tiles_in(".river") == []
    dealer.discard("5s")
    dealer.tap("就这样打")
    expect(friend.page.locator(".river [data-tile='5s'] .wild")).to_have_count(1)


@pytest.mark.parametrize(("seats", "sides"), [(2, ["0", "2"]), (3, ["0", "1", "3"])])
def test_a_smaller_table_seats_and_pays_only_those_who_play(serve, phone, seats, sides):
    player = phone(serve(rig={"hands": ["123789m345p123s11z"]}))
    player.create("阿芳", 几个人玩=f"{seats} 人")
    player.tap("电脑补位")
    player.reach_table()
    badges = player.page.locator("div[data-side]")
    assert badges.evaluate_all("(all) => all.map((each) => each.dataset.side)") == sides
    player.verb("win").tap()
    expect(player.page.locator(".outcome .delta")).to_have_count(seats)
