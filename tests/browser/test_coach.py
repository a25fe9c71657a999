"""Lessons and puzzles, by tapping."""

from playwright.sync_api import expect

from tests.support.phone import SIDEWAYS

FITS = "(slip) => slip.scrollHeight <= slip.clientHeight && parseFloat(getComputedStyle(slip).fontSize) >= 16"


def hear(player, words):
    speech = player.page.locator(".speech")
    expect(speech).to_contain_text(words)
    assert speech.evaluate(FITS), words


def read_on(player, *lines):
    for words in lines:
        hear(player, words)
        player.tap("继续")


def test_a_stranger_finishes_a_lesson_and_leaves_the_next_half_way(serve, phone, monkeypatch):
    monkeypatch.setenv("PAIYOU_INVITE_ONLY", "true")
    learner = phone(serve(), size=(320, 568)).open()
    learner.tap("学打麻将")
    learner.choose("玩法", "江川麻将")
    assert not learner.violations()
    learner.page.get_by_role("link", name="翻杠").tap()
    read_on(learner, "谁杠了谁挑")
    learner.discard("9m")
    hear(learner, "没关系")
    assert learner.tiles_in(".own").count("9m") == 2
    assert not learner.violations()
    learner.discard("1z")
    learner.verb("pung").tap()
    hear(learner, "没关系")
    learner.verb("kong").tap()
    hear(learner, "哪一张能让你胡")
    learner.page.locator(".option:has([data-tile='9p'])").tap()
    learner.verb("win").tap()
    read_on(learner, "每家给 6 分")
    expect(learner.page.locator(".outcome")).to_contain_text("+18")
    learner.tap("下一课")
    read_on(learner, "七个对子")
    learner.discard("3z")
    learner.tap("返回")
    learner.sees("开始第 1 课")
    learner.page.reload()
    expect(learner.page.get_by_role("link", name="学过了")).to_contain_text(["翻杠"])
    assert learner.context.cookies() == []


def test_the_choices_before_play_are_taught_sideways_and_no_switch_plays_for_the_learner(serve, phone):
    learner = phone(serve(), size=SIDEWAYS)
    learner.page.add_init_script("localStorage['paiyou.prefs'] = JSON.stringify({ autoWin: true })")
    learner.open("/rules/sichuan").tap("没打过")
    learner.page.get_by_role("link", name="换三张和定缺").tap()
    read_on(learner, "两门牌")
    learner.tap("换三张")
    read_on(learner, "别人也换给你")
    learner.tap("缺万")
    hear(learner, "条只剩一张")
    learner.tap("缺条")
    hear(learner, "打掉六条")
    learner.tile("1m").tap()
    hear(learner, "没关系")
    learner.discard("6s")
    read_on(learner, "手里有条就不能胡")
    learner.tap("下一课")
    hear(learner, "别人打的牌")
    learner.open("/learn/jiangchuan/scoring")
    read_on(learner, "清一色")
    learner.discard("5s")
    learner.verb("pass").tap()
    hear(learner, "没关系")


def test_a_costly_decision_comes_back_as_a_puzzle_and_sound_play_gets_a_kind_word(serve, seated):
    # The dealer gives up her ready hand, with a tile that the other wins on.
    server = serve(rig={"hands": ["12356799m22278p5s", "123456789s11z79p"]})
    host, friend = seated(server, 几个人玩="2 人")
    host.discard("8p")
    friend.verb("win").tap()
    host.tap("看牌桌", "菜单", "申请解散")
    friend.tap("同意")

    host.tap("复盘")
    host.sees("第 1 题，共 1 题")
    assert "8p" in host.tiles_in(".own")
    host.discard("8p")
    hear(host, "当时你也是这么打的。其实“打 5条”更好")
    assert not host.violations()
    host.tap("返回")
    host.sees("再来一场")
    host.tap("复盘")
    host.discard("5s")
    hear(host, "对了")
    host.tap("为什么")
    hear(host, "打 5条：")
    host.tap("继续")
    hear(host, "约亏")
    host.tap("看完了", "返回")
    host.sees("再来一场")

    friend.open("/matches").page.get_by_role("link", name="1 局").tap()
    friend.tap("复盘")
    friend.sees("打得真稳")
