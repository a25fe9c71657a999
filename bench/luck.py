"""Takes the luck of the draws out of a hand's points, so that small effects show in fewer hands.

Each draw either helps a player or doesn't, with a chance that follows from the tiles left in the wall. What
happened less that chance averages zero whatever the play, so any multiple of it may be taken off the points.
"""

import numpy as np

from paiyou.advice.expert.parts.payoffs import payoffs_of
from paiyou.engine.hand import Hand
from paiyou.tiles.kinds import KINDS

_DISTANCES = 4
_SORTS = _DISTANCES + 2


def luck_of(played, seat):
    """The surprises of a hand's draws, summed by whom they helped, who drew, and how they helped."""
    hand, luck = Hand(played.rules, played.deal), np.zeros((2, 3, _SORTS))
    board, points = hand.board, np.array(payoffs_of(played.rules, False).by_draw)
    helps = [_helps(player, points) for player in board.players]
    for mover, move in played.moves:
        hand.submit(mover, move)
        helps[mover] = _helps(board.players[mover], points)
        wall = list(board.wall.face_down)
        hand.proceed()
        if len(board.wall.face_down) < len(wall) and board.drawn is not None and not board.kongs_in_a_row:
            surprise = -np.bincount(wall, minlength=len(KINDS)) / len(wall)
            surprise[board.drawn] += 1
            for helped, by_sort in enumerate(helps):
                drawer = 0 if board.turn == helped else 1 if board.turn == seat else 2
                luck[int(helped == seat), drawer] += by_sort @ surprise
    return luck.ravel()


def without_luck(points, luck):
    """By hand, the points less the multiples of its luck that leave the least variance."""
    return points - luck @ np.linalg.lstsq(luck, points - points.mean(), rcond=None)[0]


def _helps(player, points):
    """By sort and kind: a step nearer from each distance, a declared hand's win, and a fourth tile."""
    helps, concealed = np.zeros((_SORTS, len(KINDS))), player.concealed
    if concealed.size % 3 == 1:
        missing, useful = concealed.missing(), concealed.useful()
        sort = _DISTANCES if player.declared else min(missing, _DISTANCES) - 1
        helps[sort, useful] = points[useful] if missing == 1 else 1
        helps[-1] = points * (np.bincount([*concealed, *player.melded()], minlength=len(KINDS)) == 3)
    return helps
