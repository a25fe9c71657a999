"""The referee of one hand: who is asked what, and what follows each answer."""

from paiyou.engine.board import Board
from paiyou.engine.claims import Claim, Stalemate, Window
from paiyou.engine.dealing import Deal
from paiyou.engine.events import Event
from paiyou.engine.moves import CLAIM_KONG, PASS, PUNG, WIN, IllegalMove, Move, split_move
from paiyou.engine.options import quote
from paiyou.engine.player import Player
from paiyou.engine.ruleset import Rules
from paiyou.engine.sight import view_of
from paiyou.engine.views import Offer, Result, View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, Tile


class Hand:
    __slots__ = (
        "_after",
        "_must_win",
        "_passing_locks",
        "_window",
        "asked",
        "board",
        "deal",
        "moves",
        "rules",
        "times_asked",
    )

    def __init__(self, rules: Rules, deal: Deal) -> None:
        self.rules = rules
        self.deal = deal
        players = [
            Player(seat, Concealed(t, seven_pairs=rules.seven_pairs)) for seat, t in enumerate(deal.hands)
        ]
        self.board = Board(deal.dealer, players, rules.build_wall(deal.wall))
        self.moves: list[tuple[int, Move]] = []
        self.asked: dict[int, list[Move]] = {}
        """The legal moves of each seat that has a decision to make."""
        self.times_asked = [0] * len(players)
        self._window: Window | None = None
        self._after = [players[seat + 1 :] + players[:seat] for seat in range(len(players))]
        self._must_win = rules.options.get("passed_win") == "must_win"
        self._passing_locks = rules.options.get("passed_win") == "until_turn"
        self._ask_turn(players[deal.dealer])

    @property
    def result(self) -> Result | None:
        return self.board.result

    @property
    def in_window(self) -> bool:
        return self._window is not None

    def has_answered(self, seat: int) -> bool:
        return self._window is not None and self._window.has_answered(seat)

    def view(self, viewer: int | None) -> View:
        return view_of(self.board, viewer, () if viewer is None else self.asked.get(viewer, ()))

    def events(self, viewer: int | None, start: int = 0) -> list[Event]:
        return [own if seat == viewer else public for seat, own, public in self.board.told[start:]]

    def apply(self, seat: int, move: Move) -> None:
        """Make a move, and play on to the next decision."""
        self.submit(seat, move)
        self.proceed()

    def submit(self, seat: int, move: Move) -> None:
        """Make a move, but stop in a claim window, even one that is decided or asks nobody.

        A live table calls `proceed` a moment later, so that its pace doesn't show who could have claimed.
        """
        legal = self.asked.get(seat)
        if legal is None or move not in legal:
            raise IllegalMove(self._why_illegal(seat, move))
        self.moves.append((seat, move))
        del self.asked[seat]
        player = self.board.players[seat]
        if self._window is None:
            self._take_turn(player, *split_move(move))
            return
        if self._passing_locks and move != WIN and WIN in legal:
            player.passed_win = True
        self._window.answer(seat, move)
        if self._window.is_decided():
            self.asked.clear()

    def proceed(self) -> None:
        """Carry out the claim window's outcome, if it has one yet."""
        if self._window is None or self.asked:
            return
        board, outcome, offer = self.board, self._window.outcome(), self.board.offer
        self._window = None
        if isinstance(outcome, Stalemate):
            board.end_drawn(outcome.why)
        elif offer and outcome:
            self._grant(outcome, offer)
        elif offer and offer.kong:
            board.add_kong(offer)
            self._after_kong(board.players[offer.seat])
        else:
            assert board.last_discarder is not None
            self._draw(self._after[board.last_discarder][0])

    def _take_turn(self, player: Player, verb: str, tile: Tile) -> None:
        board = self.board
        if verb == "discard":
            board.discard(player, tile)
            if feat := self.rules.feat(player):
                self._win(player, feat)
            else:
                self._open_window()
        elif verb == "kong" and player.concealed.counts[tile] == COPIES:
            board.conceal_kong(player, tile)
            self._after_kong(player)
        elif verb == "kong":
            board.offer_kong(player, tile)
            self._open_window()
        elif verb == WIN:
            self._win(player)
        elif verb == PASS:
            board.end_drawn("wall")
        else:
            self.rules.play(board, player, verb, tile)
            if board.turn is None:
                self._open_window()
            else:
                self._ask_turn(player)

    def _grant(self, claim: Claim, offer: Offer) -> None:
        player, tile = self.board.players[claim.seat], BY_NAME[offer.tile]
        if claim.move == WIN:
            self._win(player)
        elif claim.move == CLAIM_KONG:
            self.board.claim(player, offer, "claimed_kong", (tile,) * COPIES)
            self._after_kong(player)
        elif claim.move == PUNG:
            self.board.claim(player, offer, "pung", (tile,) * 3)
            self._ask_turn(player)
        else:
            _, low = split_move(claim.move)
            self.board.claim(player, offer, "chow", (low, low + 1, low + 2))
            self._ask_turn(player)

    def _draw(self, player: Player) -> None:
        board = self.board
        if not board.wall.draws_left():
            board.end_drawn("wall")
            return
        self.rules.before_draw(board, player)
        board.draw(player, board.wall.face_down.popleft())
        self._ask_turn(player)

    def _after_kong(self, player: Player) -> None:
        self.rules.after_kong(self.board, player)
        self._ask_turn(player)

    def _win(self, player: Player, feat: str | None = None) -> None:
        win = self.board.win_for(player, feat)
        self.board.end(self.rules.score(win), win)

    def _ask_turn(self, player: Player) -> None:
        moves = self.rules.turn_moves(self.board, player)
        if self.board.stage == "drew" and not player.concealed.missing():
            moves = self._with_win(player, moves)
        if moves == [PASS]:
            self.board.end_drawn("wall")
        else:
            self._ask(player.seat, moves)

    def _open_window(self) -> None:
        board, offer = self.board, self.board.offer
        if offer:
            tile = BY_NAME[offer.tile]
            for player in self._after[offer.seat]:
                moves = [] if offer.kong else self.rules.claims(board, player, offer.seat, tile)
                moves.append(PASS)
                if player.concealed.completed_by(tile) and not player.passed_win:
                    moves = self._with_win(player, moves)
                if moves != [PASS]:
                    self._ask(player.seat, moves)
        self._window = Window(self.asked.copy(), self.rules.resolve)

    def _with_win(self, player: Player, moves: list[Move]) -> list[Move]:
        """The moves of a player whose shape is complete."""
        if self.rules.refusal(self.board.win_for(player)):
            return moves
        return [WIN] if self._must_win else [*moves, WIN]

    def _ask(self, seat: int, moves: list[Move]) -> None:
        self.asked[seat] = moves
        self.times_asked[seat] += 1

    def _why_illegal(self, seat: int, move: Move) -> str:
        if self.result:
            return "the hand is over"
        if seat not in self.asked:
            return f"seat {seat} has nothing to decide now"
        return f"seat {seat} cannot play {quote(move)}: its moves are {', '.join(sorted(self.asked[seat]))}"


class SeatAt:
    """One seat's window on a hand: its legal moves and its view, and nothing else."""

    __slots__ = ("_hand", "_seat")

    def __init__(self, hand: Hand, seat: int) -> None:
        self._hand = hand
        self._seat = seat

    @property
    def legal(self) -> list[Move]:
        return self._hand.asked[self._seat]

    def view(self) -> View:
        return self._hand.view(self._seat)
