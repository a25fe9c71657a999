"""Tells a replayed hand in words."""

from collections.abc import Iterable, Iterator

from paiyou.engine import events as e
from paiyou.engine.hand import Hand
from paiyou.engine.scoring import Payment
from paiyou.engine.views import MeldView, Result, WinView
from paiyou.tiles.kinds import BY_NAME
from paiyou.tiles.notation import format_tiles

_PHRASES = {
    "self_draw": "self-draw",
    "exposed_kong": "the tile for an exposed kong",
    "bystander": "share of a win on another's tile",
    "liable": "gave the tile undeclared, so pays for all",
    "fed_kong": "fed the kong",
    "liable_kong": "liable for the kong",
    "wall": "the wall has run out",
    "three_winners": "three players claimed one tile",
}


def tell(hand: Hand, viewer: int | None = None) -> Iterator[str]:
    """The whole hand, or with `viewer` only what that seat saw of it."""
    options = ", ".join(f"{name} {str(value).lower()}" for name, value in hand.rules.options.items())
    seats = range(len(hand.deal.hands)) if viewer is None else [viewer]
    yield f"{hand.rules.id.capitalize()} ({options}). Seat {hand.deal.dealer} deals."
    if wild := hand.view(None).wild:
        yield f"  Wild: {' and '.join(wild)}"
    yield from (f"  Seat {seat} is dealt {format_tiles(sorted(hand.deal.hands[seat]))}" for seat in seats)
    yield "Moves:"
    events = [own for _, own, _ in hand.told] if viewer is None else hand.events(viewer)
    yield from (f"  {line}" for line in map(_tell_event, events) if line)
    yield "Final hands:" if hand.result else "Hands now:"
    for seat in range(len(hand.deal.hands)) if hand.result else seats:
        view = hand.view(seat)
        tiles = _tiles(hand.result.hands[seat] if hand.result else view.tiles)
        won_on = "".join(f" + {win.tile}" for win in view.wins if win.winner == seat and win.tile)
        yield f"  Seat {seat}: {' '.join([tiles, *map(_meld, view.seats[seat].melds)])}{won_on}"
    if hand.result:
        yield from _tell_result(hand.result)
    else:
        yield "The hand is still in play."
        yield from (f"  Seat {s} may: {', '.join(sorted(hand.asked[s]))}" for s in seats if s in hand.asked)


def _tell_event(event: e.Event) -> str | None:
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
            return _tell_win(win)
        case e.TurnedUp(tiles):
            return f"Turned up: {' '.join(tiles)}"
    return None


def _tell_result(result: Result) -> Iterator[str]:
    if not result.wins:
        yield f"Drawn: {_words(result.by)}.{'' if result.payments else ' Nobody pays.'}"
    yield from (f"{_tell_win(win)}." for win in result.wins)
    if result.payments:
        yield from map(_tell_payment, result.payments)
        yield "Points: " + ", ".join(f"seat {seat} {delta:+d}" for seat, delta in enumerate(result.deltas))


def _tell_win(win: WinView) -> str:
    source = "" if win.giver is None else f" from seat {win.giver}"
    patterns = f", with {', '.join(map(_words, win.patterns))} (x{win.multiplier})" if win.patterns else ""
    return f"Seat {win.winner} wins by {_words(win.by)}{source}{patterns}"


def _tell_payment(payment: Payment) -> str:
    reason = _words(payment.reason) + (f" of {payment.tile}" if payment.tile else "")
    working = f" ({payment.base} x {payment.times})" if payment.times > 1 else ""
    return f"  Seat {payment.payer} pays seat {payment.payee} {payment.points}{working}: {reason}"


def _words(name: str) -> str:
    return _PHRASES.get(name, name.replace("_", " "))


def _tiles(names: Iterable[str]) -> str:
    return format_tiles(BY_NAME[name] for name in names)


def _meld(meld: MeldView) -> str:
    return f"[{_words(meld.kind)} {_tiles(meld.tiles) or 'face down'}]"
