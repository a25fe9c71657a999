"""A player whose network is cut, or who is elsewhere in the app, misses nothing."""

from playwright.sync_api import expect

from tests.support.relay import Relay

DEALT_A_WIN = {"hands": ["123789m345p123s11z"]}


def test_a_remark_and_a_vote_sent_during_a_cut_arrive_once(serve, phone):
    server = serve(rig={"hands": ["567z"]})
    with Relay(server.port) as relay:
        host, friend = phone(relay), phone(server)
        friend.join("老李", host.create("阿芳", 出牌时间="不限时"))
        host.tap("电脑补位")
        host.reach_table()
        friend.reach_table()
        host.tap("聊天")
        host.page.get_by_label("说点什么").fill("等我一下")
        relay.go_silent()
        host.tap("发送", "菜单", "申请暂停")
        friend.tap("不同意", "聊天")
        expect(friend.page.get_by_role("dialog").get_by_text("等我一下")).to_have_count(1)
        friend.tap("关闭", "菜单", "申请解散")
        host.sees("这一局作废")
        relay.go_silent()
        host.tap("同意")
        friend.sees("中途解散")


def test_a_player_in_a_replay_is_called_back_and_her_mute_is_kept(serve, seated):
    host, friend = seated(serve(rig=DEALT_A_WIN))
    host.tap("聊天")
    host.page.get_by_role("switch", name="屏蔽老李").check()
    host.tap("关闭")
    host.verb("win").tap()
    friend.tap("菜单", "申请解散")
    host.sees("打完的局都照算")
    host.tap("不同意", "下一局", "回放")
    host.page.get_by_role("slider").wait_for()
    friend.tap("下一局")
    host.sees("轮到你了，回牌桌")
    host.page.reload()
    host.tap("轮到你了，回牌桌", "聊天")
    expect(host.page.get_by_role("switch", name="屏蔽老李")).to_be_checked()
    expect(host.page.get_by_text("回牌桌")).to_have_count(0)


def test_a_host_is_asked_before_practice_closes_her_room(serve, phone):
    host = phone(serve())
    code = host.create("阿芳")
    host.tap("首页", "练一练", "江川麻将")
    host.sees("发出去的邀请就不能用了")
    host.tap("回到你的牌桌")
    host.sees("等人入座")
    host.tap("首页", "练一练", "江川麻将", "关闭房间，继续")
    host.reach_table()
    host.open(f"/r/{code}").sees("没有这个房间")
