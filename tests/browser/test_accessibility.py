def test_axe_finds_no_serious_violation_on_any_screen(serve, phone):
    server = serve(rig={"hands": ["1239999m34p123s11z"], "back": "2z5p"})
    host, friend = phone(server, host="localhost"), phone(server)
    found = {}

    def check(each, text):
        each.sees(text)
        found.update({(text, rule): nodes for rule, nodes in each.violations().items()})

    for path, text in {
        "/": "你的昵称",
        "/new": "封顶",
        "/rules": "自摸 3 分",
        "/tally": "点牌加入",
        "/nearby": "用我的",
    }.items():
        check(host.open(path), text)
    code = host.create("阿芳", 出牌时间="不限时")
    check(friend.open(f"/r/{code}"), "入座")
    friend.join("老李", code)
    check(host, "老李")
    host.tap("电脑补位")
    host.reach_table()
    friend.reach_table()
    check(host, "翻杠")
    for button, text in (("菜单", "大牌面"), ("聊天", "按住说话"), ("位置和网络", "共享我的位置")):
        host.tap(button)
        check(host, text)
        host.tap("关闭")
    host.verb("kong").tap()
    check(host, "选一张补牌")
    host.page.locator(".option").last.tap()
    host.verb("win").tap()
    check(host, "下一局")
    host.tap("看牌桌", "菜单", "申请解散")
    check(friend, "不表态")
    friend.tap("同意")
    check(host, "存成图片")
    host.tap("回放第 1 局")
    check(host, "复盘")
    host.tap("复盘")
    check(host, "不评水平")
    for path, text in {"/matches": "1 局", "/me": "永久删除账号", "/rewards": "今日任务"}.items():
        check(host.open(path), text)
    for page, text in {
        "成就": "可以领了",
        "装扮": "头像框",
        "排行榜": "还没有人",
        "每日挑战": "还没有人",
        "我的数据": "走势",
        "房卡明细": "见面礼",
    }.items():
        host.tap(page)
        check(host, text)
        host.tap("返回")
    assert found == {}
