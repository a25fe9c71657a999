import msgspec
import pytest

from paiyou.games import GAMES
from paiyou.games.tally import NoWin, ToldHand, ToldMeld, tally
from paiyou.tiles.kinds import NAME
from paiyou.tiles.notation import parse_tiles
from tests.support.playing import finished


def as_players_would_tell(hand):
    board, result = hand.board, hand.result
    winner = board.players[result.winner]
    feats = set(result.patterns) & {feat.id for feat in hand.rules.feats}
    return ToldHand(
        hand.rules.id,
        result.hands[winner.seat] + ([result.tile] if result.tile else []),
        hand.rules.options,
        [
            ToldMeld(p.seat, m.kind, NAME[m.tiles[0]], m.giver, m.giver_declared)
            for p in board.players
            for m in p.melds
        ],
        winner.seat,
        board.dealer,
        result.giver,
        giver_declared=result.giver is not None and board.players[result.giver].declared,
        robbed=result.by == "robbed_kong",
        kongs_before=len(board.kongs_in_a_row) if result.giver is None else 0,
        before_first_discard=not winner.discarded,
        feat=next(iter(feats), None),
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_told_hand_scores_as_it_did_live(game):
    won = [hand for hand in (finished(game, seed) for seed in range(120)) if hand.result.status == "won"]
    assert len(won) > 30
    for hand in won:
        score = tally(as_players_would_tell(hand))
        assert (score.by, score.payments) == (hand.result.by, hand.result.payments)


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
        ("123789m45p11z6p", {"melds": [{"seat": 0, "kind": "chow", "tile": "1s"}]}, "impossible"),
        ("", {"feat": "ten_honours"}, "impossible"),
    ],
)
def test_what_is_no_win_is_refused_with_its_reason(tiles, told, why):
    with pytest.raises(NoWin, match=why):
        tally(
            msgspec.convert(
                {"rules": "koudian", "tiles": [NAME[t] for t in parse_tiles(tiles)], **told}, ToldHand
            )
        )
