from ipaddress import ip_address
from random import Random

import pytest

from paiyou.protocol.proximity import Position
from paiyou.protocol.settings import Settings
from paiyou.proximity.distances import band_km, nearness
from paiyou.proximity.tracker import ProximityTracker
from paiyou.refusal import Refusal

SEATED = {"a": 0, "b": 1}


def north(metres, accuracy=10):
    return Position(24.3 + metres / 111_195, 102.75, accuracy)


@pytest.mark.parametrize(
    ("metres", "accuracy", "expected"),
    [
        (190, 10, "near"),
        (215, 10, "unknown"),
        (225, 10, "far"),
        (0, 3000, "unknown"),
        (9000, 5000, "unknown"),
        (90_000, 5000, "far"),
    ],
)
def test_nearness_allows_for_accuracy(metres, accuracy, expected):
    assert nearness(north(0), north(metres, accuracy), 200) == expected


def test_two_homes_in_one_cell_look_the_same_from_anywhere_a_kilometre_off():
    random, homes = Random(0), [north(-900), north(900)]
    for _ in range(2000):
        probe = north(
            random.choice([-1, 1]) * random.uniform(1900, 60_000),
            random.choice([5, 190, random.uniform(0, 30_000)]),
        )
        assert len({(nearness(probe, home, 200), band_km(probe, home)) for home in homes}) == 1


def test_made_up_positions_run_out():
    tracker = ProximityTracker(Settings("koudian"))
    for step in range(100):
        tracker.set_position("a", north(step % 2), 0)
    with pytest.raises(Refusal, match="too many"):
        for step in range(7):
            tracker.set_position("b", north(300 * step), 0)
    tracker.set_position("a", north(5000), 0)
    assert tracker.show(SEATED, 0).located == [0]


def test_a_position_is_forgotten_after_ten_minutes():
    tracker = ProximityTracker(Settings("koudian"))
    tracker.set_position("a", north(0), 0)
    assert (tracker.show(SEATED, 600_000).located, tracker.show(SEATED, 600_001).located) == ([0], [])


@pytest.mark.parametrize(
    ("one", "other", "network", "home"),
    [
        ("203.0.113.5", "203.0.113.5", "same", True),
        ("203.0.113.5", "203.0.113.99", "subnet", False),
        ("203.0.113.5", "198.51.100.5", "apart", False),
        ("192.168.1.5", "192.168.1.6", "subnet", True),
        ("2001:db8:0:1::5", "2001:db8:0:1:ffff::6", "same", True),
        ("2001:db8:0:1::5", "2001:db8:0:2::5", "apart", False),
        ("127.0.0.1", "127.0.0.1", "unknown", False),
        ("172.17.0.1", "172.17.0.1", "unknown", False),
        ("2001:db8::5", "203.0.113.5", "unknown", False),
    ],
)
def test_networks(one, other, network, home):
    tracker = ProximityTracker(Settings("koudian"))
    tracker.set_address("a", ip_address(one))
    tracker.set_address("b", ip_address(other))
    shown = tracker.show(SEATED, 0)
    assert (shown.pairs[0].network, shown.home_network) == (network, home)


def test_a_family_is_still_at_home_while_one_phone_has_yet_to_reconnect():
    tracker = ProximityTracker(Settings("koudian"))
    tracker.set_address("a", ip_address("192.168.1.5"))
    tracker.set_address("b", ip_address("192.168.1.6"))
    assert tracker.show(SEATED | {"c": 2}, 0).home_network
