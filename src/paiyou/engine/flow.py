"""The flow of a hand, from the deal to its result: who is asked what, and what follows each answer."""

from collections.abc import Sequence

from msgspec.structs import replace

from paiyou.engine.asks import Answers, Ask, Asking, Claim, Stalemate, outcome_of
from paiyou.engine.board import Board
from paiyou.engine.events import Won
from paiyou.engine.marks import OUT, WON
from paiyou.engine.melds import Meld
from paiyou.engine.moves import CLAIM_KONG, PASS, PUNG, WIN, Move, split_move
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Score, Way, Win
from paiyou.engine.sight import view_of
from paiyou.engine.views import Offer
from paiyou.engine.winning import tile_in_question
from paiyou.tiles.kinds import BY_NAME, COPIES

_ONLY_PASS = [PASS]


class Flow:
    __slots__ = (
        "_after",
        "_board",
        "_feat_lengths",
        "_kong_is_late",
        "_may_be_ready",
        "_open_wins",
        "_rules",
    )

    def __init__(self, rules: Rules, board: Board) -> None:
        self._rules, self._board = rules, board
        players = board.players
        self._after = [players[seat + 1 :] + players[:seat] for seat in range(len(players))]
        """For each seat, the others in play, in turn order."""
        self._open_wins: dict[int, tuple[Win, Score]] = {}
        """By seat, the win that `win` was last offered for."""
        self._may_be_ready = [True] * len(players)
        """False where a seat was too far from ready on its last turn for any discard to get it there."""
        self._feat_lengths = {feat.discards for feat in rules.feats}
        self._kong_is_late = False

    def play(self) -> Asking:
        rules, board = self._rules, self._board
        yield from rules.opening(board)
        while board.turn is not None:
            player = board.players[board.turn]
            if board.stage == "konged":
                moves = rules.kong_tile_moves(board)
            else:
                moves = rules.turn_moves(board, player)
            is_near = self._may_be_ready[player.seat] = player.concealed.missing() <= 1
            if (
                (is_near or player.concealed.wilds)
                and board.stage == "drew"
                and rules.is_complete(player.concealed)
            ):
                moves = self._with_win(player, moves)
            if moves == _ONLY_PASS:
                self._run_out()
                return
            forced = player.is_fixed and len(moves) == 1 and split_move(moves[0])[0] == "discard"
            answers = yield Ask("turn", {player.seat: moves}, forced)
            self._take_turn(player, answers[player.seat])
            if board.turn is not None or board.result:
                continue
            # Even a window that asks nobody is yielded, so that a table's pace shows nothing.
            window = Ask("claim", self._claims())
            answers = yield window
            if answers and self._carry_out_claims(window, answers):
                continue
            if board.offer and board.offer.kong:
                self._konged(player, board.add_kong(player, BY_NAME[board.offer.tile], self._kong_is_late))
            else:
                self._draw_after(player.seat)

    def _take_turn(self, player: Player, move: Move) -> None:
        board = self._board
        verb, tile = split_move(move)
        if verb == "discard":
            board.discard(player, tile)
            if len(player.discarded) in self._feat_lengths and not player.melds:
                self._check_feats(player)
        elif verb == "kong" and player.concealed.counts[tile] == COPIES:
            self._konged(player, board.conceal_kong(player, tile))
        elif verb == "kong":
            self._kong_is_late = tile != board.drawn
            board.offer_kong(player, tile)
        elif verb == WIN:
            self._settle([self._open_wins[player.seat]])
        elif verb == PASS:
            self._run_out()
        else:
            self._rules.play(board, player, verb, tile)

    def _check_feats(self, player: Player) -> None:
        for feat in self._rules.feats:
            if len(player.discarded) == feat.discards and all(map(feat.qualifies, player.discarded)):
                win = self._rules.win_for(view_of(self._board, player.seat, []), None, Way(feat=feat.id))
                self._settle([(win, self._rules.score(win))])
                return

    def _claims(self) -> dict[int, list[Move]]:
        rules, board, offer = self._rules, self._board, self._board.offer
        if not offer:
            return {}
        tile, may_chow, asked = BY_NAME[offer.tile], rules.chows, {}
        for player in self._after[offer.seat]:
            may_meld = (may_chow or player.concealed.counts[tile] > 1) and not offer.kong
            may_chow = False
            moves = rules.claims(board, player, offer.seat, tile) if may_meld else None
            if self._may_be_ready[player.seat] and player.concealed.completed_by(tile):
                if (moves := self._with_win(player, [*(moves or ()), PASS])) != _ONLY_PASS:
                    asked[player.seat] = moves
            elif moves:
                asked[player.seat] = [*moves, PASS]
        return asked

    def _with_win(self, player: Player, moves: list[Move]) -> list[Move]:
        """The moves of a player whose shape is complete."""
        rules, view = self._rules, view_of(self._board, player.seat, [])
        win = rules.win_for(view, *tile_in_question(view))
        score = rules.price_of(win)
        if isinstance(score, str) or rules.barred(score, player.passed):
            return moves
        self._open_wins[player.seat] = win, score
        return [WIN] if rules.must_win(self._board, player) else [*moves, WIN]

    def _carry_out_claims(self, window: Ask, answers: Answers) -> bool:
        """Gives False if all passed."""
        board, offer = self._board, self._board.offer
        assert offer
        for seat, move in answers.items():
            if move != WIN and WIN in window.moves[seat]:
                board.players[seat].passed += (self._open_wins[seat][1],)
        outcome = outcome_of(window, answers, self._rules.resolve)
        if isinstance(outcome, Stalemate):
            board.end(outcome.why)
        elif outcome:
            self._grant(outcome, offer)
        return bool(outcome)

    def _grant(self, claims: Sequence[Claim], offer: Offer) -> None:
        board, (seat, move), tile = self._board, claims[0], BY_NAME[offer.tile]
        player = board.players[seat]
        if move == WIN:
            self._settle([self._open_wins[claim.seat] for claim in claims])
        elif move == CLAIM_KONG:
            self._konged(player, board.claim(player, offer, "claimed_kong", (tile,) * COPIES))
        elif move == PUNG:
            board.claim(player, offer, "pung", (tile,) * 3)
        else:
            _, low = split_move(move)
            board.claim(player, offer, "chow", (low, low + 1, low + 2))

    def _konged(self, player: Player, kong: Meld) -> None:
        board = self._board
        board.pay(self._rules.on_kong(board, player, kong))
        if board.setup.wall.kong_tiles != "face_up":  # Or else the game asks which tile is taken.
            board.draw_for_kong(player)

    def _draw_after(self, seat: int) -> None:
        if self._board.wall.draws_left:
            self._board.draw(self._after[seat][0])
        else:
            self._run_out()

    def _run_out(self) -> None:
        self._board.ledger.add_payments(self._rules.on_end(self._board))
        self._board.end("wall")

    def _settle(self, scored: Sequence[tuple[Win, Score]]) -> None:
        board = self._board
        melds = [player.melds[:] for player in board.players]
        wins = [replace(win, melds=melds) for win, _ in scored]
        settlement = self._rules.on_win(board, wins)
        payments = [*(payment for _, score in scored for payment in score.payments), *settlement.payments]
        announced = [board.ledger.add_win(win, score, shared=len(scored) > 1) for win, score in scored]
        board.turn_up(settlement.turned_up)
        if settlement.then == "end":
            board.ledger.add_payments(payments)
            board.end("")
            return
        for each in announced:
            board.tell(Won(each))
        board.pay(payments)
        self._play_on(wins, leave=settlement.then == "leave")

    def _play_on(self, wins: Sequence[Win], leave: bool) -> None:
        board, first = self._board, wins[0]
        # There is only one tile, so the first winner keeps it. A hand complete as dealt gives up its last.
        board.set_aside(
            board.players[first.winner], max(first.concealed) if first.tile is None else first.tile
        )
        for win in wins:
            winner = board.players[win.winner]
            if not any(mark.startswith(WON) for mark in winner.marks):
                places = list(dict.fromkeys(each.winner for each in board.ledger.wins))
                board.mark(winner, f"{WON} {places.index(win.winner) + 1}")
            winner.is_fixed, winner.passed = True, ()
            if leave:
                winner.in_play = False
                board.mark(winner, OUT)
        self._after = [[player for player in others if player.in_play] for others in self._after]
        if len(board.in_play) > 1:
            self._draw_after(wins[-1].winner)
        else:
            board.end("")
