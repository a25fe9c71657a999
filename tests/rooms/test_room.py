import pytest

from paiyou.advice.bots.steady import steady_move
from paiyou.protocol import messages as m
from paiyou.protocol.settings import Settings, completed
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.commands import entries_for
from paiyou.rooms.room import Room

HOUR = 3_600_000


def room_by_the_clock():
    room = Room(e.Opened("123456", completed(Settings("koudian", length="1-hours")), 1))
    for entry in (e.Joined("ann"), *[e.BotAdded("steady")] * 3, e.Sealed("00" * 32), e.Fixed(), e.Dealt()):
        room.apply(entry, 0)
    return room


def finish_hand(room, at):
    while (room.hand.proceed(), room.hand.asked)[1]:
        seat = next(iter(room.hand.asked))
        room.apply(e.Moved(seat, steady_move(room.rules, room.hand.view(seat)), "auto"), at)
    room.apply(e.Scored(), at)


def test_the_hand_in_play_at_the_bell_is_finished_and_is_the_last():
    room = room_by_the_clock()
    finish_hand(room, HOUR + 1)
    assert (room.phase, len(room.session.match.lines)) == ("over", 1)


def test_no_hand_is_dealt_if_the_bell_rings_between_two():
    room = room_by_the_clock()
    finish_hand(room, HOUR - 1)
    assert room.phase == "between"
    room.apply(e.Fixed(), HOUR)
    assert (room.phase, room.dealing) == ("over", False)


def test_a_room_made_under_another_version_of_its_rules_is_not_replayed():
    with pytest.raises(ValueError, match="version 99"):
        Room(e.Opened("123456", Settings("koudian"), 99))


def test_a_room_with_a_long_log_takes_only_what_play_needs():
    room = room_by_the_clock()
    with pytest.raises(Refusal, match="2,000 changes"):
        for turn in range(3000):
            room.apply(*entries_for(room, 0, m.SetAuto(turn % 2 == 0), 0), 0)
    for needed in (m.Commit(1, "ab" * 32), m.Propose("dissolve")):
        assert entries_for(room, 0, needed, 0)
    finish_hand(room, 0)
    for entry in (e.Sealed("00" * 32), e.Fixed(), e.Dealt()):
        room.apply(entry, 0)
    assert entries_for(room, 0, m.SetAuto(True), 0)
