from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import segno
import typer

from paiyou.cli.common import fail
from paiyou.cli.options import ConfigFile, Data, Database, configured
from paiyou.tiles.tables import shape_tables

if TYPE_CHECKING:
    from paiyou.server.config.values import Config
    from paiyou.server.running import Reach


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="The address to listen on. 127.0.0.1 keeps others out.", show_default="0.0.0.0"),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="0 picks a free one.", show_default="8888")
    ] = None,
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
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
    metrics: Annotated[
        str | None,
        typer.Option(metavar="[HOST:]PORT", help="Where Prometheus may read. A port alone is on loopback."),
    ] = None,
    log_format: Annotated[
        str | None, typer.Option(metavar="auto|text|json", help="auto is text on a terminal, and else JSON.")
    ] = None,
    no_rate_limits: Annotated[bool, typer.Option("--no-rate-limits", help="For a load test only.")] = False,
) -> None:
    """Start the server, and print its address and a QR code."""
    shape_tables()  # First, so that the libraries below reuse the memory that building them frees.
    # Imported here, so that the other commands start without the web server and the database.
    from paiyou.server.running import CannotStart, run

    settings = configured(
        config,
        host=host,
        port=port,
        data=data,
        database=database,
        tls_cert=tls_cert,
        tls_key=tls_key,
        trusted_proxies=trusted_proxy or None,
        public_url=public_url,
        metrics=metrics,
        log_format=log_format,
        **{"limits.rate_limits": False if no_rate_limits else None},
    )
    try:
        run(settings, partial(_announce, settings))
    except CannotStart as error:
        fail(str(error))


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
    if config.file:
        print(f"Settings are from {config.file}.")
    print(
        f"Data is kept in {kept_in}. Press Ctrl+C to stop: matches go on at the next start.",
        flush=True,
    )
