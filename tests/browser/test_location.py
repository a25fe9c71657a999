from playwright.sync_api import expect

from tests.support.caddy import Caddy


def located(phone, server, address, metres_north, **how):
    position = {"latitude": 24.29 + metres_north / 111_195, "longitude": 102.75, "accuracy": 10}
    headers = {"X-Forwarded-For": address}
    return phone(
        server,
        geolocation=position,
        permissions=["geolocation"],
        extra_http_headers=headers,
        **{"host": "localhost"} | how,
    )


def test_a_near_pair_is_announced_and_drawn_only_once_they_choose_to_share(serve, phone):
    server = serve(proxies=["127.0.0.1"])
    host, friend = located(phone, server, "192.0.2.1", 0), located(phone, server, "198.51.100.1", 80)
    friend.join("老李", host.create("阿芳"))
    for each in (host, friend):
        each.tap("位置和网络")
        expect(each.page.locator(".pair")).to_contain_text("距离未知")
        each.page.get_by_role("switch", name="共享我的位置").check()
    host.sees("：离得很近。")
    expect(host.page.locator(".pair")).to_contain_text("离得很近")
    friend.page.get_by_role("switch", name="共享我的位置").uncheck()
    expect(host.page.locator(".pair")).to_contain_text("距离未知")


def test_a_listed_room_is_found_nearby_and_refuses_a_near_player(serve, phone):
    server = serve(proxies=["127.0.0.1"])
    host = located(phone, server, "192.0.2.1", 0)
    host.create("阿芳", switches=["离得太近不能同桌", "显示在"])
    host.sees("陌生人也能找到")
    host.tap("位置和网络")
    expect(host.page.get_by_text("未共享位置")).to_have_count(0)
    for metres, outcome in ((50, "不能同桌"), (3000, "等人入座")):
        guest = located(phone, server, "198.51.100.1", metres).open("/nearby")
        guest.page.get_by_label("你的昵称").fill("老李")
        guest.tap("用我的位置查找", "江川麻将 · 10 公里内")
        guest.sees("陌生人也能找到")
        guest.tap("入座")
        guest.sees(outcome)


def test_with_no_location_to_be_had_a_remembered_need_for_it_is_dropped(server, phone):
    host = phone(server).open()
    host.page.evaluate(
        """localStorage.setItem('paiyou.settings', '{"jiangchuan": {"refuse_close": true}}')"""
    )
    host.create("阿芳")
    host.tap("电脑补位")
    host.reach_table()


def test_behind_caddy_a_phone_has_https_its_location_and_a_working_table(serve, phone, tmp_path):
    with Caddy(tmp_path, serve(proxies=["127.0.0.1"]).port) as caddy:
        host = located(
            phone, caddy, "192.0.2.1", 0, host="paiyou.test", scheme="https", ignore_https_errors=True
        )
        code = host.create("阿芳", switches=["必须共享位置"])
        host.sees(f"https://paiyou.test:{caddy.port}/r/{code}")
        assert [cookie["secure"] for cookie in host.context.cookies()] == [True]
        host.tap("位置和网络")
        expect(host.page.get_by_text("未共享位置")).to_have_count(0)
        host.tap("关闭", "电脑补位")
        host.reach_table()
