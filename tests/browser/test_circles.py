"""A family's evening in its circle."""

from collections import Counter

from playwright.sync_api import expect

from tests.support.circle import HEAVENLY

GUESTS = ["flower88", "二舅", "三姨", "小芳", "老李", "表哥", "表嫂", "阿明"]


def come_in(phone, link, name):
    phone.page.goto(link)
    phone.page.get_by_label("你的昵称").fill(name)
    phone.tap("加入亲友圈")
    phone.sees("人在线")
    return phone


def sit_at_the_first_table(phone):
    phone.page.get_by_role("button", name="入座").first.tap()
    phone.page.wait_for_url("**/r/*")


def points_in(phone, selector):
    """By name, from elements whose text starts with a name and ends with points."""
    rows = phone.page.locator(selector).evaluate_all(
        "(all) => all.map((row) => ['.clip', '.points'].map((part) => row.querySelector(part).textContent))"
    )
    return [(name.strip(), int(points.replace("−", "-"))) for name, points in rows]


def test_nine_phones_join_by_one_link_play_two_tables_and_the_weeks_totals_equal_the_sheets(serve, phone):
    server = serve(rig=HEAVENLY)  # Each dealer is dealt a win.
    owner = phone(server).open()
    owner.tap("建个亲友圈")
    owner.page.get_by_label("亲友圈的名字").fill("张家麻将馆")
    owner.page.get_by_label("你的昵称").fill("大姐")
    owner.tap("建好了", "添加常用玩法")
    owner.choose("局数", "4 局")
    owner.choose("出牌时间", "不限时")
    owner.tap("存下这个玩法")
    owner.sees("空桌")
    link = owner.page.url

    guests = [come_in(phone(server), f"{link}。快来", name) for name in GUESTS]
    owner.sees("9 人在线")
    owner.tap("成员", "管理 flower88")
    owner.page.get_by_label("家里的称呼").fill("外婆")
    owner.page.keyboard.press("Enter")
    owner.tap("牌桌")

    first, second = guests[:4], guests[4:]
    for table in (first, second):
        for each, lacking in zip(table, ("空桌", "一缺三", "二缺二", "三缺一"), strict=True):
            expect(each.page.locator(".state").first).to_have_text(lacking)
            sit_at_the_first_table(each)
    expect(owner.page.locator(".state")).to_have_text(["空桌", "在打第 1 局", "在打第 1 局"])
    for dealer, other, *_ in (first, second):
        dealer.reach_table()
        dealer.verb("win").tap()
        expect(other.page.locator(".outcome")).to_be_visible()
    first[1].sees("外婆")

    # 阿明 leaves, and the owner takes his seat.
    second[3].tap("菜单", "离开牌局", "确定离开")
    owner.tap("接替电脑")
    expect(owner.page.locator(".outcome")).to_be_visible()

    # 外婆 has lost her phone. The owner, at another table, confirms her new one.
    first[0].context.close()
    first[0] = phone(server)
    first[0].page.goto(link)
    owner.confirm_phone(first[0].say_i_am("外婆"), "“外婆”换了手机")
    expect(first[0].page.locator(".outcome")).to_be_visible()

    server.restart()
    for each in (*first, *second[:3], owner):
        each.tap("菜单", "托管")

    sheets = Counter()
    for table in (first, second):
        table[0].tap("看总战绩")
        table[0].sees("再来一场")
        sheets.update(dict(points_in(table[0], "ol > li:has(.total)")))
    onlooker = guests[7]
    onlooker.tap("战绩")
    expect(onlooker.page.locator(".ranking li")).to_have_count(9)
    assert dict(points_in(onlooker, ".ranking li")) == dict(sheets)
    assert any(sheets.values())
    assert onlooker.violations() == {}

    onlooker.page.locator(".match").first.tap()
    onlooker.tap("回放第 1 局")
    onlooker.sees("回放 · 第 1 局")
