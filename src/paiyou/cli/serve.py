import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from paiyou.cli.announcing import announce, tell_of_certificate
from paiyou.cli.common import fail
from paiyou.cli.language import in_locale
from paiyou.cli.options import ConfigFile, Data, Database, configured


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="The address to listen on. 127.0.0.1 keeps others out.", show_default="0.0.0.0"),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 picks a free one.", show_default="8888, or 443 with --https"),
    ] = None,
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    https: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_ADDRESS", help="Get and renew a certificate for this public name or IP."
        ),
    ] = None,
    agree_tos: Annotated[
        bool, typer.Option("--agree-tos", help="Accept the certificate authority's terms, for --https.")
    ] = False,
    http_port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Plain HTTP beside --https. It redirects.", show_default="80"),
    ] = None,
    acme_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The authority's directory.", show_default="Let's Encrypt"),
    ] = None,
    acme_ca: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PEM file to check a private authority against.")
    ] = None,
    tls_cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PEM certificate of your own, for HTTPS.")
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
    # Imported here, so that the other commands start without the web server and the database.
    from paiyou.server.listening import CannotStart
    from paiyou.server.running import run

    settings = configured(
        config,
        os.environ,
        host=host,
        port=port,
        data=data,
        database=database,
        https=https,
        agree_tos=agree_tos or None,
        http_port=http_port,
        acme_url=acme_url,
        acme_ca=acme_ca,
        tls_cert=tls_cert,
        tls_key=tls_key,
        trusted_proxies=trusted_proxy or None,
        public_url=public_url,
        metrics=metrics,
        log_format=log_format,
        **{"limits.rate_limits": False if no_rate_limits else None},
    )
    try:
        run(settings, partial(announce, settings), on_certificate=tell_of_certificate)
    except CannotStart as error:
        fail(in_locale(error.words))
