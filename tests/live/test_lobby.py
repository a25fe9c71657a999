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
STILL = Pace(bot_turn=(NEVER, NEVER), sleep=NEVER, unload=NEVER, disclosure=NEVER, vote=NEVER)
PLAYERS = st.integers(0, 4)
COMMANDS = st.sampled_from(
    [
        *(m.Start(), m.Leave(), m.AddBot("steady"), m.Resume(), m.Ready(1), m.Rematch(1)),
        *(m.Propose("dissolve"), m.Propose("pause"), m.CastVote(True), m.CastVote(False)),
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
                (t.view.code, t.view.phase, t.view.seats, t.view.host, t.view.vote)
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
        assert all(table.view.host in table.players.values() for table in tables)

    @invariant()
    def the_seats_of_a_match_never_change(self):
        for view in (table.view for table in self.open_tables() if table.view.phase == "playing"):
            assert None not in view.seats
            assert self.in_match.setdefault(view.match, view.seats) == view.seats

    def teardown(self):
        self.run(self.lobby.hand_over())
        self.run(self.database.close())
        self.runner.close()
        self.folder.cleanup()


TestLobby = LobbyMachine.TestCase
TestLobby.settings = settings(max_examples=25, stateful_step_count=30)
