"""Nobody blocks the table, and each person keeps their own points."""

from playwright.sync_api import expect

from tests.support.server import QUICK

DEALT_A_WIN = {"hands": ["123789m345p123s11z"]}


def test_an_absent_host_is_played_for_and_replaced_by_a_watcher_and_the_sheet_shows_both(serve, phone):
    server = serve(rig=DEALT_A_WIN, pace=QUICK | {"absence": 0})
    host, friend, watcher = phone(server), phone(server), phone(server)
    code = host.create("阿芳", switches=["允许观战"], 出牌时间="不限时")
    friend.join("老李", code)
    host.page.close()
    friend.sees("房主不在")
    friend.tap("电脑补位")
    friend.reach_table()
    friend.tap("阿芳离线了", "帮他托管")
    expect(friend.page.locator(".outcome")).to_be_visible()
    watcher.open(f"/r/{code}").tap("观战")
    friend.tap("菜单", "换人", "申请换人")
    friend.sees("阿芳下桌了")

    watcher.tap("有空位")
    watcher.page.get_by_label("你的昵称").fill("二舅")
    watcher.tap("入座")
    friend.sees("二舅下一局上桌")
    expect(watcher.page.locator(".outcome")).to_be_visible()
    friend.tap("下一局")
    watcher.reach_table()
    watcher.verb("win").tap()
    friend.tap("菜单", "每局得分")
    friend.sees("阿芳自摸 · 天胡 · 阿芳托管")
    friend.sees("二舅自摸 · 天胡")
    friend.tap("关闭", "菜单", "离开牌局", "确定离开")
    friend.sees("开房间")
    watcher.tap("菜单", "申请解散", "确定解散")
    expect(watcher.page.locator(".total")).to_have_text(["+36", "+36", "−24", "−24", "−24"])


def test_a_refused_vote_is_told_and_talk_goes_on_in_a_pause_and_after_the_match(server, seated):
    host, friend = seated(server)
    host.tap("菜单", "申请解散")
    friend.tap("不同意")
    host.sees("申请解散没通过")
    friend.tap("菜单", "申请暂停")
    host.tap("同意")
    host.sees("牌局暂停中")
    host.tap("聊天")
    host.page.get_by_label("说点什么").fill("去倒杯水")
    host.tap("发送")
    friend.sees("去倒杯水")
    friend.tap("申请解散")
    host.tap("同意")

    friend.sees("再来一场由阿芳出")
    friend.tap("再来一场")
    host.sees("老李想再来一场")
    expect(friend.button("请阿芳离开")).to_have_count(0)
    friend.tap("看总战绩", "聊天")
    friend.page.get_by_label("说点什么").fill("再来吗")
    friend.tap("发送")
    host.sees("再来吗")
    host.tap("再来一场")
    friend.reach_table()


def test_someone_who_only_practised_is_asked_her_name_and_a_quick_match_offers_bots(serve, phone, tmp_path):
    (tmp_path / "public.toml").write_text("public = true")
    player = phone(serve(flags=["--config", tmp_path / "public.toml"], pace=QUICK | {"gathering": 0})).open()
    player.page.evaluate("""fetch('/api/me', { method: 'POST', body: '{"name": "牌友"}' })""")
    player.open().page.get_by_role("region", name="快速匹配").get_by_role("button").first.tap()
    player.page.get_by_role("dialog").get_by_label("你的昵称").fill("外婆")
    player.tap("就叫这个")
    player.sees("人还没凑齐")
    player.tap("电脑补位")
    player.reach_table()
    expect(player.page.locator(".badge .clip")).to_have_text(["外婆", "电脑小梅", "电脑小兰", "电脑小竹"])
