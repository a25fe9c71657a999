import re
from functools import partial
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import segno
import typer
from platformdirs import user_data_path

from paiyou.cli.common import fail
from paiyou.tiles.tables import shape_tables

if TYPE_CHECKING:
    from paiyou.server.config import Config
    from paiyou.server.running import Reach

_ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps others out.")
    ] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8888,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder for the database.", show_default="your data folder"),
    ] = None,
    tls_cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PEM certificate, for HTTPS.")
    ] = None,
    tls_key: Annotated[Path | None, typer.Option(metavar="FILE", help="Its private key.")] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A reverse proxy's address or network. May be repeated."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players open, behind a proxy.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A PostgreSQL database, in place of the data folder.")
    ] = None,
    no_rate_limits: Annotated[bool, typer.Option("--no-rate-limits", help="For a load test only.")] = False,
) -> None:
    """Start the server, and print its address and a QR code."""
    shape_tables()  # First, so that the libraries below reuse the memory that building them frees.
    # Imported here, so that the other commands start without the web server and the database.
    from paiyou.server.config import Config
    from paiyou.server.limits import LimitRules
    from paiyou.server.running import CannotStart, run

    if bool(tls_cert) != bool(tls_key):
        fail("--tls-cert and --tls-key go together")
    try:
        proxies = tuple(ip_network(proxy, strict=False) for proxy in trusted_proxy or ())
    except ValueError as error:
        fail(f"--trusted-proxy: {error}")
    config = Config(
        host,
        port,
        database or data or user_data_path("paiyou", appauthor=False),
        (tls_cert, tls_key) if tls_cert and tls_key else None,
        _origin(public_url) if public_url else None,
        proxies,
        limits=LimitRules(rate_limits=not no_rate_limits),
    )
    try:
        run(config, partial(_announce, config))
    except CannotStart as error:
        fail(str(error))


def _origin(url: str) -> str:
    """The URL as a browser names it in the Origin header."""
    found = _ORIGIN.fullmatch(url.lower())
    if not found:
        fail("--public-url must look like https://mahjong.example.com, with no path")
    return found[0].rstrip("/").removesuffix(":443" if found[1] == "https" else ":80")


def _announce(config: "Config", reach: "Reach") -> None:
    print(f"Paiyou 牌友 is running at {reach.local_url}")
    if config.public_url:
        print(f"Players open 玩家请打开: {config.public_url}")
    elif reach.lan_urls:
        print(
            f"Phones on the same network can reach it 同一网络的手机请打开: {'  or  '.join(reach.lan_urls)}"
        )
    else:
        print("Only this computer can reach it. 只有本机可以访问。")
    kept_in = config.place if isinstance(config.place, Path) else "PostgreSQL"
    segno.make_qr(config.public_url or [*reach.lan_urls, reach.local_url][0]).terminal(compact=True, border=2)
    print(
        f"Data is kept in {kept_in}. Press Ctrl+C to stop: matches go on at the next start.",
        flush=True,
    )
