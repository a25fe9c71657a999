"""What a phone needs of the server, behind a proxy and inside WeChat."""

from urllib.request import urlopen

from playwright.sync_api import expect

from tests.support.nginx import Nginx
from tests.support.phone import PLAIN_HOST

WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.50"


def test_a_phone_plays_behind_an_nginx_that_hides_the_sites_name(server, phone, tmp_path):
    with Nginx(tmp_path, server.port, {}) as nginx:
        host = phone(nginx, scheme="https", ignore_https_errors=True)
        code = host.create("阿芳")
        host.sees(f"{host.base}/r/{code}")
        host.tap("电脑补位")
        host.reach_table()


def test_in_wechat_an_export_is_a_link_that_another_browser_can_open(serve, seated):
    [player] = seated(serve(rig={"hands": ["123789m345p123s11z"]}), 1, how={"user_agent": WECHAT})
    player.verb("win").tap()
    expect(player.page.locator(".outcome")).to_be_visible()
    expect(player.page).to_have_title(f"来打麻将！房间号 {player.page.url[-6:]}")
    player.open().tap("我的战绩", "江川麻将", "导出表格")
    link = player.page.get_by_role("link", name="试试直接下载").get_attribute("href")
    with urlopen(link.replace(PLAIN_HOST, "127.0.0.1")) as answer:
        assert answer.read().decode("utf-8-sig").startswith("局,阿芳")
