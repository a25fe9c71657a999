"""Room cards as a host meets them, and the notices of a server that says no."""

from playwright.sync_api import expect
from sqlalchemy import select

from paiyou.clock import now_ms
from paiyou.store import accounts, cards, events
from paiyou.store.schema.play import players
from tests.support.behind_the_scenes import database_of, schedule


def test_a_host_who_runs_out_of_cards_is_led_to_the_check_in(serve, seated, monkeypatch):
    monkeypatch.setenv("PAIYOU_CARDS_WELCOME", "2")
    server = serve()
    [host] = seated(server, 1, 局数="4 局")
    host.tap("菜单", "托管", "看总战绩")
    expect(host.page.locator(".cost")).to_have_text("再来一场，你再用 2 张房卡 · 你有 0 张")
    host.tap("再来一场")
    host.sees("房卡不够了")
    host.tap("签到")
    expect(host.page.get_by_role("dialog")).to_be_hidden()
    host.tap("再来一场")
    host.sees("第 1/4 局")


def test_a_new_room_costs_what_its_form_shows_and_the_ledger_has_each_change(serve, phone, monkeypatch):
    monkeypatch.setenv("PAIYOU_CARDS_WELCOME", "2")
    server = serve()
    other = phone(server).open("/new")
    other.page.get_by_label("你的昵称").fill("老李")
    other.sees("一局都没打完，房卡会退回。 房卡全部免费发放，不出售，不能转让，也不能兑换。")
    other.choose("局数", "8 局")
    other.sees("本场用 3 张房卡")
    other.tap("创建房间", "签到")
    expect(other.page.get_by_role("dialog")).to_be_hidden()
    other.sees("领到 3 张房卡")
    other.tap("创建房间", "离开", "签到和活动", "房卡明细")
    lines = other.page.get_by_role("listitem")
    expect(lines).to_contain_text(["房卡退回", "开房间", "签到", "见面礼"])
    expect(lines.locator(".points").nth(1)).to_have_text("−3")

    with database_of(server) as connection:
        player = connection.scalar(select(players.c.id).filter_by(name="老李"))
        for number in range(20):
            cards.change(connection, player, 1, "grant", str(number), now_ms(), "<b>过年好</b>")
    other.page.reload()
    expect(lines).to_contain_text(["<b>过年好</b>"] * 20)
    other.tap("看更多")
    expect(lines).to_have_count(24)

    schedule(server, "free_rooms", "春节")
    other.tap("返回", "首页", "开房间")
    other.sees("免房卡，到")
    with database_of(server) as connection:
        events.cancel(connection, 1)
    other.tap("创建房间")
    other.sees("要用的房卡数变了")
    other.sees("本场用 3 张房卡 · 你有 25 张")


def test_rooms_stop_being_called_free_when_the_event_ends(server, phone):
    schedule(server, "free_rooms", "春节")
    host = phone(server)
    host.page.clock.install()
    host.open("/new").sees("免房卡，到")
    host.page.route("**/api/rewards/today", lambda route: route.abort())
    host.page.clock.run_for("01:01:00")
    host.sees("本场用")


def test_where_cards_are_off_no_screen_speaks_of_them(serve, seated, monkeypatch):
    monkeypatch.setenv("PAIYOU_CARDS_ENABLED", "false")
    server = serve(rig={"hands": ["123789m345p123s11z"]})
    schedule(server, "free_rooms", "免房卡")
    schedule(server, "race", "积分赛", race={"prizes": [{"cards": 5}]})
    [host] = seated(server, 1)
    host.verb("win").tap()
    host.tap("看牌桌", "菜单", "申请解散", "确定解散")
    for taps, sign in {
        (): "再来一场",
        ("离开",): "积分赛",
        ("开房间",): "出牌时间",
        ("首页", "签到和活动"): "今日任务",
        ("签到",): "已连续 1 天",
        ("成就",): "可以领了",
        ("返回", "公告和活动"): "看排名",
        ("返回", "每日挑战"): "开始挑战",
    }.items():
        host.tap(*taps)
        host.sees(sign)
        assert "房卡" not in host.page.locator("body").inner_text(), sign


def test_a_table_that_cannot_be_saved_says_so_and_resumes_and_a_ban_points_to_the_contact(serve, seated):
    server = serve(rig={"hands": ["567z"]})
    host, friend = seated(server)
    with database_of(server) as connection:
        connection.exec_driver_sql(
            "create trigger no_space before insert on entries begin select raise(fail, 'full'); end"
        )
    host.discard("7z")
    host.sees("已经打的都还在，恢复后会自动继续")
    assert friend.tiles_in(".river") == []
    with database_of(server) as connection:
        connection.exec_driver_sql("drop trigger no_space")
    expect(friend.page.locator("[data-seat='0'] .river [data-tile='7z']")).to_be_visible()
    expect(host.page.get_by_role("dialog")).to_be_hidden()

    with database_of(server) as connection:
        accounts.set_banned(
            connection, connection.scalar(select(players.c.id).filter_by(name="老李")), True, now_ms()
        )
    friend.open()
    expect(friend.button("这个账号已被停用")).to_have_attribute("href", "/about")
