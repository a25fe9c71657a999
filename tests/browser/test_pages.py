"""The screens away from a live table."""

import json

from playwright.sync_api import expect

from paiyou.tiles.kinds import NAME
from paiyou.tiles.notation import parse_tiles
from tests.support.commands import RULE_CASES, paiyou
from tests.support.phone import play_hand


def test_the_language_follows_the_browser_until_it_is_switched(serve, phone):
    player = phone(serve(), locale="en-US").open()
    player.sees("Create a room")
    player.tap("中文")
    player.page.reload()
    player.sees("开房间")


def test_it_can_be_installed(serve, phone):
    player = phone(serve(), host="localhost").open()
    player.sees("开房间")
    answer = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    manifest = json.loads(answer["data"])
    assert (answer["errors"], manifest["display"]) == ([], "standalone")
    icons = {icon["src"]: int(icon["sizes"].split("x")[0]) for icon in manifest["icons"]}
    icons[player.page.locator("link[rel=apple-touch-icon]").get_attribute("href")] = 180
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert {src: player.page.evaluate(width, src) for src in icons} == icons


def test_the_rules_open_from_a_room_with_its_options(serve, phone):
    host = phone(serve())
    host.create("阿芳", "山西抠点", 带庄="5 分")
    host.tap("玩法规则")
    host.sees("带庄：5 分")
    expect(host.page.locator(".bill").first.locator(".points")).to_have_text(["+28", "−6", "−16", "−6"])


def test_the_tally_scores_real_tiles_or_says_why_not(serve, phone):
    player = phone(serve()).open("/tally")
    player.choose("玩法", "山西抠点")
    player.choose("点牌加入", "暗杠")
    for tile in parse_tiles("9m123m45p123s11z3p"):
        player.page.locator(f".pad [data-tile='{NAME[tile]}']").tap()
    expect(player.page.locator(".bill .points")).to_have_text(["+72", "−24", "−24", "−24"])
    player.choose("怎么胡的", "点炮")
    player.sees("不到 6 点，只能自摸")


def test_the_tally_asks_for_the_wild_kind_and_for_the_kong_that_gave_the_tile(serve, phone):
    player = phone(serve()).open("/tally")

    def enter(tiles):
        for tile in parse_tiles(tiles):
            player.page.locator(f".pad [data-tile='{NAME[tile]}']").tap()

    player.choose("玩法", "山西抠点")
    expect(player.page.get_by_label("吃", exact=True)).to_have_count(0)  # The game's own form has loaded.
    player.choose("几个人玩", "3 人")
    player.choose("常用搭配", "捉耗子")
    player.sees("先点一下这局的耗子是哪张")
    enter("9s")
    for kind, tile in (("暗杠", "3z"), ("点杠", "1z")):
        player.choose("点牌加入", kind)
        enter(tile)
    enter("123m45p88s9s")
    player.choose("怎么胡的", "杠上开花")
    player.sees("请选一下胡的牌是哪个杠补来的")
    player.choose("胡的牌是哪个杠补来的", "西风")
    expect(player.page.locator(".bill .points")).to_have_text(["+84", "−52", "−32"])


def test_an_account_is_renamed_moved_and_deleted(serve, phone):
    server = serve()
    old, new = phone(server), phone(server)
    old.create("阿芳")
    old.open("/me").page.get_by_label("你的昵称").fill("芳姐")
    old.tap("保存")
    old.sees("已保存")
    old.tap("生成找回码")
    code = old.page.locator("output").inner_text()
    new.open().tap("找回账号")
    new.page.get_by_label("找回码").fill(code)
    new.tap("登录")
    new.sees("回到你的牌桌")
    new.tap("芳姐", "头像 12")
    expect(new.button("头像 12")).to_have_attribute("aria-pressed", "true")
    new.tap("永久删除账号", "确定永久删除")
    new.sees("你的昵称")
    old.open().sees("你的昵称")


def test_a_hand_is_replayed_reviewed_shared_and_exported(serve, seated, phone):
    server = serve()
    [player] = seated(server, 1)
    play_hand(player)
    live = player.tiles_in(".river")
    player.open().tap("我的战绩", "江川麻将")
    with player.page.expect_download() as download:
        player.tap("导出牌谱")
    assert paiyou("verify", download.value.path()).exit_code == 0

    player.tap("回放第 1 局", "跳到结局")
    assert player.tiles_in(".river") == live
    slider = player.page.get_by_role("slider")
    step = min(9, int(slider.get_attribute("max")) - 1)
    slider.fill("0")
    player.tap(*["下一步"] * (step + 1), "上一步")
    stepped = player.tiles_in(".table")
    player.tap("播放")
    expect(slider).not_to_have_value(str(step))
    slider.fill(str(step))
    assert player.tiles_in(".table") == stepped
    player.tap("复盘")
    player.sees("不评水平")
    player.tap("关闭")

    stranger = phone(server)
    stranger.open(player.page.url.removeprefix(player.base)).sees("没有分享给你")
    player.tap("视角和分享", "分享这一局")
    link = player.page.locator("p:has(output)").inner_text().split()[-1]
    stranger.open(link.removeprefix(player.base))
    expect(stranger.page.get_by_role("slider")).to_have_value(str(step))
    assert stranger.tiles_in(".table") == stepped
    stranger.tap("视角和分享")
    stranger.page.get_by_role("switch", name="各家明牌").uncheck()
    assert stranger.page.locator(".laid .open").count() == 0


def test_a_record_file_opens_and_a_broken_one_is_explained(serve, phone):
    player = phone(serve()).open("/matches")

    def choose(text):
        player.page.get_by_label("打开牌谱文件").set_input_files(
            {"name": "a", "mimeType": "", "buffer": text.encode("utf-16")}
        )

    choose("\n{}")
    player.sees("第 2 行不是完整的牌谱")
    choose(json.dumps(next(case for case in RULE_CASES if case["name"] == "J robbed kong, daizai")))
    player.tap("下一次吃碰杠")
    player.sees("座位 2 碰 6筒")
    player.tap("下一次吃碰杠", "下一次吃碰杠", "看结算")
    player.sees("被抢杠 3 分")
