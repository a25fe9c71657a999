from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.console import admin, credential_for

MARKUP = "<b>老李</b>"


def check(phone, text):
    """The text shows, nothing runs off the side, and axe finds nothing serious."""
    phone.sees(text)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= phone.page.viewport_size["width"]
    assert phone.violations() == {}


def fill(phone, **fields):
    for label, value in fields.items():
        phone.page.get_by_label(label).and_(phone.page.locator(":not([type=radio])")).first.fill(value)


def sign_in(phone, credential):
    fill(phone, 管理密码=credential)
    phone.tap("登录")


def test_an_operator_grants_bans_and_closes(server, phone):
    operator, host, friend = phone(server, size=(320, 568)).open("/console"), phone(server), phone(server)
    check(operator, "管理后台还没开启")
    credential = credential_for(server, "掌柜")
    sign_in(operator, "wrong")
    operator.sees("管理密码不对")
    sign_in(operator, credential)
    operator.sees("现在没有开着的房间")
    code = host.create("阿芳")
    friend.join(MARKUP, code)
    check(operator.open("/console"), MARKUP)

    operator.tap("看玩家")
    operator.page.get_by_text(MARKUP).tap()
    check(operator, "注册于")
    fill(operator, 发几张房卡="5", 留言="新年好")
    # The first answer is lost on its way back, so the operator taps again.
    operator.page.route("**/cards", lambda route: (send_on(route, server), route.abort()), times=1)
    operator.tap("发房卡")
    operator.sees("连不上服务器")
    operator.tap("发房卡")
    operator.sees("现有 35 张房卡")

    operator.page.get_by_text(MARKUP).tap()
    operator.tap("封禁", "确定封禁")
    friend.sees("这个账号已被停用")
    operator.tap("玩家")
    operator.choose("显示", "已封禁")
    operator.page.get_by_text(MARKUP).tap()
    operator.tap("解除封禁")
    operator.sees("没有这样的玩家")

    operator.tap("牌桌")
    fill(operator, 房号或昵称="没这个人")
    operator.tap("搜索")
    operator.sees("没有找到")
    fill(operator, 房号或昵称="阿芳")
    operator.tap("搜索", "关闭房间", "确定关闭")
    host.sees("管理员关闭了这一桌")
    operator.tap("日志")
    check(operator, "+5 新年好")
    actions = ["关闭房间", f"解封 {MARKUP}", f"封禁 {MARKUP}", "发房卡给", "登录", "生成管理密码给 掌柜"]
    expect(operator.page.get_by_role("listitem")).to_contain_text(actions)

    admin(server, "掌柜")
    operator.tap("玩家")
    sign_in(operator, credential_for(server, "掌柜"))
    operator.tap("退出登录")
    operator.sees("管理密码")


def send_on(route, server):
    request = route.request
    url = server.url + request.url[request.url.index("/api") :]
    assert route.fetch(url=url, headers={"Cookie": request.header_value("cookie"), "Origin": server.url}).ok


def test_an_operator_abroad_schedules_events_in_the_servers_zone(serve, phone, tmp_path):
    (tmp_path / "set.toml").write_text('name = "江川牌友"\ncontact = "写信给 help@example.com。"', "utf-8")
    server = serve(flags=["--config", tmp_path / "set.toml"])
    operator, player = phone(server, timezone_id="America/Los_Angeles").open("/console/events"), phone(server)
    sign_in(operator, credential_for(server))
    end = (datetime.now(ZoneInfo("Asia/Shanghai")) + timedelta(days=2)).replace(second=0, microsecond=0)

    operator.tap("新建活动")
    operator.choose("类型", "积分赛")
    fill(operator, 标题="新春赛", 结束="2021-01-01T00:00")
    operator.tap("减一个名次", "保存")
    operator.sees("结束时间要晚于现在")
    fill(operator, 结束=f"{end:%Y-%m-%dT%H:%M}", 房卡="88")
    operator.page.get_by_label("装扮").first.select_option(label="头像框：鎏金")
    check(operator, "第 2 名")
    operator.tap("保存")
    check(operator, "第 1 名 · 88 张房卡、头像框：鎏金")
    [event] = operator.page.evaluate("fetch('/api/console/events').then((answer) => answer.json())")["rows"]
    assert (event["plan"]["ends_at"], len(event["plan"]["race"]["prizes"])) == (end.timestamp() * 1000, 2)

    operator.tap("修改")
    expect(operator.page.get_by_label("开始", exact=True)).to_be_disabled()
    fill(operator, 标题="元宵赛")
    operator.tap("保存")
    operator.sees("元宵赛")
    player.open().sees("元宵赛")
    operator.tap("取消活动", "确定取消活动")
    operator.sees("积分赛 · 已取消")

    operator.tap("新建活动")
    operator.choose("类型", "限时任务")
    operator.page.get_by_label("任务内容").select_option(label="杠的次数")
    fill(operator, 标题="杠一杠", 目标数量="3")
    operator.tap("保存")
    operator.sees("杠 3 次 · 5 张房卡")

    player.tap("关于")
    check(player, "江川牌友")
    expect(player.button("help@example.com")).to_have_attribute("href", "mailto:help@example.com")


def test_an_operator_downloads_a_backup(server, phone):
    operator = phone(server, size=(320, 568)).open("/console/log")
    sign_in(operator, credential_for(server))
    check(operator, "在服务器以外再存一份")
    with operator.page.expect_download(timeout=120_000) as download:
        operator.tap("下载备份")
    assert download.value.suggested_filename.startswith("paiyou-20")
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
