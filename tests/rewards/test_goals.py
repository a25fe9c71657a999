import re
from datetime import date, timedelta

from paiyou.rewards import check_ins, goals, pages, wardrobe
from paiyou.rewards.catalogue import ACHIEVEMENTS, LOOKS, tasks_on
from paiyou.rewards.facts import WinFacts
from paiyou.rewards.prizes import Look, Prize
from paiyou.store import cards
from paiyou.store.accounts import Looks
from tests.support.club import DAY, HOUR, refusal, time_of
from tests.support.commands import ROOT


async def test_a_streak_grows_starts_over_and_always_pays_for_a_match(club):
    (ann,) = await club.players("Ann")
    for _ in range(8):
        before = await club.read(ann, check_ins.show)
        gain = await club.write(ann, check_ins.check_in)
        after = await club.read(ann, check_ins.show)
        assert (before.done, after.done, after.streak) == (False, True, before.streak + 1)
        assert gain.prize.cards == before.cycle[before.position] == after.cycle[after.position]
        assert (await club.write(ann, check_ins.check_in)).prize == Prize()
        club.now += DAY
    assert await club.ledger(ann, "check_in") == [1, 1, 2, 2, 3, 3, 5, 1]

    club.now += DAY
    await club.database.write(cards.change, ann, -47, "held", "", club.now)
    assert (await club.read(ann, check_ins.show)).streak == 0
    gain = await club.write(ann, check_ins.check_in)
    assert (gain.prize.cards, gain.cards) == (4, 5)
    assert set(await club.achievements(ann)) == {"streak_3", "streak_7"}


async def test_days_turn_in_the_servers_zone_even_when_its_clocks_change(club):
    club.configure(zone="America/New_York")
    (ann,) = await club.players("Ann")
    club.now = time_of("2030-03-10T00:00-05:00")
    await club.write(ann, check_ins.check_in)
    page = await club.read(ann, pages.rewards)
    assert (page.day, page.day_ends_at) == ("2030-03-10", club.now + 23 * HOUR)
    club.now = page.day_ends_at - 1
    assert (await club.write(ann, check_ins.check_in)).prize == Prize()
    club.now += 1
    await club.write(ann, check_ins.check_in)
    club.now -= 1  # A server whose clock is behind.
    assert (await club.write(ann, check_ins.check_in)).prize == Prize()
    assert (await club.read(ann, check_ins.show)).streak == 2


async def test_a_check_in_under_a_clock_a_year_fast_blocks_no_later_one_and_breaks_no_streak(club):
    (ann,) = await club.players("Ann")
    start = club.now
    for days in (-5, 0, 1, 366, 2, 3):
        club.now = start + days * DAY
        assert (await club.write(ann, check_ins.check_in)).prize.cards
    assert (await club.read(ann, check_ins.show)).streak == 4
    assert (await club.write(ann, check_ins.check_in)).prize == Prize()


async def test_every_task_can_be_done_alone_and_collected_once_on_its_day(club):
    (ann,) = await club.players("Ann")
    collected = []
    for _ in range(7):
        tasks = await club.read(ann, goals.tasks)
        assert [(task.progress, task.collected) for task in tasks] == [(0, False)] * 3
        assert await refusal(club.write(ann, goals.collect_task, "play_hands")) == "not_earned"
        for _ in range(5):
            await club.hand([ann], melds=["added_kong"])
        await club.match([ann], challenge=str(club.rewards.today()))
        for task in tasks * 2:
            if (await club.write(ann, goals.collect_task, task.id)).prize.cards:
                collected.append(task.id)
        assert await refusal(club.write(ann, goals.collect_task, "nap")) == "not_found"
        club.now += DAY
    assert (len(collected), len(set(collected))) == (21, 8)
    assert await club.ledger(ann, "task") == [1] * 21
    assert "tasks_20" in await club.achievements(ann)


async def test_a_feat_goes_to_its_own_seat_and_game_and_links_to_its_first_hand(club):
    ann, bo = await club.players("Ann", "Bo")
    flower = {"patterns": ["triple_kong_flower", "plum_blossom"], "after_kong": True}
    first = await club.hand([ann, bo], (60, -20, -20, -20), number=3, **flower)
    await club.hand([ann, bo], **flower)
    earned = await club.achievements(ann)
    assert set(earned) == {"first_win", "self_draw", "kong_flower", "double_kong_flower", "plum_blossom"}
    assert {(each.replay.match, each.replay.hand) for each in earned.values()} == {(first, 3)}
    assert await club.achievements(bo) == {}

    await club.hand([bo, ann], game="koudian", by="exposed_kong", after_kong=True, marks=["declared"])
    assert set(await club.achievements(bo)) == {"first_win", "self_draw", "declared", "exposed_kong_win"}
    await club.match([bo, ann], dissolved=True)
    await club.match([bo, ann], (0, 0, 0, 0))
    assert "match_won" not in await club.achievements(bo)
    await club.match([bo, ann])
    assert (await club.achievements(bo))["match_won"].replay.hand == 4


