"""The daily challenge: its secret seed, and each player's one try."""

import secrets
from collections.abc import Collection
from datetime import date

from sqlalchemy import Connection

from paiyou.refusal import Refusal
from paiyou.rewards.context import PlayerContext
from paiyou.rewards.facts import MatchFacts
from paiyou.rewards.prizes import Prize
from paiyou.rewards.rankings import Ranks, challenge_board
from paiyou.rewards.views import Challenges, ChallengeView
from paiyou.store import challenges, standings


def show(context: PlayerContext, games: Collection[str]) -> Challenges:
    prize = context.rules.offered(Prize(context.rules.amounts.challenge))
    return Challenges(str(context.day), context.day_ends_at, prize, [_view(context, game) for game in games])


def seed_of(connection: Connection, day: str, game: str) -> str:
    return challenges.seed_of(connection, day, game, secrets.token_hex(32))


def room_to_resume(connection: Connection, player: str, day: str, game: str) -> str | None:
    """None if the player has not tried yet."""
    tried = _current_try(connection, player, day, game)
    if tried and not _is_in_play(tried):
        raise _already_tried()
    return tried.room_code if tried else None


def note_try(connection: Connection, match_id: str, *, player: str, day: str, game: str) -> None:
    if not challenges.begin(connection, player, day, game, match_id):
        raise _already_tried()


def end_try(context: PlayerContext, match: MatchFacts, day: str, points: int) -> None:
    challenges.end(context.connection, context.player, day, match.game, points, finished=not match.dissolved)
    if match.dissolved:
        return
    context.give(Prize(context.rules.amounts.challenge), "challenge", f"{day}:{match.game}", match.game)
    score = standings.BoardScore(context.player, points, match.hands)
    standings.add(context.connection, [challenge_board(date.fromisoformat(day), match.game)], [score])


def is_over(day: str, today: date) -> bool:
    return day < str(today)


def _view(context: PlayerContext, game: str) -> ChallengeView:
    connection, board = context.connection, challenge_board(context.day, game)
    ranks, tried = Ranks(connection, board), _current_try(connection, context.player, str(context.day), game)
    if tried is None:
        return ChallengeView(game, "open", None, None, None, None, ranks.players)
    if _is_in_play(tried):
        return ChallengeView(game, "playing", tried.room_code, None, None, None, ranks.players)
    score = standings.score_of(connection, board, context.player)
    return ChallengeView(
        game,
        "finished" if tried.finished else "given_up",
        None,
        None if tried.points is None else tried.match_id,
        tried.points,
        ranks.of(score.points) if score and standings.is_listed(connection, context.player) else None,
        ranks.players,
    )


def _current_try(connection: Connection, player: str, day: str, game: str) -> challenges.ChallengeTry | None:
    """Today's, unless one of an earlier day is still to be finished."""
    return challenges.try_in_play(connection, player, game) or challenges.try_of(
        connection, player, day, game
    )


def _is_in_play(tried: challenges.ChallengeTry) -> bool:
    return tried.points is None and tried.room_code is not None


def _already_tried() -> Refusal:
    return Refusal("already_tried", "you have had today's try at this challenge")
