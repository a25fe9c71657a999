"""What Sichuan's wins are worth, and what is paid after a 杠上炮 and at an empty wall."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from paiyou.games.tally import NoWin
from paiyou.tiles.kinds import NUMBER, SUITS
from paiyou.tiles.notation import format_tiles
from tests.games.test_tally import points, tallied
from tests.support.playing import finished
from tests.support.sichuan import NO_WAIT, ON_9S, ON_9S_TOO, opened, paid
from tests.support.staging import pass_all, play

PLAIN = "123456p123456s99s"
EVERY_PATTERN = {"outside_258": True, "concealed_simples": True, "heavenly": True, "cap": 32}
FOUR_MELDS = [(0, "pung", "2p"), (0, "pung", "5p"), (0, "concealed_kong", "8p"), (0, "pung", "2s")]
FED = {"melds": [(0, "claimed_kong", "7p", 2)], "kongs_before": 1}


@pytest.mark.parametrize(
    ("tiles", "told", "patterns", "value"),
    [
        ("55s", {"melds": FOUR_MELDS}, "all_258 all_pungs golden_hook root simples", 32),
        ("1111224444p5599s", {}, "concealed root root seven_pairs", 32),
        ("112233p778899s11s", {}, "concealed seven_pairs", 8),
        ("111222333p99s", {"melds": [(0, "pung", "1s")]}, "outside", 4),
        ("111222333p88s", {"melds": [(0, "pung", "1s")]}, "all_pungs", 2),
        ("111999p11s", {"melds": [(0, "pung", "9s"), (0, "pung", "2s")]}, "all_pungs", 2),
        ("234567p88p345p", {"melds": [(0, "pung", "2p")]}, "pure_suit root simples", 16),
        ("234567p22s345s", {"melds": [(0, "concealed_kong", "8s")]}, "concealed root simples", 8),
        (PLAIN, {"after_givers_kong": True, "last_tile": True}, "concealed kong_shot last_tile", 8),
        ("123456p45699s231s", {"robbed": True}, "concealed robbed_kong", 4),
    ],
)
def test_a_win_on_anothers_tile_is_paid_by_its_giver_alone(tiles, told, patterns, value):
    score = tallied("sichuan", tiles, options=EVERY_PATTERN, giver=1, **told)
    assert (" ".join(sorted(score.patterns)), points(score)) == (patterns, [value, -value, 0, 0])


def test_optional_patterns_are_not_listed_without_their_options():
    assert tallied("sichuan", "222555888p22255s", before_first_discard=True).patterns == ["all_pungs"]


def test_outside_agrees_with_trying_every_grouping():
    random, found = Random(1), 0
    sets = [[kind] * 3 for suit in SUITS[1:] for kind in suit if NUMBER[kind] in (1, 2, 3, 9)]
    sets += [list(suit[low : low + 3]) for suit in SUITS[1:] for low in (0, 0, 1, 6, 6)]
    ends = [each for each in sets if {NUMBER[kind] for kind in each} & {1, 9}]
    pairs = [[kind] * 2 for suit in SUITS[1:] for kind in (suit[0], suit[-1])]
    outside = {
        tuple(sorted(sum(four, pair))) for four in combinations_with_replacement(ends, 4) for pair in pairs
    }
    for _ in range(1500):
        tiles = sorted(sum(random.choices(sets, k=4), random.choice([*pairs, [SUITS[1][1]] * 2])))
        if max(map(tiles.count, tiles)) <= 4:
            patterns = tallied("sichuan", format_tiles(tiles), options={"outside_258": True}).patterns
            assert ("outside" in patterns) == (tuple(tiles) in outside and "seven_pairs" not in patterns)
            found += "outside" in patterns
    assert found > 50


@pytest.mark.parametrize(
    ("tiles", "options", "each"),
    [
        (PLAIN, {}, 2),
        (PLAIN, {"self_draw": "add_fan"}, 2),
        ("11223344556699p", {}, 9),
        ("11223344556699p", {"self_draw": "add_fan"}, 8),
        ("11223344556699p", {"self_draw": "add_fan", "cap": 32}, 32),
        ("11223344556699p", {"cap": 4}, 5),
    ],
)
def test_a_self_draw_adds_one_after_the_cap_or_a_fan_within_it(tiles, options, each):
    assert points(tallied("sichuan", tiles, options=options, out=[2])) == [2 * each, -each, 0, -each]


@pytest.mark.parametrize(
    ("dealer", "giver", "patterns"), [(0, None, ["heavenly"]), (1, None, ["earthly"]), (1, 1, [])]
)
def test_only_a_win_on_ones_own_first_turn_is_worth_the_cap(dealer, giver, patterns):
    options = {"heavenly": True, "cap": 32}
    score = tallied("sichuan", PLAIN, options=options, dealer=dealer, giver=giver, before_first_discard=True)
    assert (score.patterns, score.multiplier) == (patterns, 32 if patterns else 1)


def test_a_win_on_a_claimed_kongs_tile_is_paid_by_its_feeder_with_no_bonus():
    for bonus in ("add_base", "add_fan"):
        score = tallied("sichuan", "123p123456s99s", options={"self_draw": bonus}, **FED)
        assert (score.by, points(score)) == ("fed_kong", [4, 0, -4, 0])
    score = tallied("sichuan", "123p123456s99s", options={"fed_kong_flower": "self_draw"}, **FED)
    assert (score.by, points(score)) == ("self_draw", [15, -5, -5, -5])


@pytest.mark.parametrize(
    ("tiles", "told", "why"),
    [
        ("123m456p123456s99s", {}, "holds_void"),
        ("123p123456s99s", FED | {"melds": [(0, "claimed_kong", "7p")]}, "which_feeder"),
        ("123456m123456s99s", {"options": {"suits": 2}}, "impossible"),
        (PLAIN, {"options": {"mode": "xueliu"}, "out": [1]}, "impossible"),
        (PLAIN, {"out": [1, 2, 3]}, "impossible"),
        (PLAIN, {"out": [1], "giver": 1}, "impossible"),
        (PLAIN, {"after_givers_kong": True}, "impossible"),
        (PLAIN, {"shown": ["1m"]}, "too_many_shown"),
    ],
)
def test_a_tally_says_why_an_account_is_of_no_win(tiles, told, why):
    with pytest.raises(NoWin, match=why):
        tallied("sichuan", tiles, **told)


@pytest.mark.parametrize(
    ("kong_shot", "answers", "returned"),
    [
        ("transfer", "2 pass, 1 win", ["0>1 6 kong_transfer"]),
        ("refund", "2 pass, 1 win", [f"0>{seat} 2 kong_refund" for seat in (1, 2, 3)]),
        ("transfer", "2 win, 1 win", [f"0>{seat} 2 kong_refund" for seat in (1, 2, 3)]),
    ],
)
def test_a_shot_costs_its_giver_the_kong_and_he_does_not_return_it_twice(kong_shot, answers, returned):
    hand = opened("1111m9s", ON_9S, ON_9S_TOO, voids="smms", wall="2m", kong_shot=kong_shot, last_four=False)
    play(hand, f"0 kong 1m, 0 discard 9s, {answers}")
    assert hand.result
    assert [each for each in paid(hand) if each.endswith(("transfer", "refund"))] == returned


def ran_out(*hands, voids, **options):
    """The dealer throws a 1m, and the wall is empty."""
    return pass_all(play(opened(*hands, voids=voids, wall="", **options), "0 discard 1m"))


@pytest.mark.parametrize(
    ("flower_pig", "payments"),
    [
        (
            True,
            [
                "0>1 1 not_ready",
                "2>0 8 flower_pig",
                "2>1 8 flower_pig",
                "3>0 8 flower_pig",
                "3>1 8 flower_pig",
            ],
        ),
        (False, ["0>1 1 not_ready", "2>1 1 not_ready", "3>1 1 not_ready"]),
    ],
)
def test_a_seat_that_still_holds_its_void_pays_the_cap_to_each_that_does_not(flower_pig, payments):
    hand = ran_out(f"1m{NO_WAIT}", ON_9S, "9m", "8m", voids="mmmm", flower_pig=flower_pig)
    assert (hand.result.status, paid(hand)) == ("drawn", payments)


@pytest.mark.parametrize(
    ("held", "payments"),
    [("234p678p99p11123s", ["0>1 2 not_ready"]), ("3333p678p456s999s", [])],
)
def test_a_ready_hand_collects_its_best_wait_and_four_in_hand_are_no_wait(held, payments):
    options = {"heavenly": True, "self_draw": "add_fan"}
    assert paid(ran_out(f"1m{NO_WAIT}", held, voids="mm", **options)) == payments


def test_a_wait_counts_though_hand_and_meld_hold_all_four():
    hand = opened("5p1122479m1247s88s", "555p123456789s1p", voids="pm", wall="")
    assert paid(pass_all(play(hand, "0 discard 5p, 1 pung, 1 discard 1p"))) == ["0>1 2 not_ready"]


def test_a_seat_that_is_not_ready_returns_its_kongs_even_to_one_who_has_left():
    hand = opened("1111m2479m2478p1p9s", ON_9S, voids="smm", wall="9p8s", last_four=False)
    play(hand, "0 kong 1m, 0 discard 9s, 1 pass, 1 discard 8s")
    assert [each for each in paid(pass_all(hand)) if "tax" in each] == [
        "0>1 2 tax_refund",
        "0>2 2 tax_refund",
    ]
    hand = opened("1111m2479m2478p1p8s", ON_9S, voids="smm", wall="9p9s")
    play(hand, "0 kong 1m, 0 discard 8s, 1 win")
    assert [each for each in paid(hand) if "tax" in each] == ["0>1 2 tax_refund", "0>2 2 tax_refund"]


def test_a_winner_who_stays_collects_at_the_empty_wall_too():
    hand = opened("9s1122479m12478p8p", ON_9S, voids="sm", wall="", mode="xueliu")
    assert paid(play(hand, "0 discard 9s, 1 win")) == ["0>1 2 discard", "0>1 1 not_ready"]


def test_in_random_hands_one_who_has_left_only_gets_kongs_back_and_nobody_melds_a_void():
    left_early = 0
    for seed in range(60):
        hand, out = finished("sichuan", seed, any_table=True), set()
        told = hand.events(None)
        for event in told:
            if getattr(event, "mark", None) == "out":
                out.add(event.seat)
            elif type(event).__name__ in ("Drew", "Discarded", "Melded"):
                assert event.seat not in out
            for each in getattr(event, "payments", ()):
                assert not out & {each.payer, each.payee}
        left_early += 0 < len(out) < len(hand.deal.hands) - 1
        for each in hand.result.payments[sum(len(getattr(event, "payments", ())) for event in told) :]:
            assert each.payer not in out
            assert each.payee not in out or each.reason == "tax_refund"
        for seat in hand.view(None).seats:
            assert not any(f"void {meld.tiles[0][1]}" in seat.marks for meld in seat.melds)
    assert left_early > 2