async def test_a_look_is_worn_once_collected_and_cards_can_be_off(club):
    club.configure(enabled=False)
    (ann,) = await club.players("Ann")
    assert await refusal(club.write(ann, goals.collect_achievement, "first_win")) == "not_earned"
    await club.hand([ann])
    assert (await club.read(ann, pages.today)).rewards_due >= 2
    assert await refusal(club.write(ann, wardrobe.wear, {"back": "jade"})) == "not_earned"
    gain = await club.write(ann, goals.collect_achievement, "first_win")
    assert (gain.prize, gain.cards) == (Prize(0, (Look("back", "jade"), Look("title", "rising"))), None)
    assert await refusal(club.write(ann, wardrobe.wear, {"back": "jade", "frame": "jade"})) == "not_earned"
    await club.write(ann, wardrobe.wear, {"back": "jade", "title": "rising"})
    await club.write(ann, wardrobe.wear, {"title": ""})
    shown = await club.read(ann, wardrobe.show)
    assert shown.worn == Looks(back="jade")
    assert tuple(item.look for item in shown.items if item.owned) == gain.prize.looks

    assert (await club.write(ann, check_ins.check_in)).prize == Prize()
    assert (await club.read(ann, check_ins.show)).streak == 1
    assert await club.database.read(cards.balance_of, ann) == 30


async def test_a_profile_keeps_games_apart_and_friends_from_bots(club):
    ann, bo = await club.players("Ann", "Bo")
    await club.hand([ann, bo], (9, -3, -3, -3))
    await club.hand([ann, bo], (4, -2, -1, -1), by="discard", giver=1)
    await club.hand([ann, bo], (-2, 4, -1, -1), by="discard", giver=0)
    await club.hand([ann], (0, 0, 0, 0), game="koudian", by="wall", winner=None)
    for points in range(-2, 30):
        club.now += 1
        await club.match([ann, bo], (points, -points, 0, 0), dissolved=points == 29)
    profile = await club.read(ann, pages.profile, ["jiangchuan", "koudian"])
    friends, _, _, solo = profile.careers
    assert [career.hands for career in profile.careers] == [3, 0, 0, 1]
    assert (friends.wins, friends.self_draws, friends.fed, friends.points, friends.best_hand) == (
        2,
        1,
        1,
        11,
        9,
    )
    assert (friends.matches, friends.firsts, solo.game, solo.solo, solo.wins) == (31, 28, "koudian", True, 0)
    assert [point.points for point in friends.trend] == list(range(30))
    assert (await club.read(bo, pages.profile, ["jiangchuan"])).careers[0].trend[-1].place == 4


async def test_the_best_hand_of_someone_who_lost_every_hand_is_the_smallest_loss(club):
    ann, bo = await club.players("Ann", "Bo")
    await club.hand([ann, bo], (9, -3, -3, -3))
    await club.hand([ann, bo], (4, -2, -1, -1))
    await club.hand([ann, bo], (6, -4, -1, -1))
    await club.match([ann, bo])
    assert (await club.read(bo, pages.profile, ["jiangchuan"])).careers[0].best_hand == -2


async def test_a_hand_may_have_three_seats_and_two_winners(club):
    three = ann, bo, cai = await club.players("Ann", "Bo", "Cai")
    wins = [WinFacts(0, "discard", 2, ["pure_suit"]), WinFacts(1, "discard", 2)]
    await club.hand(three, (8, 2, -10), wins=wins)
    careers = [(await club.read(each, pages.profile, ["jiangchuan"])).careers[0] for each in three]
    assert [(each.wins, each.fed) for each in careers] == [(1, 0), (1, 0), (0, 1)]
    earned = [set(await club.achievements(each)) for each in (ann, bo, cai)]
    assert earned == [{"first_win", "pure_suit"}, {"first_win"}, set()]


def test_the_manual_names_every_task_and_what_unlocks_each_look():
    manual = (ROOT / "docs/player/achievements.md").read_text("utf-8")
    rows = [(found[1], found[2]) for found in re.finditer(r"^\| `(\w+)`(.*)", manual, re.MULTILINE)]
    tasks = {task.id for days in range(10) for task in tasks_on(date.min + timedelta(days))}
    assert tasks | set(ACHIEVEMENTS) <= {name for name, _ in rows}
    unlocks = {
        Look(*look): name
        for name, rest in rows
        for look in re.findall(r"(\w+) `(\w+)`", rest)
        if name in ACHIEVEMENTS
    }
    assert unlocks == LOOKS
