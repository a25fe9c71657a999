import pytest
from playwright.sync_api import expect

from tests.support.phone import SIDEWAYS, UPRIGHT
from tests.support.server import QUICK

READY = {"hands": ["123789m45p123s117z"], "front": "777z6p"}
SIZES = [(320, 568), (568, 320), UPRIGHT, SIDEWAYS, (820, 1180), (1180, 820), (1366, 768)]


def test_a_kong_lies_face_down_and_its_tile_is_chosen_from_two(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["1239999m34p123s11z"], "back": "2z5p"}))
    assert friend.tiles_in(".face-up") == ["2z", "5p"]
    dealer.sees("杠上能胡")
    dealer.verb("kong").tap()
    expect(friend.page.locator("[data-meld] .back")).to_have_count(4)
    dealer.page.locator(".option:has([data-tile='5p'])").tap()
    dealer.verb("win").tap()
    expect(friend.page.get_by_role("heading", name="杠上五梅花")).to_be_visible()
    friend.sees("自摸 3 分 × 5")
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
    expect(dealer.page.locator("[data-meld=chow]")).to_be_visible()
    assert dealer.tiles_in("[data-meld=chow]") == ["5p", "6p", "7p"]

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
    dealer.sees("点炮 6 · 自摸 12")
    dealer.verb("ready").tap()
    expect(friend.page.locator("[data-seat='0'] .river .back")).to_have_count(1)
    assert "红中" not in friend.page.locator("[data-seat='0']").inner_html()
    friend.discard("3p")
    dealer.sees("3筒：不到 6 点，只能自摸")


def test_a_tap_lights_the_copies_and_a_flick_discards(serve, seated):
    dealer, _ = seated(serve(rig={"hands": ["15p"], "back": "5p"}), how={"reduced_motion": "no-preference"})
    dealer.tile("5p").tap()
    assert dealer.page.locator(".face-up .lit").count() == 1
    dealer.tile("1p").hover()
    box = dealer.tile("1p").bounding_box()
    dealer.page.mouse.down()
    dealer.page.mouse.move(box["x"] + 20, box["y"] - 60)
    dealer.page.mouse.up()
    expect(dealer.page.locator("[data-side='0'] .river [data-tile='1p']")).to_be_visible()


def test_a_practice_hand_with_tips_and_advice_is_won_by_keyboard(serve, phone):
    player = phone(serve(rig=READY), locale="en-GB").open()
    player.tap("Jiangchuan")
    player.reach_table()
    player.sees("Tap a tile to raise it")
    player.tap("Hint")
    player.sees("Discard Red dragon")
    for key in ["Tab", *["ArrowRight"] * 13, "Enter", "Enter"]:
        player.page.keyboard.press(key)
    player.verb("win").wait_for()
    expect(player.page.get_by_role("log")).to_contain_text("Your turn, Win")
    player.verb("win").press("Enter")
    player.sees("Guest wins")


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


def test_sound_starts_only_after_a_tap_and_the_switch_mutes_it(serve, phone):
    player = phone(serve(rig={"hands": ["567z"]}))
    player.page.add_init_script("""
        window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        const voices = [{ lang: 'zh-CN', localService: true }];
        const speak = ({ text }) => text && spoken.push(text);
        const value = { getVoices: () => voices, cancel() {}, speak };
        Object.defineProperty(window, 'speechSynthesis', { value });
    """)
    player.open().tap("江川麻将")
    player.reach_table()
    player.discard("7z")
    player.page.wait_for_function("() => spoken.includes('红中')")
    player.tap("菜单")
    player.page.get_by_role("switch", name="声音").uncheck()
    player.page.evaluate("spoken.length = 0")
    player.tap("托管")
    player.page.locator(".outcome").wait_for()
    assert player.page.evaluate("spoken") == []


@pytest.mark.parametrize("large", [False, True])
def test_four_kongs_are_in_view_on_every_screen(serve, seated, large):
    dealer, friend = seated(serve(rig={"hands": ["9999m8888p1111s22z"], "back": "2z2z5z6z7z1z"}))
    for kong, take in (("9m", "2z"), ("8p", "2z"), ("1s", "5z"), ("2z", "6z")):
        dealer.verb("kong").tap()
        if kong != "2z":
            dealer.page.locator(f".option:has([data-tile='{kong}'])").tap()
        dealer.sees("选一张杠牌")
        dealer.page.locator(f".option:has([data-tile='{take}'])").tap()
    expect(friend.page.locator("[data-meld]")).to_have_count(4)
    for each in (dealer, friend):
        if large:
            each.tap("菜单")
            each.page.get_by_role("switch", name="大牌面").check()
            each.tap("关闭")
        for size in SIZES:
            each.resize(size)
            boxes = each.page.locator(".table .tile").evaluate_all(
                "(all) => all.map((t) => t.getBoundingClientRect())"
            )
            assert all(
                0 <= b["left"] < b["right"] <= size[0] and 0 <= b["top"] < b["bottom"] <= size[1]
                for b in boxes
            ), size
