import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from time import perf_counter
from typing import Annotated, Any, TextIO

import typer

from paiyou.advice.bots import BOTS
from paiyou.arena.duplicate import DuplicateTotals, play_walls
from paiyou.arena.simulation import Totals, play_hand
from paiyou.cli.common import fail, print_json, with_progress
from paiyou.cli.rule_options import GAME_HELP, RuleOptions, chosen_rules
from paiyou.engine.options import quote
from paiyou.engine.ruleset import Rules

_MAX_HANDS = 10_000_000


def simulate(
    rules: Annotated[str, typer.Option(help=GAME_HELP)],
    hands: Annotated[int, typer.Option(min=1, max=_MAX_HANDS, help="How many hands to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same hands.")] = 0,
    bots: Annotated[
        str, typer.Option(metavar="A,B,C,D", help=f"A bot for each seat, or one for all: {', '.join(BOTS)}.")
    ] = "steady",
    option: RuleOptions = None,
    duplicate: Annotated[
        bool,
        typer.Option(
            "--duplicate", help="Play each wall with the first bot in each seat. --hands counts walls."
        ),
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each hand's record here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Let bots play hands, with no server."""
    game = chosen_rules(rules, option)
    names = _bot_names(bots, game.setup.seats)
    with _records_file(out) as records:
        totals = (_play_duplicate if duplicate else _play)(game, names, seed, hands, records)
    if as_json:
        print_json({"rules": game.id, "seed": seed, "bots": names, **totals})
        return
    print("{hands:,} hands ({drawn:,} drawn), {decisions:,} decisions, {seconds:.2f} s".format(**totals))
    if duplicate:
        interval = "" if totals["ci95"] is None else f" ± {totals['ci95']:.2f}"
        print(f"  {names[0]}, in each seat: {totals['points_per_hand']:+.2f}{interval} points a hand")
        print(
            "  It wins {win_rate:.1%} of hands, and gives the winning tile in {deal_in_rate:.1%}".format(
                **totals
            )
        )
        return
    for seat, name in enumerate(names):
        average = totals["points"][seat] / hands
        print(f"  Seat {seat}, {name}: {totals['wins'][seat]:,} wins, {average:+.2f} points a hand")


def _play(game: Rules, names: list[str], seed: int, hands: int, records: TextIO | None) -> dict[str, Any]:
    players, tally = [BOTS[name] for name in names], Totals(wins=[0] * len(names), points=[0] * len(names))
    play_hand(game, players, seed, 0)  # This builds the tables, so that the time is that of play alone.
    for number in with_progress(range(hands), "Playing", hands):
        started = perf_counter()
        played = play_hand(game, players, seed, number)
        tally.add(played.hand, perf_counter() - started)
        if records:
            records.write(json.dumps(played.record(names)) + "\n")
    return asdict(tally)


def _play_duplicate(
    game: Rules, names: list[str], seed: int, walls: int, records: TextIO | None
) -> dict[str, Any]:
    tally, started = DuplicateTotals([0] * len(names), [0] * len(names)), perf_counter()
    for wall in with_progress(
        play_walls(game, names, seed, walls, with_records=bool(records)), "Playing", walls
    ):
        tally.add(wall)
        if records:
            records.writelines(json.dumps(sitting.record) + "\n" for sitting in wall)
    return {**tally.totals(), "seconds": perf_counter() - started}


def _bot_names(text: str, seats: int) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in BOTS]:
        fail(f"unknown bot {quote(unknown[0])}: the bots are {', '.join(BOTS)}")
    if len(names) not in (1, seats):
        fail(f"--bots needs {seats} names, or one for all seats, not {len(names)}")
    return names * (seats // len(names))


@contextmanager
def _records_file(path: Path | None) -> Iterator[TextIO | None]:
    if path is None:
        yield None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file
    except OSError as error:
        fail(f"cannot write {path}: {error.strerror}")
