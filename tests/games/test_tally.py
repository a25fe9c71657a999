import msgspec
import pytest

from paiyou.engine.options import OptionError
from paiyou.engine.scoring import deltas_of
from paiyou.games import GAMES, rules_for
from paiyou.games.tally import NoWin, ToldHand, ToldMeld, tally
from paiyou.tiles.kinds import NAME
from paiyou.tiles.notation import parse_tiles
from tests.support.playing import finished


def as_players_would_tell(hand):
    """Of a hand that its first win has just ended."""
    board, result = hand.board, hand.result
    feats = set(result.patterns) & {feat.id for feat in hand.rules.feats}
    kongs_before = len(board.kongs_in_a_row) if result.wins[0].after_kong else 0
    laid = [event.meld for event in hand.events(result.winner) if type(event).__name__ == "Melded"]
    return ToldHand(
        hand.rules.id,
        result.hands[result.winner]
        + ([result.tile] if result.tile else list(board.players[result.winner].aside)),
        hand.rules.options,
        [
            ToldMeld(p.seat, m.kind, NAME[m.tiles[0]], m.giver, m.giver_declared, m.late)
            for p in board.players
            for m in p.melds
        ],
        result.winner,
        board.dealer,
        result.giver,
        giver_declared=result.giver is not None and board.players[result.giver].declared,
        robbed=result.by == "robbed_kong",
        kongs_before=kongs_before,
        before_first_discard=not hand.discards(result.winner),
        feat=next(iter(feats), None),
        last_kong=laid[-1].tiles[0] if kongs_before else None,
        lots=hand.deal.lots,
        after_givers_kong=result.giver is not None and bool(board.kongs_in_a_row),
        last_tile=not board.wall.draws_left and not board.shown,
        shown=list(board.shown),
    )


def is_ended_by_its_only_win(hand):
    plays_on = any(seat.aside for seat in hand.view(None).seats)
    return len(hand.result.wins) == 1 and (not plays_on or len(hand.board.in_play) == 1)


def tallied(game, tiles, melds=(), **told):
    """Each meld is its seat, kind and tile, and perhaps the further fields of a `ToldMeld`."""
    keys = ("seat", "kind", "tile", "giver", "giver_declared", "late")
    told |= {"melds": [dict(zip(keys, meld, strict=False)) for meld in melds]}
    hand = msgspec.convert({"rules": game, "tiles": [NAME[t] for t in parse_tiles(tiles)], **told}, ToldHand)
    return tally(rules_for(game, hand.options), hand)


def points(score, seats=4):
    return deltas_of(score.payments, seats)


@pytest.mark.parametrize("game", GAMES)
def test_a_told_hand_scores_as_it_did_live(game):
    hands = (finished(game, seed, any_table=True) for seed in range(200))
    won = [hand for hand in hands if is_ended_by_its_only_win(hand)]
    assert len(won) > 20
    for hand in won:
        score, result = tally(hand.rules, as_players_would_tell(hand)), hand.result
        assert (score.by, sorted(score.patterns)) == (result.by, result.patterns)
        # Where kongs are paid at once, a tally leaves out all that they bring about.
        paid = [each for each in result.payments if not (each.tile and hand.board.state)]
        assert sorted(score.payments, key=repr) == sorted(paid, key=repr)


