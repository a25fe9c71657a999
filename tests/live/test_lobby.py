"""Random comings, goings and restarts against a real lobby and database."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from paiyou.live.alarms import Pace
from paiyou.live.seats import Seats
from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.protocol import messages as m
from paiyou.protocol.settings import Settings
from paiyou.proximity.tracker import Arrival
from paiyou.refusal import Refusal
from paiyou.store.database import Database
from tests.support.lobby import lobby_on

NEVER = 10**7
STILL = Pace(
    bot_turn=(NEVER, NEVER),
    sleep=NEVER,
    unload=NEVER,
    disclosure=NEVER,
    vote=NEVER,
    absence=0,
    eviction=NEVER,
)
PLAYERS = st.integers(0, 4)
COMMANDS = st.sampled_from(
    [
        *(m.Start(), m.Leave(), m.AddBot("steady"), m.Resume(), m.Ready(1), m.Rematch(1)),
        *(m.Propose("dissolve"), m.Propose("pause"), m.CastVote(True), m.CastVote(False)),
        *(m.Start(), m.Leave(mid_match=True)),
        *(each for seat in range(3) for each in (m.SetAuto(True, seat), m.Propose("replace", seat))),
        *map(m.Remove, range(4)),
    ]
)


class Socket:
    def send(self, text):
        pass

    def close(self, reason):
        pass


class LobbyMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.database = Database(Path(self.folder.name))
        self.lobby = lobby_on(self.database, STILL)
        self.accounts = [self.run(Accounts(self.database, CardRules()).create(name))[0] for name in "ABCDE"]
        self.codes, self.sockets, self.in_match = [], {}, {}

    def run(self, work):
        return self.runner.run(work)

    def attempt(self, work):
        try:
            return self.run(work)
        except Refusal as refusal:
            assert refusal.code != "unavailable", "a table failed"

    def table_of(self, player):
        code = self.run(self.lobby.code_of(self.accounts[player]))
        return code and self.run(self.lobby.table(code))

    def open_tables(self):
        tables = []
        for code in self.codes:
            with suppress(Refusal):
                tables.append(self.run(self.lobby.table(code)))
        return tables

    @rule(player=PLAYERS)
    def create(self, player):
        if code := self.attempt(
            Seats(self.lobby).open(self.accounts[player], Settings("koudian", turn_seconds=None))
        ):
            self.codes.append(code)

    @rule(player=PLAYERS)
    def ask_for_a_quick_match(self, player):
        seats, account = Seats(self.lobby), self.accounts[player]
        if code := self.attempt(seats.quick_match(account, "koudian")):
            self.codes += [] if code in self.codes else [code]
            self.attempt(seats.join(account, self.run(self.lobby.table(code)), Arrival(None)))

    @rule(players=st.lists(PLAYERS, min_size=2, max_size=4, unique=True))
    def gather_and_start(self, players):
        self.create(players[0])
        if table := self.table_of(players[0]):
            for player in players[1:]:
                self.attempt(Seats(self.lobby).join(self.accounts[player], table, Arrival(None)))
            self.connect_and_command(players[0], [m.Start()])

    @precondition(lambda self: self.codes)
    @rule(player=PLAYERS, which=st.integers(0, 3))
    def join(self, player, which):
        if tables := self.open_tables():
            self.attempt(
                Seats(self.lobby).join(self.accounts[player], tables[which % len(tables)], Arrival(None))
            )

    @rule(player=PLAYERS, commands=st.lists(COMMANDS, min_size=1, max_size=3))
    def connect_and_command(self, player, commands):
        if table := self.table_of(player):
            self.sockets[player] = table, Socket()
            self.attempt(table.connect(self.sockets[player][1], self.accounts[player].id, None))
            for command in commands:
                self.attempt(table.command(self.accounts[player].id, command))

    @rule(player=PLAYERS)
    def drop(self, player):
        if player in self.sockets:
            table, socket = self.sockets.pop(player)
            self.run(table.disconnect(socket))

    @rule()
    def restart(self):
        def lasting():
            return [
                (
                    t.view.code,
                    t.view.phase,
                    t.view.seats,
                    t.view.successors,
                    t.view.host,
                    t.view.vote and t.view.vote.answers,
                )
                for t in self.open_tables()
            ]

        before = lasting()
        self.run(self.lobby.hand_over())
        self.lobby = lobby_on(self.database, STILL)
        assert lasting() == before

    @invariant()
    def each_player_has_at_most_one_seat_and_the_database_agrees(self):
        tables = self.open_tables()
        for account in self.accounts:
            seated_in = [table.view.code for table in tables if account.id in table.players]
            assert (seated_in or [None]) == [self.run(self.lobby.code_of(account))]
        assert all(
            table.view.host in table.players.values() for table in tables if not table.view.settings.quick
        )

    @invariant()
    def in_a_hand_a_seat_changes_only_to_a_bot_that_holds_it_for_someone(self):
        for view in (table.view for table in self.open_tables() if table.view.phase == "playing"):
            assert None not in view.seats
            dealt_to = self.in_match.setdefault(view.match, view.seats)
            for seat, (then, now) in enumerate(zip(dealt_to, view.seats, strict=True)):
                is_held = seat in view.free_seats or view.successors[seat]
                assert (now.bot and not then.bot) if is_held else now == then
            assert len({(each.name, each.bot and each.avatar) for each in view.seats}) == len(view.seats)

    def teardown(self):
        self.run(self.lobby.hand_over())
        self.run(self.database.close())
        self.runner.close()
        self.folder.cleanup()


TestLobby = LobbyMachine.TestCase
TestLobby.settings = settings(max_examples=25, stateful_step_count=30)
