"""Where every tile lies. The board moves tiles and tells of it; it judges nothing."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from paiyou.engine.events import Declared, Discarded, Drew, Ended, Event, Melded, OfferedKong, Revealed, Took
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.player import Player
from paiyou.engine.scoring import Score, Win, deltas_of
from paiyou.engine.views import FACE_DOWN_KONG, Offer, Result, show_meld
from paiyou.engine.wall import Wall
from paiyou.tiles.kinds import BY_NAME, COPIES, NAME, Tile

Stage: TypeAlias = Literal["drew", "claimed", "konged"]
"""What the seat on turn did last. The deal and a kong's tile count as a draw."""


class Board:
    __slots__ = (
        "dealer",
        "drawn",
        "kongs_in_a_row",
        "last_discarder",
        "offer",
        "players",
        "result",
        "stage",
        "told",
        "turn",
        "wall",
    )

    def __init__(self, dealer: int, players: list[Player], wall: Wall) -> None:
        self.dealer = dealer
        self.players = players
        self.wall = wall
        self.turn: int | None = dealer
        self.stage: Stage = "drew"
        self.drawn: Tile | None = None
        self.offer: Offer | None = None
        self.last_discarder: int | None = None
        self.kongs_in_a_row: list[MeldKind] = []
        self.result: Result | None = None
        # Each event as (a seat, what that seat is told, what everyone else is told).
        self.told: list[tuple[int | None, Event, Event]] = []

    def draw(self, player: Player, tile: Tile) -> None:
        self._receive(player, tile)
        seat, left = player.seat, self.wall.draws_left()
        self.told.append((seat, Drew(seat, NAME[tile], left), Drew(seat, None, left)))

    def take_face_up(self, player: Player, tile: Tile) -> None:
        self._receive(player, tile)
        face_up = [NAME[shown] for shown in self.wall.face_up]
        self._tell(Took(player.seat, NAME[tile], self.wall.draws_left(), face_up))

    def discard(self, player: Player, tile: Tile) -> None:
        self._put_down(player, tile)
        self.offer = Offer(player.seat, NAME[tile], False)
        self._tell(Discarded(player.seat, NAME[tile]))

    def declare(self, player: Player, tile: Tile) -> None:
        player.declared_at = len(player.river)
        self._put_down(player, tile)
        self.told.append((player.seat, Declared(player.seat, NAME[tile]), Declared(player.seat, None)))

    def claim(self, player: Player, offer: Offer, kind: MeldKind, tiles: tuple[Tile, ...]) -> None:
        giver = self.players[offer.seat]
        claimed = giver.river.pop()
        own = list(tiles)
        own.remove(claimed)
        for tile in own:
            player.concealed.remove(tile)
        player.passed_win = False
        self.last_discarder = None
        self._lay(player, len(player.melds), Meld(kind, tiles, giver.seat, claimed, giver.declared))

    def conceal_kong(self, player: Player, tile: Tile) -> None:
        for _ in range(COPIES):
            player.concealed.remove(tile)
        self._lay(player, len(player.melds), Meld("concealed_kong", (tile,) * COPIES, face_down=True))

    def offer_kong(self, player: Player, tile: Tile) -> None:
        player.concealed.remove(tile)
        self.turn = self.drawn = None
        self.offer = Offer(player.seat, NAME[tile], True)
        self._tell(OfferedKong(player.seat, NAME[tile]))

    def add_kong(self, offer: Offer) -> None:
        player, tile = self.players[offer.seat], BY_NAME[offer.tile]
        place = [meld.tiles for meld in player.melds].index((tile,) * 3)
        self._lay(player, place, replace(player.melds[place], kind="added_kong", tiles=(tile,) * COPIES))

    def reveal_kongs(self, player: Player) -> None:
        for place, meld in enumerate(player.melds):
            if meld.face_down:
                player.melds[place] = shown = replace(meld, face_down=False)
                self._tell(Revealed(player.seat, place, show_meld(shown)))

    def win_for(self, player: Player, feat: str | None = None) -> Win:
        """The facts of this player's winning now: by a feat, on the tile on offer, or on its own turn."""
        offer = None if feat else self.offer
        tile, concealed = self.drawn, player.concealed.without()
        if offer:
            tile = BY_NAME[offer.tile]
            concealed.add(tile)
        return Win(
            winner=player.seat,
            dealer=self.dealer,
            concealed=concealed,
            tile=tile,
            melds=[each.melds for each in self.players],
            declared=[each.declared for each in self.players],
            giver=offer.seat if offer else None,
            robbed=bool(offer and offer.kong),
            kongs_before=() if offer else tuple(self.kongs_in_a_row),
            before_first_discard=not player.discarded,
            feat=feat,
        )

    def end(self, score: Score, win: Win | None = None) -> None:
        hands = [player.concealed for player in self.players]
        tile = win.tile if win else None
        if win and tile is not None:
            hands[win.winner] = win.concealed.without(tile)
        for player in self.players:
            self.reveal_kongs(player)
        self.turn = None
        self.result = Result(
            status="won" if win else "drawn",
            by=score.by,
            winner=win.winner if win else None,
            giver=win.giver if win else None,
            tile=None if tile is None else NAME[tile],
            patterns=sorted(score.patterns),
            multiplier=score.multiplier,
            payments=score.payments,
            deltas=deltas_of(score.payments, len(self.players)),
            hands=[[NAME[held] for held in hand] for hand in hands],
        )
        self._tell(Ended(self.result))

    def end_drawn(self, why: str) -> None:
        self.end(Score(why, [], 0, []))

    def _receive(self, player: Player, tile: Tile) -> None:
        player.concealed.add(tile)
        player.passed_win = False
        self.turn, self.stage, self.drawn, self.offer = player.seat, "drew", tile, None

    def _put_down(self, player: Player, tile: Tile) -> None:
        player.concealed.remove(tile)
        player.river.append(tile)
        player.discarded.append(tile)
        self.turn = self.drawn = None
        self.last_discarder = player.seat
        self.kongs_in_a_row.clear()

    def _lay(self, player: Player, place: int, meld: Meld) -> None:
        player.melds[place : place + 1] = [meld]
        self.turn, self.drawn, self.offer = player.seat, None, None
        self.stage = "konged" if meld.is_kong else "claimed"
        if meld.is_kong:
            self.kongs_in_a_row.append(meld.kind)
        event = Melded(player.seat, place, show_meld(meld))
        self.told.append(
            (player.seat, event, Melded(player.seat, place, FACE_DOWN_KONG) if meld.face_down else event)
        )

    def _tell(self, event: Event) -> None:
        self.told.append((None, event, event))
