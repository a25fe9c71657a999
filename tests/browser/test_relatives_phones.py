"""Old browsers, WeChat, notches, and links that have been through a chat."""

from playwright.sync_api import expect

# What Chromium gained after version 90 that a library of ours might reach for.
AS_CHROMIUM_90 = """
  const owners = [window, Object, Array.prototype, String.prototype, Int8Array.prototype.__proto__];
  const newer = 'structuredClone reportError hasOwn groupBy at findLast findLastIndex toSorted toReversed';
  for (const owner of owners) for (const name of newer.split(' ')) delete owner[name];
  delete AbortSignal.timeout;
  delete Promise.withResolvers;
"""
WECHAT = "Mozilla/5.0 (Linux; Android 10) Chrome/90.0.4430.210 Mobile Safari/537.36 MicroMessenger/8.0.40"


def test_a_hand_is_played_and_its_sheet_shared_in_an_old_wechat(serve, phone):
    player = phone(serve(rig={"hands": ["123789m45p123s117z"], "front": "777z6p"}), user_agent=WECHAT)
    player.page.add_init_script(AS_CHROMIUM_90)
    player.create("阿芳", 出牌时间="不限时")
    player.tap("电脑补位")
    player.reach_table()
    player.discard("7z")
    player.verb("win").tap()
    player.tap("菜单", "申请解散", "确定解散")
    player.sees("中途解散")
    player.page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    player.tap("复制成文字")
    player.sees("已复制")
    assert "阿芳 +" in player.page.evaluate("copied")
    player.tap("存成图片")
    player.sees("长按图片")
    expect(player.page.locator("dialog img[src^='data:image/png']")).to_be_visible()
    expect(player.page.locator("dialog [download]")).to_have_count(0)


def test_an_older_browser_is_told_so_in_chinese_with_no_script(serve, phone):
    server = serve()
    player = phone(server, host="127.0.0.1")

    def forget_features(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("clip)", "x)").replace("red))", "x))"))

    player.open().sees("开房间")
    expect(player.page.get_by_text("太旧")).to_have_count(0)
    player.page.route("**/index-*.css", forget_features)
    player.page.route("**/*.js", lambda route: route.abort())
    player.open().sees("这个浏览器太旧")


def test_a_link_opens_with_words_after_it_or_pasted_as_a_code(serve, phone):
    server = serve()
    host, friend = phone(server), phone(server)
    code = host.create("阿芳")
    for tail in ("。", "，快来", "%20", "."):
        friend.open(f"/r/{code}{tail}").sees("阿芳")
        assert friend.page.url == f"{friend.base}/r/{code}"
    friend.open("/matches").page.get_by_label("回放码").fill(f"快来 {friend.base}/r/{code}。")
    friend.page.keyboard.press("Enter")
    friend.sees("阿芳")


def test_no_control_lies_under_the_notch(serve, phone):
    player = phone(serve()).open()
    insets = {"insets": {"top": 47, "bottom": 34}}
    player.context.new_cdp_session(player.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    for link, text in (("English", "Create a room"), ("How to play", "Taking a seat")):
        assert player.button(link).bounding_box()["y"] >= 47
        player.tap(link)
        player.sees(text)
    assert player.button("Home").bounding_box()["y"] >= 47
    assert not player.violations()
