"""Tells a replayed hand in words."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from paiyou.engine import events as e
from paiyou.engine.hand import Hand
from paiyou.engine.scoring import Payment
from paiyou.engine.views import MeldView, Result, WinView
from paiyou.tiles.kinds import BY_NAME
from paiyou.tiles.notation import format_tiles

_Words: TypeAlias = Callable[[str], str]

_COMMON_PHRASES = {"self_draw": "self-draw", "wall": "the wall has run out"}


def tell(hand: Hand, viewer: int | None = None) -> Iterator[str]:
    """The whole hand, or with `viewer` only what that seat saw of it."""
    phrases = {**_COMMON_PHRASES, **hand.rules.phrases}

    def words(name: str) -> str:
        return phrases.get(name, name.replace("_", " "))

    options = ", ".join(f"{name} {str(value).lower()}" for name, value in hand.rules.options.items())
    seats = range(len(hand.deal.hands)) if viewer is None else [viewer]
    yield f"{hand.rules.id.capitalize()} ({options}). Seat {hand.deal.dealer} deals."
    if wild := hand.view(None).wild:
        yield f"  Wild: {' and '.join(wild)}"
    yield from (f"  Seat {seat} is dealt {format_tiles(sorted(hand.deal.hands[seat]))}" for seat in seats)
    yield "Moves:"
    events = [own for _, own, _ in hand.told] if viewer is None else hand.events(viewer)
    yield from (f"  {line}" for event in events if (line := _tell_event(event, words)))
    yield "Final hands:" if hand.result else "Hands now:"
    for seat in range(len(hand.deal.hands)) if hand.result else seats:
        view = hand.view(seat)
        tiles = _tiles(hand.result.hands[seat] if hand.result else view.tiles)
        own_wins = [win for win in view.wins if win.winner == seat]
        # A hand that was complete as dealt has no winning tile, but may have set one aside.
        dealt_whole = view.seats[seat].aside[:1] if own_wins and not own_wins[0].tile else ()
        won_on = "".join(f" + {tile}" for tile in (*dealt_whole, *(win.tile for win in own_wins)) if tile)
        yield f"  Seat {seat}: {' '.join([tiles, *map(_meld, view.seats[seat].melds)])}{won_on}"
    if hand.result:
        yield from _tell_result(hand.result, words)
    else:
        if payments := hand.view(None).payments:
            yield "Paid so far:"
            yield from (_tell_payment(payment, words) for payment in payments)
        yield "The hand is still in play."
        yield from (f"  Seat {s} may: {', '.join(sorted(hand.asked[s]))}" for s in seats if s in hand.asked)


def _tell_event(event: e.Event, words: _Words) -> str | None:
    match event:
        case e.Drew(seat, tile):
            return f"Seat {seat} draws {tile or 'a tile'}"
        case e.Took(seat, tile):
            return f"Seat {seat} takes the face-up {tile}"
        case e.Discarded(seat, tile):
            return f"Seat {seat} discards {tile}"
        case e.Declared(seat, tile):
            return f"Seat {seat} declares ready, with {tile or 'a tile'} face down"
        case e.OfferedKong(seat, tile):
            return f"Seat {seat} adds {tile} to a pung"
        case e.Melded(seat, _, meld):
            source = (
                "" if meld.giver is None or meld.kind == "added_kong" else f" with seat {meld.giver}'s tile"
            )
            return f"Seat {seat} melds {_meld(meld)}{source}"
        case e.Chose(seat, move):
            return f"Seat {seat} chooses{f': {move}' if move else ''}"
        case e.Exchanged(seat, to, gave, got):
            gets = f", and gets {_tiles(got)}" if got else ""
            return f"Seat {seat} passes {_tiles(gave) or 'tiles'} to seat {to}{gets}"
        case e.Marked(seat, mark):
            return f"Seat {seat} is marked: {mark}"
        case e.Won(win):
            return _tell_win(win, words)
        case e.TurnedUp(tiles):
            return f"Turned up: {' '.join(tiles)}"
    return None


def _tell_result(result: Result, words: _Words) -> Iterator[str]:
    if not result.wins:
        yield f"Drawn: {words(result.by)}.{'' if result.payments else ' Nobody pays.'}"
    yield from (f"{_tell_win(win, words)}." for win in result.wins)
    if result.payments:
        yield from (_tell_payment(payment, words) for payment in result.payments)
        yield "Points: " + ", ".join(f"seat {seat} {delta:+d}" for seat, delta in enumerate(result.deltas))


def _tell_win(win: WinView, words: _Words) -> str:
    source = "" if win.giver is None else f" from seat {win.giver}"
    patterns = f", with {', '.join(map(words, win.patterns))} (x{win.multiplier})" if win.patterns else ""
    return f"Seat {win.winner} wins by {words(win.by)}{source}{patterns}"


def _tell_payment(payment: Payment, words: _Words) -> str:
    reason = words(payment.reason) + (f" of {payment.tile}" if payment.tile else "")
    working = f" ({payment.base} x {payment.times})" if payment.times > 1 else ""
    return f"  Seat {payment.payer} pays seat {payment.payee} {payment.points}{working}: {reason}"


def _tiles(names: Iterable[str]) -> str:
    return format_tiles(BY_NAME[name] for name in names)


def _meld(meld: MeldView) -> str:
    return f"[{meld.kind.replace('_', ' ')} {_tiles(meld.tiles) or 'face down'}]"
