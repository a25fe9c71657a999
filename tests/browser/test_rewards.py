"""Check-ins, achievements, looks, rankings, events and the daily challenge."""

import re

from playwright.sync_api import expect

from paiyou.rewards.catalogue import LOOKS
from tests.support.behind_the_scenes import schedule
from tests.support.club import DAY, HOUR, NOON

PLUM_BLOSSOM = {"hands": ["1239999m34p123s11z"], "back": "2z5p"}


def goal(phone, name):
    return phone.page.get_by_role("group", name=name, exact=True)


def collect(phone, name):
    goal(phone, name).get_by_role("button", name="领取").tap()
    expect(goal(phone, name)).to_contain_text("已领取")


def paint(element):
    return element.evaluate("(node) => getComputedStyle(node).backgroundImage + getComputedStyle(node).fill")


def test_a_feat_brings_looks_that_the_table_sees_and_a_place_in_the_rankings(serve, seated):
    server = serve(rig=PLUM_BLOSSOM, now=NOON)
    schedule(server, "announcement", "<i>新年好</i>", text="今晚八点开桌")
    schedule(server, "race", "新年积分赛", race={"prizes": [{"cards": 8}]})
    schedule(server, "task", "开门红", task={"measure": "kongs", "goal": 1, "prize": {"cards": 3}})
    phones = host, friend, *_ = seated(server, 4)
    host.verb("kong").tap()
    host.page.locator(".option:has([data-tile='5p'])").tap()
    host.verb("win").tap()
    for each in phones:
        each.tap("下一局")
    friend.sees("第 2/8 局")
    seat = friend.page.locator("[data-seat='0']")
    plain_back, plain_cloth = (
        paint(seat.locator("[data-paint=back]").first),
        paint(friend.page.locator("main")),
    )

    host.open().sees("<i>新年好</i> 今晚八点开桌")
    expect(host.button("签到和活动").get_by_label("有奖励可领")).to_be_visible()
    host.tap("签到和活动", "成就")
    for achievement in ("开张大吉", "杠上五梅花"):
        collect(host, achievement)
        host.tap("马上换上")
    collect(host, "自力更生")
    host.tap("先收着")
    assert not re.findall("[a-z_]+", host.page.locator(".content").inner_text()), "an id has no text"
    goal(host, "杠上五梅花").get_by_role("link", name="回放").tap()
    host.tap("跳到结局", "看结算")
    host.sees("阿芳 胡了")

    host.open("/rewards/looks").tap("酒红")
    host.sees("领取成就“拔得头筹”可得")
    host.tap("海蓝")
    expect(host.button("海蓝")).to_have_attribute("aria-pressed", "true")
    names = host.page.locator(".choices .row").all_inner_texts()
    assert len(names) == len(LOOKS) + 4
    assert all(re.fullmatch(r"[\u4e00-\u9fff]+", name.strip()) for name in names)
    expect(seat.locator("[data-frame=plum] circle").first).to_be_visible()
    expect(seat.locator(".title")).to_have_text("五梅花")
    assert paint(seat.locator("[data-paint=back]").first) != plain_back
    assert paint(friend.page.locator("main")) == plain_cloth
    host.open().tap("回到你的牌桌")
    host.sees("第 2/8 局")
    assert paint(host.page.locator("main")) != plain_cloth

    friend.open("/rewards/ranking")
    expect(friend.page.get_by_role("listitem").first).to_contain_text(
        re.compile(r"1.*阿芳.*五梅花.*\+45", re.S)
    )
    friend.page.get_by_role("switch", name="在排行榜上显示我").uncheck()
    friend.sees("不参加排名")
    host.open("/rewards/ranking").sees("3 人")
    expect(host.page.get_by_text("老李")).to_have_count(0)

    host.tap("返回", "我的数据")
    expect(host.page.locator("dd")).to_contain_text(["+45", "1", "+45", "100%"])
    host.tap("返回", "公告和活动")
    collect(host, "杠 1 次")
    host.tap("看排名")
    expect(host.page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("阿芳")
    server.restart(now=NOON + 2 * HOUR)
    host.open("/rewards/events").sees("你得了第 1 名")


def test_a_newcomer_checks_in_and_takes_the_challenge_once_a_day(serve, phone):
    server = serve(now=NOON)
    player = phone(server).open()
    sent = []
    player.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    player.tap("签到和活动")
    player.page.get_by_label("你的昵称").fill("奶奶")
    player.tap("进去看看", "签到")
    player.sees("已连续 1 天")
    player.tap("首页")
    player.sees("房卡 31")
    expect(player.page.get_by_label("有奖励可领")).to_have_count(0)

    player.tap("签到和活动", "每日挑战", "开始挑战")
    player.reach_table()
    player.tap("菜单", "托管")
    player.sees("看总战绩")
    expect(player.page.locator("[data-verdict]")).to_have_count(0)
    assert '["start"' in str(sent) and "commit" not in str(sent)
    player.tap("看总战绩", "看排名")
    player.sees("1 人中第 1 名")
    player.tap("看回放")
    player.sees("过了今天才能分享或导出")
    sheet = player.page.url.removeprefix(player.base)
    player.tap("回放第 1 局", "视角和分享")
    player.sees("过了今天才能分享或导出")

    player.open("/rewards")
    collect(player, "打完 4 局")
    player.tap("每日挑战")
    player.choose("玩法", "山西抠点")
    player.tap("开始挑战")
    player.reach_table()
    player.tap("菜单", "放弃挑战", "接着打", "菜单", "首页", "练一练", "江川麻将")
    player.sees("你还有一桌没打完")
    player.tap("回到你的牌桌", "菜单", "放弃挑战", "确定放弃")
    player.sees("今天的挑战已放弃")

    server.restart(now=NOON + DAY)
    player.open("/rewards").tap("签到")
    player.sees("已连续 2 天")
    player.tap("每日挑战")
    player.sees("开始挑战")
    player.choose("排名", "昨天")
    player.sees("奶奶")
    player.open(sheet).sees("导出牌谱")
