from types import SimpleNamespace

from paiyou.engine.match import Match
from paiyou.games import rules_for


def match_after(game, length, winners, first_dealer=2, seats=4):
    rules = rules_for(game, {"seats": seats})
    match = Match(rules, rules.length(length), first_dealer)
    for winner in winners:
        deltas = [0 if winner is None else seats * (seat == winner) - 1 for seat in range(seats)]
        match.add(SimpleNamespace(winner=winner, giver=None, patterns=[], deltas=deltas, wins=[]))
    return match


def test_in_jiangchuan_the_winner_deals_and_drawn_hands_count():
    match = match_after("jiangchuan", "4-hands", [0, None, 3, 3])
    assert [line.dealer for line in match.lines] == [2, 0, 0, 3]
    assert match.totals == [1, -3, -3, 5]
    assert match.is_over(0)
    assert not match_after("jiangchuan", "4-hands", [0, None, 3]).is_over(9)


def test_in_koudian_a_round_ends_when_the_deal_comes_back():
    winners = [2, None, 0, 1, 0, 3, 0]
    match = match_after("koudian", "1-rounds", winners)
    assert [line.dealer for line in match.lines] == [2, 2, 2, 3, 0, 0, 1]
    assert match.is_over(0)
    assert not match_after("koudian", "1-rounds", winners[:-1]).is_over(0)
    assert not match_after("koudian", "2-rounds", winners).is_over(0)


def test_with_fewer_seats_a_round_is_as_many_deals():
    match = match_after("koudian", "1-rounds", [0, 1, 0], seats=3)
    assert ([line.dealer for line in match.lines], match.totals) == ([2, 0, 1], [3, 0, -3])
    assert match.is_over(0)
    assert not match_after("koudian", "1-rounds", [0, 1], seats=3).is_over(0)


def test_koudian_is_also_played_by_hands_at_jiangchuans_prices():
    for name, cards in (("4-hands", 2), ("8-hands", 3), ("16-hands", 5)):
        length = rules_for("koudian").length(name)
        assert (length.cards, length.house) == (cards, True)
    assert match_after("koudian", "4-hands", [2, 2, None, 2]).is_over(0)


def test_a_match_by_the_clock_ends_at_the_bell():
    match = match_after("koudian", "2-hours", [0] * 30)
    assert not match.is_over(1.99)
    assert match.is_over(2)


def test_the_last_winner_rolls_for_a_rematch_or_else_the_last_dealer():
    assert match_after("koudian", "1-rounds", [0, 1, None]).roller_for_rematch() == 1
    assert match_after("koudian", "1-rounds", [None, None]).roller_for_rematch() == 2
