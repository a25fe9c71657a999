"""Adds events to a view, as `docs/protocol.md` tells a client to. It works on plain JSON."""

import msgspec


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def fold(view, event):
    kind, *fields = event
    if kind == "end":
        view.update(result=fields[0], turn=None, drawn=None)
        return
    seat, *fields = fields
    own, place = seat == view["seat"], view["seats"][seat]

    def lose(tiles):
        place["held"] -= len(tiles)
        for tile in tiles if own else ():
            view["tiles"].remove(tile)

    if kind in ("draw", "take"):
        place["held"] += 1
        view.update(turn=seat, offer=None, draws_left=fields[1], drawn=fields[0] if own else None)
        if own:
            view["tiles"] = sorted([*view["tiles"], fields[0]], key=lambda name: name[::-1])
        if kind == "take":
            view["face_up"] = fields[2]
    elif kind in ("discard", "declare", "offer_kong"):
        lose(fields)
        offer = {"seat": seat, "tile": fields[0], "kong": kind == "offer_kong"}
        view.update(turn=None, drawn=None, offer=None if kind == "declare" else offer)
        if kind == "declare":
            place["declared_at"] = len(place["discards"])
        if kind != "offer_kong":
            place["discards"].append(fields[0])
            view["last_discarder"] = seat
    else:
        index, meld = fields
        place["melds"][index : index + 1] = [meld]
        if kind == "reveal":
            return
        view.update(turn=seat, drawn=None, offer=None)
        if meld["kind"] == "concealed_kong":
            lose(meld["tiles"] or [None] * 4)
        elif meld["kind"] != "added_kong":
            from_hand = list(meld["tiles"])
            from_hand.remove(view["seats"][meld["giver"]]["discards"].pop())
            lose(from_hand)
            view["last_discarder"] = None
