"""A room loaded from its checkpoint is the room that its whole log gives."""

from random import Random

import pytest

from paiyou.advice.bots.steady import steady_move
from paiyou.games import GAMES
from paiyou.live.loading import replayed
from paiyou.protocol.settings import Settings, completed
from paiyou.rooms import challenge
from paiyou.rooms import entries as e
from paiyou.rooms.checkpoint import checkpoint_of
from paiyou.rooms.room import Room


def evening(room, random):
    """The entries of a few matches, with time-outs, pauses, refused votes, dissolutions and takeovers."""
    yield from (e.Joined("ann"), e.Joined("bob"), e.Left(0), e.BotAdded("casual"), e.Joined("ann"))
    yield e.BotAdded("steady")
    while room.deals < 7 and not (room.challenge and room.phase == "over"):
        yield from (e.Sealed(random.randbytes(32).hex()), e.Committed(1, "ab" * 32), e.Fixed(), e.Dealt())
        while room.hand and (room.hand.proceed(), room.hand.asked)[1]:
            seat = next(iter(room.hand.asked))
            by = random.choice(["player", "clock"])
            yield e.Moved(seat, steady_move(room.rules, room.hand.view(seat)), by)
            if random.random() < 0.02 and not room.challenge:
                yield e.Joined(f"guest {random.random()}") if room.seating.free else e.AutoPlayed(1, True)
                yield e.Vacated(random.choice(list(room.seating.players.values())))
                yield e.Joined(f"guest {random.random()}")
            if random.random() < 0.03:
                motion = random.choice(["pause"] * 7 + ["dissolve"])
                yield from (e.Proposed(1, motion), e.Counted(random.random() < 0.6))
                if room.paused_at is not None:
                    yield e.Resumed()
        if room.hand:
            yield e.Scored()


def slots_of(thing):
    return {name: getattr(thing, name) for name in thing.__slots__}


def all_of(room):
    """Every attribute, so that one which a checkpoint forgets cannot be missed here too."""
    session, hand = room.session, room.hand
    return slots_of(room) | {
        "rules": room.rules.options,
        "seating": slots_of(room.seating),
        "session": vars(session) | {"match": vars(session.match) | {"rules": None}},
        "hand": hand and (hand.proceed(), hand.deal, hand.moves, hand.asked),
    }


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_checkpoint_loses_nothing(game, seed):
    if seed:
        opened = e.Opened("123456", completed(Settings(game, length=GAMES[game].lengths[0].id)), 1)
    else:
        opened = e.Opened(
            "123456", challenge.settings_for(game, "2026-01-01"), 1, e.Challenge("seed", "match")
        )
    room, checkpoint, since, compared = Room(opened), None, [], 0
    for at, entry in enumerate(evening(room, Random(seed))):
        if entry == e.Dealt() and room.session:
            checkpoint, since = checkpoint_of(room, room.session), []
        room.apply(entry, at)
        since.append((at, e.encode(entry)))
        if checkpoint and isinstance(entry, e.Dealt | e.Scored | e.Counted):
            assert all_of(replayed(since, checkpoint)) == all_of(room)
            compared += 1
    assert compared
