"""What goes on around the play: inviting, talking, voting, watching, and networks and servers that fail."""

import re
import shutil

from playwright.sync_api import expect

from paiyou.server.pages import CLIENT
from tests.support.relay import Relay

STILL = {"hands": ["567z"]}


def test_an_invitation_is_copied_on_plain_http_and_the_form_remembers(serve, phone):
    server = serve()
    host, friend = phone(server), phone(server)
    code = host.create("<i>阿芳</i>", "山西抠点", 常用搭配="6点报听带七对")
    host.page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    host.tap("复制邀请")
    host.sees("已复制")
    message = host.page.evaluate("copied")
    assert all(part in message for part in ("山西抠点", "6 点报听", "过手胡", f"{host.base}/r/{code}"))
    assert host.page.get_by_alt_text("二维码").evaluate("(image) => image.decode().then(() => true)")

    friend.open().tap("加入房间")
    friend.page.get_by_label("房号或圈号").fill(f"{code[:3]} {code[3:]}")
    friend.tap("加入")
    friend.sees("<i>阿芳</i>")
    friend.page.get_by_label("你的昵称").fill("老李")
    friend.tap("入座")
    host.sees("现在 2 个人")
    # Both come from one private address, as through a proxy, which says nothing of where they are.
    expect(host.page.get_by_text("聚在一起玩")).to_have_count(0)
    host.tap("请老李离开")
    friend.sees("你已不在这个房间里")

    host.tap("首页")
    host.sees("回到你的牌桌")
    host.tap("开房间")
    expect(host.page.get_by_label("6点报听带七对")).to_be_checked()


def test_talk_is_shown_as_text_and_a_muted_player_is_not(serve, seated):
    host, friend = seated(serve(rig=STILL), how={"host": "localhost", "permissions": ["microphone"]})
    friend.tap("聊天")
    friend.page.get_by_label("说点什么").fill("<img src=x>")
    friend.tap("发送")
    host.sees("<img src=x>")
    friend.tap("聊天")
    friend.button("按住说话").hover()
    friend.page.mouse.down()
    friend.sees(re.compile(r"松开发送（(1[0-3]|\d)）"))
    friend.page.mouse.up()
    host.sees(re.compile(r"语音 \d+ 秒"))
    host.tap("聊天")
    host.page.get_by_role("switch", name="屏蔽老李").check()
    friend.tap("聊天", "快点呀")
    friend.sees("快点呀")
    host.tap("大家好")
    host.sees("大家好")
    expect(host.page.get_by_text("快点呀")).to_have_count(0)


def test_auto_play_pausing_and_dissolving_end_in_a_sheet_that_saves_as_a_picture(serve, seated):
    host, friend = seated(serve(rig={"hands": ["123789m345p123s11z"]}))
    friend.tap("菜单", "托管")
    expect(host.page.locator("[data-presence=auto]")).to_be_visible()
    friend.tap("托管中")
    expect(host.page.locator("[data-presence=auto]")).to_be_hidden()
    friend.tap("菜单", "申请暂停")
    host.tap("同意")
    friend.tap("继续打")
    host.verb("win").tap()
    host.tap("下一局")
    friend.tap("下一局")
    host.sees("第 2/8 局")
    host.reach_table()
    friend.page.close()
    expect(host.page.locator("[data-presence=away]")).to_be_visible()
    friend.page = friend.context.new_page()
    friend.open().tap("回到你的牌桌", "菜单", "申请解散")
    host.tap("同意")
    host.sees("中途解散")
    host.sees("胡牌 1 · 自摸 1 · 点炮 0")
    host.tap("存成图片")
    with host.page.expect_download() as download:
        host.tap("下载图片")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_watcher_sees_the_clock_of_a_timed_match_and_no_hand(serve, seated, phone):
    server = serve(rig=STILL)
    [host] = seated(server, 1, switches=["允许观战"], 局数="2 小时")
    watcher = phone(server).open(f"/r/{host.page.url[-6:]}")
    watcher.tap("观战")
    watcher.sees("剩 1:59")
    assert watcher.tiles_in(".own") == [None] * 14
    host.discard("7z")
    expect(watcher.page.locator("[data-side='0'] .river [data-tile='7z']")).to_be_visible()


def test_a_tap_on_a_silently_dead_socket_shows_at_once_and_arrives_by_itself(serve, phone):
    server = serve(rig=STILL)
    with Relay(server.port) as relay:
        host, friend = phone(relay), phone(server)
        friend.join("老李", host.create("阿芳", 出牌时间="不限时"))
        host.tap("电脑补位")
        host.reach_table()
        relay.go_silent()
        host.discard("7z")
        assert (host.tiles_in(".river"), friend.tiles_in(".river")) == (["7z"], [])
        expect(friend.page.locator("[data-seat='0'] .river [data-tile='7z']")).to_be_visible()


def test_an_open_page_survives_an_upgrade(serve, seated, tmp_path):
    client = shutil.copytree(CLIENT, tmp_path / "client", ignore=shutil.ignore_patterns("*.gz", "*.br"))
    server = serve(rig=STILL, client=client)
    [host] = seated(server, 1)
    server.kill()
    (client / "assets").rename(client / "old")
    (client / "assets").mkdir()
    names = [file.name for file in (client / "old").iterdir()]
    for file in [client / "index.html", *(client / "old").iterdir()]:
        content = file.read_bytes()
        for name in names:
            content = content.replace(name.encode(), f"new-{name}".encode())
        (file if file.suffix == ".html" else client / "assets" / f"new-{file.name}").write_bytes(content)
    server.start()
    host.page.locator("script[src*='new-']").wait_for(state="attached")
    host.discard("7z")
    host.tap("菜单", "玩法规则")
    host.sees("算分举例")
