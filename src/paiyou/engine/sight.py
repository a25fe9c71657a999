"""Builds a view from what its viewer may know, piece by piece. Nothing is copied and then blanked."""

from paiyou.engine.board import Board
from paiyou.engine.moves import Move
from paiyou.engine.views import SeatView, View
from paiyou.tiles.kinds import NAME


def view_of(board: Board, viewer: int | None, legal: list[Move]) -> View:
    seats, tiles = [], []
    for player in board.players:
        melds, discards = player.public_melds, player.river[:]
        if player.seat == viewer:
            melds, tiles = player.own_melds, player.names[:]
            if player.declared_at is not None:
                discards[player.declared_at] = player.face_down_tile
        seats.append(
            SeatView(
                player.concealed.size, melds[:], discards, player.declared_at, player.marks, player.aside
            )
        )
    drawn = NAME[board.drawn] if board.drawn is not None and board.turn == viewer else None
    # By position, since matching twenty keywords would take as long as all the rest.
    return View(
        viewer,
        board.dealer,
        tiles,
        drawn,
        seats,
        board.wall.draws_left,
        board.wall.face_up[:],
        board.turn,
        board.offer,
        board.last_discarder,
        legal,
        board.result,
        board.setup_view,
        board.wild,
        board.kongs_in_a_row,
        board.ledger.payments,
        board.ledger.announced,
        board.shown,
        board.choosing,
        board.chosen.get(viewer),
    )
