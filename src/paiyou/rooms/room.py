"""A room's state, which follows from its log alone: no clock, no bot and no randomness."""

from dataclasses import dataclass

from msgspec.structs import replace

from paiyou.engine.dealing import draw_for_seats, roll_for_dealer
from paiyou.engine.hand import Hand
from paiyou.engine.match import Match
from paiyou.games import rules_for
from paiyou.protocol.messages import Opening, Phase
from paiyou.protocol.settings import with_seats
from paiyou.records.proof import Proof, digest
from paiyou.rooms import challenge
from paiyou.rooms import entries as e
from paiyou.rooms.kinds import kind_of
from paiyou.rooms.seating import Seating
from paiyou.rooms.session import Session
from paiyou.rooms.votes import Vote

_MISSES_BEFORE_AUTO = 2
_PROMPTS_A_HAND = 1000


@dataclass(frozen=True)
class DealtHand:
    number: int
    round_number: int
    opening: Opening
    proof: Proof


class Room:
    __slots__ = (
        "auto_played",
        "challenge",
        "closed_by_operator",
        "code",
        "dealing",
        "deals",
        "dealt",
        "entries_this_deal",
        "founder",
        "hand",
        "kind",
        "lost",
        "opened",
        "paused_at",
        "phase",
        "rules",
        "seating",
        "secret",
        "session",
        "settings",
        "vote",
    )

    def __init__(self, opened: e.Opened) -> None:
        self.opened = opened
        self.code = opened.code
        self.settings = opened.settings
        self.challenge = opened.challenge
        self.kind = kind_of(self.settings)
        self.rules = rules_for(self.settings.rules, self.settings.options)
        if self.rules.version != opened.rules_version:
            raise ValueError(f"the room needs version {opened.rules_version} of its rules")
        self.phase: Phase = "waiting"
        self.seating = Seating([None] * self.rules.setup.seats)
        self.session: Session | None = None
        self.dealt: DealtHand | None = None
        self.hand: Hand | None = None
        self.auto_played: set[int] = set()
        """The seats that auto-play has moved for in this hand."""
        self.deals = 0
        self.entries_this_deal = 0
        self.secret = ""
        self.dealing = False
        self.vote: Vote | None = None
        self.paused_at: int | None = None
        self.founder: str | None = None
        """Who opened the room, until they leave or its first hand is dealt."""
        self.closed_by_operator = False
        self.lost = 0
        """The milliseconds in which nobody could act."""

    @property
    def in_match(self) -> bool:
        return self.phase in ("playing", "between")

    @property
    def host(self) -> int | None:
        """Whoever has been here longest."""
        return next(iter(self.seating.by_arrival), None) if self.kind.has_host else None

    @property
    def payer(self) -> int | None:
        """Who is still to pay for the next match. The founder has paid for the first."""
        is_due = self.kind.costs_cards and not (self.founder or self.in_match)
        return self.host if is_due else None

    @property
    def is_listed(self) -> bool:
        """Under Nearby. That was the founder's choice, so it ends when they leave."""
        return self.settings.listed and self.founder is not None and self.kind.takes_guests

    @property
    def is_held(self) -> bool:
        """Play stands still during a vote and a pause."""
        return self.vote is not None or self.paused_at is not None

    @property
    def voters(self) -> int:
        return len(self.seating.in_play) - bool(self.vote and self.vote.subject is not None)

    def prompt_id(self, seat: int) -> int | None:
        """It counts only this seat's prompts, so a gap never shows that another seat was asked."""
        hand = self.hand
        return self.deals * _PROMPTS_A_HAND + hand.times_asked[seat] if hand and seat in hand.asked else None

    def new_match(self, first_dealer: int) -> Match:
        length = challenge.LENGTH if self.challenge else self.rules.length(self.settings.length)
        return Match(self.rules, length, first_dealer)

    def apply(self, entry: e.Entry, at: int) -> None:
        """Take in an entry that was checked before it was logged."""
        seating = self.seating
        self.entries_this_deal += 1
        match entry:
            case e.Moved():
                self._move(entry)
            case e.Joined(player):
                if not seating.players:
                    self.founder = player
                seating.add_player(player, self.in_match)
            case e.BotAdded(level):
                seating.add_bot(level)
            case e.Left(seat):
                if seating[seat].who.player == self.founder:
                    self.founder = None
                seating.remove(seat)
            case e.Vacated(seat):
                self._vacate(seat)
            case e.Resized():
                self._resize()
            case e.Readied(seat):
                seating[seat].ready = True
            case e.AutoPlayed(seat, on):
                seating[seat].auto, seating[seat].missed_turns = on, 0
            case e.Sealed(secret):
                self.secret = secret
            case e.Committed(seat, commitment):
                seating[seat].commitment = commitment
            case e.Fixed() if self.in_match and self.session and self.session.is_over(at):
                self._finish()  # The match's time ran out between two hands.
            case e.Fixed():
                self.dealing = True
            case e.Disclosed(seat, value):
                seating[seat].value = value
            case e.Dealt():
                self._deal(at)
            case e.Scored():
                self._score(at)
            case e.Proposed(seat, motion, subject):
                answers = [True if each == seat else None for each in range(len(seating.places))]
                self.vote = Vote(motion, seat, at, answers, subject)
            case e.Voted(seat, yes):
                assert self.vote
                self.vote.answers[seat] = yes
            case e.Counted(passed):
                self._count(passed, at)
            case e.Resumed():
                assert self.session and self.paused_at is not None
                self.session.paused_for += at - self.paused_at
                self.paused_at = None
            case e.Interrupted(lost_in_all):
                self._leave_out(lost_in_all - self.lost)
            case e.Closed(by_operator):
                self.closed_by_operator = by_operator
                if self.in_match:
                    self._dissolve()
                self.phase = "closed"

    def _vacate(self, seat: int) -> None:
        sitter = self.seating[seat]
        if sitter.person == self.founder:
            self.founder = None
        self.seating.hand_to_bot(seat)
        if not self.dealing:
            sitter.commitment = None
        if self.vote and seat in (self.vote.proposer, self.vote.subject):
            self.vote = None
        elif self.vote:
            self.vote.answers[seat] = None

    def _resize(self) -> None:
        """It is a new table, which rolls for its dealer as for a first match."""
        self.seating.drop_empty_seats()
        self.settings = with_seats(self.settings, len(self.seating.places))
        self.opened = replace(self.opened, settings=self.settings)
        self.rules = rules_for(self.settings.rules, self.settings.options)
        self.phase, self.session, self.dealt, self.hand = "waiting", None, None, None

    def _move(self, moved: e.Moved) -> None:
        hand, sitter = self.hand, self.seating[moved.seat]
        assert hand
        # The end of a claim window isn't logged: the next move shows that it came.
        hand.proceed()
        on_turn = not hand.in_window
        hand.submit(moved.seat, moved.move)
        if moved.by == "player":
            sitter.missed_turns = 0
        elif moved.by == "clock" and on_turn:
            # A missed claim doesn't count: auto-play starting then would show who had been asked.
            sitter.missed_turns += 1
            sitter.auto = sitter.missed_turns >= _MISSES_BEFORE_AUTO
        elif moved.by == "auto" and (sitter.auto or sitter.held_for):
            self.auto_played.add(moved.seat)

    def _deal(self, at: int) -> None:
        self.seating.seat_successors()
        sitters = list(self.seating)
        proof = Proof(
            digest(self.secret), self.secret, [s.commitment for s in sitters], [s.value for s in sitters]
        )
        rolls = reseating = None
        if self.challenge and not self.in_match:
            self.session = Session(
                self.challenge.match, self.new_match(0), [sitter.who for sitter in sitters], at
            )
        elif not self.in_match:
            chance = proof.chance("seats")
            if self.session:
                reseating = draw_for_seats(len(sitters), self.session.match.roller_for_rematch(), chance)
                self.seating.reseat(reseating)
                dealer = reseating.east
            else:
                dealer, rolls = roll_for_dealer(len(sitters), chance)
            match = self.new_match(dealer)
            self.session = Session(proof.secret_hash[:16], match, [sitter.who for sitter in self.seating], at)
        assert self.session
        self.session.deal_to([sitter.who for sitter in self.seating])
        self.auto_played = set()
        deal, dice = proof.deal(self.rules.setup, self.session.match.dealer)
        numbers = len(self.session.match.lines) + 1, self.session.match.rounds_done + 1
        self.hand = Hand(self.rules, deal)
        self.dealt = DealtHand(*numbers, Opening(dice, rolls, reseating), proof)
        self.deals += 1
        self.entries_this_deal = 0
        self.phase, self.dealing, self.secret, self.founder = "playing", False, "", None
        for sitter in sitters:
            sitter.is_new = False
            sitter.ready, sitter.commitment, sitter.value = bool(sitter.who.bot), None, None

    def _score(self, at: int) -> None:
        hand, session = self.hand, self.session
        assert hand and session
        hand.proceed()
        assert hand.result
        session.add(hand.result, self.auto_played)
        if self.challenge:
            # Whoever won, or else the next deal would differ from player to player.
            session.match.dealer, session.match.rounds_done = (
                len(session.match.lines) % self.rules.setup.seats,
                0,
            )
        self.phase = "between"
        if session.is_over(at):
            self._finish()

    def _leave_out(self, lost: int) -> None:
        self.lost += lost
        if self.paused_at is None and self.session and self.in_match:
            self.session.paused_for += lost  # A pause counts it when it ends.

    def _count(self, passed: bool, at: int) -> None:
        vote, self.vote = self.vote, None
        assert vote
        if not passed:
            self.seating[vote.proposer].turned_down_at = at
        elif vote.subject is not None:
            self._vacate(vote.subject)
        elif vote.motion == "pause":
            self.paused_at = at
        else:
            self._dissolve()

    def _dissolve(self) -> None:
        assert self.session
        self.session.dissolved = True
        self.dealt = self.hand = None
        self._finish()

    def _finish(self) -> None:
        self.phase = "over"
        self.vote = self.paused_at = None
        self.seating.seat_successors()
        for sitter in self.seating:
            sitter.ready, sitter.auto, sitter.missed_turns = bool(sitter.who.bot), False, 0
