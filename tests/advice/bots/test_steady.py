from paiyou.advice.bots.steady import steady_move
from tests.support.staging import play, stage


def choice(hand, seat):
    return steady_move(hand.rules, hand.view(seat))


def test_it_keeps_the_wider_wait():
    assert choice(stage("jiangchuan", "123789m457p123s11z"), 0) == "discard 7p"


def test_it_claims_only_what_brings_it_nearer():
    assert choice(play(stage("jiangchuan", "3m", "12m456789p159s11z"), "0 discard 3m"), 1) == "chow 123m"
    assert choice(play(stage("jiangchuan", "3m", "123m456789p19s11z"), "0 discard 3m"), 1) == "pass"


def test_it_declares_as_soon_as_it_can():
    assert choice(stage("koudian", "123789m45p123s117z"), 0) == "ready 7z"


def test_it_does_not_break_a_ready_hand_for_a_kong():
    assert choice(stage("jiangchuan", "111123m45p123s117z"), 0) == "discard 7z"
    assert choice(stage("jiangchuan", "1111m45p123789s11z"), 0) == "kong 1m"
