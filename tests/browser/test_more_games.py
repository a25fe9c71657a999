"""The games with choices before play, several winners, or tiles turned up after a win."""

from playwright.sync_api import expect

from paiyou.tiles.kinds import NAME
from paiyou.tiles.notation import parse_tiles
from tests.support.phone import auto_play_and_verify
from tests.support.server import LINGERING

# Tiles are passed to the right. Then both of the others wait on the dealer's 9s.
TWO_WINS = {
    "hands": ["123m12777789p789s", "456m123p1234569s", "159m456p1234569s"],
    "lots": {"swap": 1},
    "front": "8s9s",
}
WINS_AT_ONCE = {"hands": ["123789m456p1238s7z"], "front": "5s3m"}


def raised(phone):
    return phone.page.locator(".own [aria-pressed=true]")


def points(phone, within):
    return phone.page.locator(f"{within} .points")


def pick(phone, *tiles):
    """Taps those that are not raised yet, since a tap on a raised one lowers it."""
    for tile in tiles:
        if phone.tile(tile).get_attribute("aria-pressed") == "false":
            phone.tile(tile).tap()
    expect(raised(phone)).to_have_count(3)


def test_a_sichuan_match_outlives_a_reload_in_the_swap_and_a_crash_between_two_wins(serve, seated):
    server = serve(rig=TWO_WINS)
    dealer, first, second = phones = seated(server, 3, game="四川麻将", 几个人玩="3 人", 局数="4 局")
    pick(dealer, "1m", "2m", "3m")
    dealer.tap("换三张")
    pick(first, "1p", "2p", "3p")
    first.tap("换三张")
    for each in (dealer, second):
        each.page.reload()
        each.reach_table()
        expect(raised(each)).to_have_count(3)
    dealer.sees("选好了，等 小王")
    pick(second, "1m", "5m", "9m")
    second.tap("换三张")
    expect(first.page.locator(".exchange")).to_contain_text("换给下家")
    assert first.tiles_in(".exchange .got") == ["1m", "2m", "3m"]

    expect(first.page.locator(".option.primary")).to_contain_text("缺筒")
    for each, void in zip(phones, ("缺条", "缺筒", "缺万"), strict=True):
        expect(dealer.page.locator("[data-mark]")).to_have_count(0)
        each.tap(void)
    expect(dealer.page.locator("[data-mark]")).to_have_text(["缺条", "缺筒", "缺万"])
    assert dealer.tiles_in(".own")[-3:] == ["7s", "8s", "9s"]
    expect(dealer.page.locator(".own .dimmed")).to_have_count(3)

    dealer.verb("kong").tap()
    expect(second.page.locator(".dock")).to_contain_text("阿芳 下雨·暗杠 +4")
    expect(points(second, ".badge")).to_have_text(["+4", "−2", "−2"])
    dealer.discard("9s")
    second.verb("pass").tap()
    first.verb("win").tap()
    expect(dealer.page.locator(".payout")).to_contain_text("老李 胡了，阿芳 点炮")

    server.restart()
    second.page.reload()
    expect(second.page.locator("[data-seat='1'] .aside [data-tile='9s']")).to_be_visible()
    first.sees("看他们接着打")
    second.tap("流水")
    expect(second.page.locator(".ledger li")).to_contain_text(["下雨", "点炮", "呼叫转移"])
    assert not second.violations()
    second.tap("关闭")
    second.verb("win").tap()
    expect(points(dealer, ".moment")).to_have_text(["+4", "0", "−4"])
    dealer.tap("各家的牌和算分")
    dealer.sees("第 2 个胡")
    dealer.sees("这个杠的分转给胡牌的人")

    for each in phones:
        each.tap("菜单", "托管")
    dealer.button("看总战绩").tap(timeout=90_000)
    dealer.sees("老李胡牌，阿芳点炮 · 杠上炮 · 小王自摸")


def test_a_red_dragon_match_turns_up_its_horses_and_marks_the_hits(serve, seated):
    [host] = seated(serve(rig=WINS_AT_ONCE), 1, game="红中麻将", 几个人玩="2 人", 局数="4 局")
    for onward in ("下一局", "下一局", "下一局", "看总战绩"):
        host.verb("win").tap()
        expect(points(host, ".moment")).to_have_text(["+4", "−4"])
        assert host.tiles_in(".turned-up .front") == ["5s", "3m"]
        assert host.tiles_in(".turned-up .hit .front") == ["5s"]
        host.tap(onward)
    expect(points(host, ".total").first).to_have_text("+16")


def test_an_honest_sichuan_hand_is_verified_and_can_be_sought_through(serve, seated):
    [host] = seated(
        serve(pace=LINGERING), 1, game="四川麻将", 常用搭配="三人两房", 局数="4 局", 胡牌以后="接着胡"
    )
    auto_play_and_verify([host], hands=(1,))
    result = points(host, ".moment").all_inner_texts()
    host.tap("回放", "跳到结局", "看结算")
    expect(points(host, ".moment")).to_have_text(result)
    host.tap("关闭")
    host.page.get_by_role("slider").fill("5")
    assert len(host.tiles_in(".exchange .got")) == 3


def test_two_suits_for_four_are_pointed_out(serve, phone):
    host = phone(serve()).open("/new")
    host.choose("玩法", "四川麻将")
    host.choose("常用搭配", "三人两房")
    caution = host.page.get_by_text("只剩 19 张")
    expect(caution).to_have_count(0)
    host.choose("几个人玩", "4 人")
    expect(caution).to_be_visible()


def test_the_rules_and_the_tally_score_both_games(serve, phone):
    player = phone(serve())

    def enter(tiles):
        for tile in parse_tiles(tiles):
            player.page.locator(f".pad [data-tile='{NAME[tile]}']").tap()

    for game, scores in (("sichuan", ["+1", "+9", "+8", "+27"]), ("hongzhong", ["+12", "+24", "+12"])):
        expect(points(player.open(f"/rules/{game}"), ".bill .line:first-child")).to_have_text(scores)

    player.open("/tally").choose("玩法", "四川麻将")
    expect(player.page.locator(".pad button")).to_have_count(27)
    enter("123789p11456789s")
    player.page.get_by_role("switch", name="对家 已经胡了").check()
    player.page.get_by_role("switch", name="海底").check()
    expect(points(player, ".bill")).to_have_text(["+6", "−3", "0", "−3"])

    player.choose("玩法", "红中麻将")
    expect(player.page.locator(".pad button")).to_have_count(28)
    enter("123789m456p1238s7z")
    player.choose("点牌加入", "扎码")
    enter("5s9p")
    expect(points(player, ".bill")).to_have_text(["+18", "−6", "−6", "−6"])
