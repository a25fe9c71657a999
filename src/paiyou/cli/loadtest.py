import re
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from paiyou.cli.common import fail, print_json
from paiyou.cli.rule_options import GAME_HELP, RuleOptions, chosen_rules
from paiyou.protocol.settings import BotLevel

if TYPE_CHECKING:
    from paiyou.loadtest.figures import Report

_URL = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", re.IGNORECASE)
_TOO_BUSY = 0.85
_LEVELS = get_args(BotLevel)


def loadtest(
    url: Annotated[
        str,
        typer.Argument(
            metavar="URL", help="A server of your own, not invite-only, started with --no-rate-limits."
        ),
    ],
    tables: Annotated[int, typer.Option(min=1, max=15_000, help="Each seat is a player with a socket.")] = 25,
    seconds: Annotated[
        float, typer.Option(min=0.1, max=86_400, help="How long to measure, once all tables play.")
    ] = 30,
    pace: Annotated[
        float, typer.Option(min=0, max=20, metavar="SECONDS", help="The time between a table's moves.")
    ] = 2,
    rules: Annotated[
        str | None, typer.Option(help=GAME_HELP, show_default="the first two, at alternate tables")
    ] = None,
    option: RuleOptions = None,
    bots: Annotated[
        str | None, typer.Option(metavar="|".join(_LEVELS), help="Seat one player with bots at each table.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play many tables on a server, and report its latency and any lost moves."""
    # Imported here, so that the other commands start without the web libraries.
    from paiyou.loadtest.routes import CannotLoad
    from paiyou.loadtest.running import USUAL_MIX, measure, run_lightly

    if not _URL.fullmatch(url):
        fail("URL must look like http://localhost:8888, with no path")
    if bots is not None and bots not in _LEVELS:
        fail(f"--bots must be one of {', '.join(_LEVELS)}")
    mix = [chosen_rules(game, option) for game in (USUAL_MIX if rules is None else [rules])]
    try:
        report = run_lightly(measure(url, tables, seconds, pace, mix, bots))
    except CannotLoad as error:
        fail(str(error))
    (print_json if as_json else _tell)(report)
    if report.errors or report.lost_moves:
        raise typer.Exit(1)


def _tell(report: "Report") -> None:
    print(f"Tables: {report.tables:,}, for {report.seconds:g} s")
    print(f"Moves: {report.moves:,} ({report.moves / report.seconds:,.0f} a second)")
    print(f"Hands: {report.hands:,} ({report.hands_won:,} won)")
    if report.p50_ms is not None:
        print(f"Until a discard is heard: p50 {report.p50_ms:g} ms, p99 {report.p99_ms:g} ms")
    print(f"Reconnects: {report.reconnects:,}. A table stood still for at most {report.longest_still_s:g} s")
    print(f"Lost moves: {report.lost_moves:,}")
    print(f"Errors: {report.errors:,}")
    for kind, count in report.error_kinds.items():
        print(f"  {count:,} x {kind}")
    if report.own_cpu > _TOO_BUSY:
        print(f"The load test used {report.own_cpu:.0%} of a core, so some of the latency is its own.")
