"""Builds a view from what its viewer may know, piece by piece. Nothing is copied and then blanked."""

from collections.abc import Sequence

from paiyou.engine.board import Board
from paiyou.engine.moves import Move
from paiyou.engine.player import Player
from paiyou.engine.views import FACE_DOWN_KONG, SeatView, View, show_meld
from paiyou.tiles.kinds import NAME


def view_of(board: Board, viewer: int | None, legal: Sequence[Move]) -> View:
    on_turn = board.turn is not None and board.turn == viewer
    return View(
        seat=viewer,
        dealer=board.dealer,
        tiles=[] if viewer is None else [NAME[tile] for tile in board.players[viewer].concealed],
        drawn=NAME[board.drawn] if on_turn and board.drawn is not None else None,
        seats=[_seat_view(player, own=player.seat == viewer) for player in board.players],
        draws_left=board.wall.draws_left(),
        face_up=[NAME[tile] for tile in board.wall.face_up],
        turn=board.turn,
        offer=board.offer,
        last_discarder=board.last_discarder,
        legal=sorted(legal),
        result=board.result,
    )


def _seat_view(player: Player, own: bool) -> SeatView:
    discards: list[str | None] = [NAME[tile] for tile in player.river]
    if not own and player.declared_at is not None:
        discards[player.declared_at] = None
    return SeatView(
        held=player.concealed.size,
        melds=[FACE_DOWN_KONG if meld.face_down and not own else show_meld(meld) for meld in player.melds],
        discards=discards,
        declared_at=player.declared_at,
    )
