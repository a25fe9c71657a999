"""A person stays the same person: on a new phone, in another browser, and by her photo."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.circle import HEAVENLY
from tests.support.console import credential_for
from tests.support.new_phones import picture

PHOTO = "[style*='/api/photos/']"
WECHAT = {"user_agent": "Mozilla/5.0 (Linux; Android 12) Chrome/110.0 MicroMessenger/8.0"}


def test_a_new_phone_takes_her_seat_on_an_invite_only_server(serve, phone, seated, monkeypatch):
    server = serve()
    old, friend = seated(server, 几个人玩="2 人")
    monkeypatch.setenv("PAIYOU_INVITE_ONLY", "true")
    server.restart()
    new = phone(server, **WECHAT).open(f"/r/{old.page.url[-6:]}")
    new.sees("换了手机？")
    assert not new.violations()
    new.tap("换了手机？")
    new.sees("我是老李")
    assert not new.violations()
    new.tap("我是阿芳")
    number = new.page.locator("output").inner_text()
    new.page.reload()
    expect(new.page.locator("output")).to_have_text(number)
    assert not new.violations()

    expect(old.button("有新手机")).to_be_visible()
    assert not old.violations()
    old.confirm_phone("000000", "有新手机")
    old.sees("号码不对")
    assert not old.violations()
    old.confirm_phone(number)
    new.reach_table()
    assert new.tiles_in(".own") == old.tiles_in(".own")
    for each in (old, friend):
        expect(each.button("有新手机").or_(each.button("你的账号"))).to_have_count(0)


def test_the_owner_confirms_from_the_members_and_the_old_phone_undoes_it(server, phone):
    owner, old, new = (phone(server) for _ in range(3))
    owner.open().tap("建个亲友圈")
    owner.page.get_by_label("亲友圈的名字").fill("张家")
    owner.page.get_by_label("你的昵称").fill("大姐")
    owner.tap("建好了", "添加常用玩法", "存下这个玩法")
    owner.sees("空桌")
    old.page.goto(owner.page.url)
    old.sees("圈主能帮你确认身份")
    assert not old.violations()
    old.page.get_by_label("你的昵称").fill("外婆")
    old.tap("加入亲友圈", "入座")
    old.page.wait_for_url("**/r/*")

    new.page.goto(old.page.url)
    new.sees("只有成员能看")
    number = new.say_i_am("姥姥")
    owner.sees("“姥姥”换了手机")
    assert not owner.violations()
    owner.tap("“姥姥”换了手机")
    expect(owner.page.get_by_label("这是哪一位")).to_be_visible()
    assert not owner.violations()
    owner.confirm_phone(number, "不认识", "成员", "管理 外婆", "确认新手机")
    expect(new.button("离开")).to_be_visible()

    old.tap("你的账号在别处登录了")
    old.sees("是圈主“大姐”帮忙确认的")
    assert not old.violations()
    old.tap("不是我")
    new.sees("登录已失效")


def test_a_link_carries_her_out_of_wechat_and_the_operator_removes_a_photo_and_gives_a_link(server, phone):
    wechat, browser, operator = phone(server, **WECHAT), phone(server), phone(server)
    wechat.create("外婆")
    wechat.open("/me").tap("到浏览器里玩")
    wechat.sees("在浏览器打开")
    assert not wechat.violations()
    browser.page.goto(wechat.page.url)
    browser.sees("我是外婆")
    assert not browser.violations()
    browser.tap("我是外婆")
    browser.sees("等人入座")
    operator.page.goto(wechat.page.url)
    operator.sees("已经用过或者过期了")

    browser.page.evaluate(
        "(bytes) => fetch('/api/me/photo', {method: 'PUT', body: new Uint8Array(bytes)})", list(picture())
    )
    expect(browser.page.locator(PHOTO)).to_have_count(1)
    operator.open("/console/players").page.get_by_label("管理密码").fill(credential_for(server))
    operator.tap("登录")
    operator.page.get_by_role("button", name="外婆").tap()
    expect(operator.button("删除头像照片")).to_be_visible()
    assert not operator.violations()
    operator.tap("删除头像照片")
    expect(browser.page.locator(PHOTO)).to_have_count(0)
    operator.page.get_by_role("button", name="外婆").tap()
    operator.tap("帮忙找回账号")
    operator.page.get_by_role("switch", name="手机丢了").check()
    assert not operator.violations()
    operator.tap("生成登录链接")
    link = operator.page.locator("output").inner_text()
    browser.sees("登录已失效")
    browser.open(link[link.index("/k/") :]).tap("我是外婆")
    browser.sees("等人入座")
    operator.open("/console/log").sees("登录链接已使用")


def test_her_photo_is_at_the_table_and_a_first_match_ends_with_a_recovery_picture(serve, phone):
    server = serve(rig=HEAVENLY)
    player = phone(server)
    code = player.create("外婆", 局数="4 局")
    photo, file = Image.new("RGB", (2400, 1200), "blue"), io.BytesIO()
    photo.paste("red", (0, 0, 1300, 1200))
    photo.save(file, "JPEG")
    player.open("/me").page.locator("[type=file]").set_input_files(
        {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
    )
    cropper = player.page.locator("canvas")
    cropper.drag_to(cropper, source_position={"x": 30, "y": 130}, target_position={"x": 230, "y": 130})
    assert not player.violations()
    player.tap("用作头像")
    player.sees("换一张照片")
    assert not player.violations()

    with player.page.expect_response("**/api/photos/*") as shown:
        player.open(f"/r/{code}")
    red, _, blue = Image.open(io.BytesIO(shown.value.body())).getpixel((140, 72))
    assert red > 200 > blue, "the red half was dragged into the circle"
    player.tap("电脑补位")
    player.reach_table()
    expect(player.page.locator(f".badge {PHOTO}")).to_have_count(1)
    assert not player.violations()
    player.tap("菜单", "托管", "看总战绩")
    player.sees("换了手机也能找回")
    assert not player.violations()
    player.tap("存成图片")
    sheet = player.page.locator("dialog img").get_attribute("src").partition(",")[2]
    colours = Image.open(io.BytesIO(base64.b64decode(sheet))).convert("RGB").getcolors(2**24)
    assert sum(count for count, (red, green, _) in colours if red > 240 and green < 20) > 4000

    player.tap("关闭", "保存找回码")
    recovery_code = player.page.locator("dialog img").get_attribute("alt")
    assert not player.violations()
    new = phone(server).open(f"/me#{recovery_code}")
    expect(new.page).to_have_url(f"{new.base}/me")
    new.tap("登录")
    new.sees("回到你的牌桌")