@pytest.mark.parametrize(
    ("tiles", "told", "why"),
    [
        ("123789m45p123s11z3p", {"giver": 1}, "self_draw_only"),
        ("123789m34p123s11z2p", {}, "never_wins"),
        ("123789m45p123s11z9p", {}, "no_shape"),
        ("123m", {}, "tile_count"),
        ("11111m", {}, "fifth_copy"),
        ("123789m45p123s11z6p", {"giver": 0}, "impossible"),
        ("123789m45p123s11z6p", {"kongs_before": 1}, "impossible"),
        ("123789m45p11z6p", {"melds": [(0, "chow", "1s")]}, "impossible"),
        ("", {"feat": "ten_honours"}, "impossible"),
        ("123789m12p123s11z3p", {"options": {"ready_min": 6}}, "cannot_declare"),
        ("123789m45p123s11z6p", {"giver": 3, "options": {"seats": 3}}, "impossible"),
        ("123789m45p123s11z6p", {"giver": 1, "melds": [(2, "claimed_kong", "9s", 1, True)]}, "impossible"),
        ("123789m45p123s11z6p", {"melds": [(2, "concealed_kong", "9s", 1)]}, "impossible"),
        ("123789m45p123s11z6p", {"giver": 1, "robbed": True, "melds": [(2, "pung", "6p")]}, "fifth_copy"),
        (
            "123789m123s7p7p",
            {"kongs_before": 1, "melds": [(0, "concealed_kong", "6p")]},
            "kong_changes_waits",
        ),
        ("123789m45p123s11z9s", {"giver": 1, "options": {"wild": "any"}, "lots": {"wild": "9s"}}, "wildcard"),
    ],
)
def test_what_is_no_win_in_koudian_is_refused_with_its_reason(tiles, told, why):
    with pytest.raises(NoWin, match=why):
        tallied("koudian", tiles, **told)


CLAIMED, SECOND_CLAIMED, CONCEALED = (
    (0, "claimed_kong", "1z"),
    (0, "claimed_kong", "2z"),
    (0, "concealed_kong", "3z"),
)
EARLY = {"before_first_discard": True}


@pytest.mark.parametrize(
    ("melds", "told", "patterns"),
    [
        ([CONCEALED], {**EARLY, "kongs_before": 1}, ["kong_flower", "heavenly"]),
        ([CLAIMED], {**EARLY, "kongs_before": 1}, None),
        ([CLAIMED], {**EARLY, "kongs_before": 1, "dealer": 1}, ["kong_flower", "earthly"]),
        ([CONCEALED], {**EARLY, "dealer": 1, "giver": 1}, None),
        ([CONCEALED], {**EARLY, "dealer": 1}, None),
        ([(1, "concealed_kong", "4z")], EARLY, None),
        ([(2, "claimed_kong", "4z", 0)], {**EARLY, "dealer": 1}, None),
        ([CLAIMED, SECOND_CLAIMED], {"kongs_before": 2}, None),
        ([CONCEALED, CLAIMED], {"kongs_before": 2}, ["double_kong_flower"]),
        ([CONCEALED, CLAIMED], {"kongs_before": 2, "last_kong": "1z"}, None),
        ([CLAIMED, SECOND_CLAIMED, CONCEALED], {"kongs_before": 2}, ["double_kong_flower"]),
        ([(0, "chow", "1s", 1)], {}, None),
    ],
)
def test_jiangchuan_pays_only_for_what_could_have_happened(melds, told, patterns):
    tiles = "789m123m123s"[4 * sum(meld[0] == 0 for meld in melds) :] + "45p99s6p"
    if patterns:
        assert tallied("jiangchuan", tiles, melds, **told).patterns == patterns
    else:
        with pytest.raises(NoWin, match="impossible"):
            tallied("jiangchuan", tiles, melds, **told)


@pytest.mark.parametrize("melds", [[CLAIMED, CONCEALED], [CONCEALED, CLAIMED]])
def test_it_asks_which_kong_gave_the_tile_where_that_matters(melds):
    def won(**told):
        return points(tallied("koudian", "123m45p99s6p", melds, kongs_before=1, **told))[0]

    with pytest.raises(NoWin, match="which_kong"):
        won()
    assert (won(last_kong="1z"), won(last_kong="3z")) == (90 + 18, 90 + 36)


def test_a_wildcard_is_tallied_as_the_best_wait_at_a_table_of_three():
    options = {"wild": "any", "seats": 3}
    score = tallied("koudian", "123789m45p123s11z9s", options=options, lots={"wild": "9s"})
    assert points(score, 3) == [24, -12, -12]
    with pytest.raises(OptionError, match="lots"):
        tallied("koudian", "123789m45p123s11z9s", options=options)
