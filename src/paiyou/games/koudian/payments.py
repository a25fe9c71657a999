"""Who pays whom in Koudian."""

from collections.abc import Iterator, Mapping

from paiyou.engine.options import OptionValue
from paiyou.engine.scoring import Payment, Win, pay
from paiyou.games.koudian.values import VALUE, WILD_KONG_VALUE
from paiyou.games.parts.kongs import kongs_on_table, pay_for_kong


def way_of(win: Win) -> str:
    after_exposed_kong = win.kongs_before and win.kongs_before[-1] != "concealed_kong"
    return "exposed_kong" if after_exposed_kong else win.by


def for_win(win: Win, value: int, multiplier: int) -> Iterator[Payment]:
    by, liable = way_of(win), _liable(win)
    if liable is not None:
        yield pay(liable, win.winner, "liable", value, multiplier * len(win.losers))
        return
    for loser in win.losers:
        reason = by if win.giver in (loser, None) else "bystander"
        yield pay(loser, win.winner, reason, value, multiplier * _doubling(win))


def for_dealer(win: Win, bonus: int) -> Iterator[Payment]:
    liable = _liable(win)
    if win.winner != win.dealer:
        if win.giver in (win.dealer, None):
            yield pay(win.dealer, win.winner, "dealer_bonus", bonus, _doubling(win))
    elif liable is not None:
        yield pay(liable, win.winner, "dealer_bonus", bonus, len(win.losers))
    else:
        yield from (pay(loser, win.winner, "dealer_bonus", bonus, _doubling(win)) for loser in win.losers)


def for_kongs(win: Win, options: Mapping[str, OptionValue]) -> Iterator[Payment]:
    pays_all = _liable(win) if options["liable_pays_kongs"] else None
    seats, shares = range(len(win.melds)), len(win.melds) - 1
    for owner, kong in kongs_on_table(win):
        value = WILD_KONG_VALUE if kong.tiles[0] in win.concealed.wild else VALUE[kong.tiles[0]]
        reason, doubling = ("concealed_kong", 2) if kong.kind == "concealed_kong" else ("kong", 1)
        fed = kong.kind == "claimed_kong" and not kong.giver_declared and options["feeder_pays_kong"]
        if pays_all is not None:
            yield from pay_for_kong(kong, owner, [pays_all], "liable_kong", value, doubling * shares)
        elif fed and kong.giver is not None:
            yield from pay_for_kong(kong, owner, [kong.giver], "fed_kong", value, shares)
        else:
            yield from pay_for_kong(kong, owner, seats, reason, value, doubling)


def _liable(win: Win) -> int | None:
    """An undeclared giver, who pays for all."""
    return win.giver if win.giver is not None and not win.declared[win.giver] else None


def _doubling(win: Win) -> int:
    return 2 if way_of(win) == "self_draw" else 1
