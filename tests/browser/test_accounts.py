"""Invitations, devices, and what a lost answer does to an account."""

import re

from playwright.sync_api import expect

from tests.support.console import credential_for


def newcomer(phone, name, path="/"):
    phone.open(path).tap("签到和活动")
    phone.page.get_by_label("你的昵称").fill(name)
    phone.tap("进去看看")
    phone.sees("每日签到")
    return phone


def lose_next_answer(phone, server, path):
    def send_on_and_lose(route):
        request = route.request
        headers = {
            key: value for key, value in request.all_headers().items() if key in ("cookie", "idempotency-key")
        }
        route.fetch(url=f"{server.url}/api{path}", headers=headers)
        route.abort()

    phone.page.route(f"**/api{path}", send_on_and_lose, times=1)


def test_a_newcomer_needs_a_link_and_then_only_a_name(serve, phone, monkeypatch):
    monkeypatch.setenv("PAIYOU_INVITE_ONLY", "true")
    server = serve()
    stranger, operator = phone(server).open(), phone(server).open("/console/players")
    stranger.sees("这里只对亲友开放")
    operator.page.get_by_label("管理密码").fill(credential_for(server))
    operator.tap("登录")
    link = operator.page.locator("output").inner_text()
    host = newcomer(phone(server), "❤️❤️❤️岁月静好❤️❤️❤️", link[link.index("/i/") :] + "。快来")
    host.open().sees("❤️❤️❤️岁月静好❤️❤️❤️")
    host.tap("开房间", "创建房间")
    host.sees("等人入座")

    operator.tap("换一个", "确定换一个")
    expect(operator.page.locator("output")).not_to_have_text(link)
    stranger.open(link[link.index("/i/") :]).tap("练一练", "江川麻将")
    stranger.sees("这个邀请已经失效了")
    stranger.join("老李", host.page.url[-6:])


def test_a_player_whose_first_read_fails_is_not_taken_for_a_newcomer(server, phone):
    ann = newcomer(phone(server), "阿芳")
    ann.page.route("**/api/me", lambda route: route.abort())
    ann.open().sees("连不上服务器")
    expect(ann.page.get_by_label("你的昵称")).to_have_count(0)
    ann.page.unroute("**/api/me")
    ann.tap("练一练", "江川麻将")
    ann.reach_table()
    ann.open().sees("阿芳")


def test_changing_phones_shows_no_dead_code_asks_first_and_signs_the_old_one_out(server, phone):
    old, new = newcomer(phone(server), "阿芳").open("/me"), newcomer(phone(server), "牌友").open("/me")
    old.page.get_by_label("你的昵称").fill("芳" * 17)
    old.tap("头像 20")
    expect(old.button("头像 20")).to_have_attribute("aria-pressed", "true")
    old.tap("保存", "生成找回码")
    expect(old.page.locator("output")).to_have_text(re.compile(r"\w{4}-"))
    lose_next_answer(old, server, "/me/recovery-code")
    old.tap("换一个新的")
    old.sees("没收到新的找回码")
    expect(old.page.locator("output")).to_have_count(0)
    old.tap("换一个新的")

    new.page.get_by_label("找回码").fill(old.page.locator("output").inner_text())
    new.tap("登录")
    new.sees("这个账号的战绩会找不回来")
    new.tap("确定换号", "芳" * 16, "下线", "确定下线")
    new.sees("已下线")
    assert new.violations() == {}
    old.open().sees("找回账号")
