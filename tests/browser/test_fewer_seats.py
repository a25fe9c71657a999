import pytest
from playwright.sync_api import expect

from tests.support.phone import play_hand


def test_two_friends_start_as_they_are_verify_their_shuffle_and_get_a_sheet_for_two(serve, phone):
    server = serve()
    host, friend = phone(server), phone(server)
    friend.join("老李", host.create("阿芳", "山西抠点", 常用搭配="捉耗子", 出牌时间="不限时"))
    friend.sees("现在 2 个人")
    host.tap("就 2 个人打")
    friend.sees("改成 2 人打")
    play_hand(host, friend)
    for each in (host, friend):
        expect(each.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "verified")
    host.tap("菜单", "申请解散")
    friend.tap("同意")
    expect(friend.page.locator(".total")).to_have_count(2)
    friend.sees("2 人 · ")


def test_the_form_keeps_the_number_of_players_through_another_game_and_preset(serve, phone):
    host = phone(serve()).open("/new")
    host.choose("几个人玩", "3 人")
    host.choose("玩法", "山西抠点")
    host.choose("常用搭配", "捉耗子")
    host.page.get_by_text("更多规矩").tap()
    expect(host.page.get_by_role("group", name="牌型加倍")).to_have_count(0)
    host.page.get_by_label("你的昵称").fill("阿芳")
    host.tap("创建房间")
    expect(host.page.get_by_text("空位")).to_have_count(2)


@pytest.mark.parametrize(("seats", "scores"), [(2, ["+12", "+12", "+20"]), (3, ["+24", "+24", "+40"])])
def test_the_rules_work_out_wildcard_scores_for_the_players_chosen(serve, phone, seats, scores):
    player = phone(serve()).open("/rules/koudian")
    player.choose("常用搭配", "捉耗子")
    player.choose("几个人玩", f"{seats} 人")
    winners = player.page.locator(".bill .line:first-child .points")
    expect(winners).to_have_count(6)
    for place, score in enumerate(scores, 3):
        expect(winners.nth(place)).to_have_text(score)
