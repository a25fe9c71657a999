"""Adds events to a view, as `docs/programmer/protocol.md` tells a client to. It works on plain JSON."""

import msgspec


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def fold(view, event):
    match event:
        case ["end", result]:
            view.update(
                result=result, turn=None, drawn=None, payments=result["payments"], wins=result["wins"]
            )
        case ["choosing", seats]:
            view["choosing"] = seats
        case ["win", win]:
            view["wins"].append(win)
        case ["pay", payments]:
            view["payments"] += payments
        case ["show", tiles, draws_left]:
            view.update(shown=view["shown"] + tiles, draws_left=draws_left)
        case [kind, seat, *fields]:
            _fold_at_seat(view, seat, [kind, *fields])


def _fold_at_seat(view, seat, event):
    own, place = seat == view["seat"], view["seats"][seat]

    def gain(tiles):
        place["held"] += len(tiles)
        if own:
            view["tiles"] = sorted([*view["tiles"], *tiles], key=lambda name: name[::-1])

    def lose(tiles):
        place["held"] -= len(tiles)
        for tile in tiles if own else ():
            view["tiles"].remove(tile)

    def take_discard(giver):
        view["last_discarder"] = None
        return view["seats"][giver]["discards"].pop()

    match event:
        case ["draw" | "take" as kind, tile, draws_left, *rest]:
            gain([tile])
            if view["turn"] != seat:
                view["kongs_in_a_row"] = []
            view.update(turn=seat, offer=None, draws_left=draws_left, drawn=tile if own else None)
            if kind == "take":
                view["face_up"] = rest[0]
        case ["discard" | "declare" | "offer_kong" as kind, tile]:
            lose([tile])
            offer = {"seat": seat, "tile": tile, "kong": kind == "offer_kong"}
            view.update(turn=None, drawn=None, offer=None if kind == "declare" else offer)
            if kind == "declare":
                place.update(declared_at=len(place["discards"]), marks=[*place["marks"], "declared"])
            if kind != "offer_kong":
                place["discards"].append(tile)
                view["last_discarder"] = seat
        case ["reveal", index, meld]:
            place["melds"][index] = meld
        case ["meld", index, meld]:
            place["melds"][index : index + 1] = [meld]
            view.update(turn=seat, drawn=None, offer=None)
            if meld["kind"] == "concealed_kong":
                lose(meld["tiles"] or [None] * 4)
            elif meld["kind"] != "added_kong":
                from_hand = list(meld["tiles"])
                from_hand.remove(take_discard(meld["giver"]))
                lose(from_hand)
                view["kongs_in_a_row"] = []
            if meld["kind"].endswith("kong"):
                view["kongs_in_a_row"].append(meld["kind"])
        case ["aside", tile]:
            if not view["offer"]:
                lose([tile])
            elif not view["offer"]["kong"]:
                take_discard(view["offer"]["seat"])
            place["aside"].append(tile)
            view.update(turn=None, drawn=None, offer=None)
        case ["mark", mark]:
            place["marks"].append(mark)
        case ["chose", move]:
            view["choosing"].remove(seat)
            view["chosen"] = (move if own else view["chosen"]) if view["choosing"] else None
        case ["exchange", _, gave, got]:
            lose(gave)
            gain(got)
        case _:
            raise AssertionError(f"an undocumented event: {event}")
