"""Starts the server, and stops it on a signal."""

import asyncio
import signal
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING

from paiyou.hosting.backups.failures import CannotDo, chinese_cause
from paiyou.hosting.backups.saving import back_up_before_migrating
from paiyou.hosting.certificates.status import CertificateStatus
from paiyou.live.alarms import Pace
from paiyou.process import raise_file_limit, run_on_fast_loop
from paiyou.server.addresses import Addresses, lan_addresses
from paiyou.server.app import create_app, health_check
from paiyou.server.config.values import Config
from paiyou.server.context import SERVICES
from paiyou.server.listening import CannotStart, listen, serving
from paiyou.server.pages import CLIENT, Pages
from paiyou.server.redirects import redirecting_app
from paiyou.server.telemetry.logs import set_up_logging
from paiyou.server.telemetry.metrics import metrics_app
from paiyou.store.database import Database
from paiyou.store.engines import CannotOpen

if TYPE_CHECKING:
    from paiyou.hosting.certificates.keeper import CertificateKeeper


@dataclass(frozen=True)
class Reach:
    """Where a started server can be opened."""

    local_url: str
    lan_urls: list[str]
    public_url: str | None = None
    certificate: CertificateStatus | None = None
    """With `--https`."""


def run(
    config: Config,
    on_ready: Callable[[Reach], None],
    pace: Pace | None = None,
    client: Path = CLIENT,
    on_certificate: Callable[[CertificateStatus], None] = lambda _: None,
) -> None:
    """`on_certificate` hears the outcome of each request for a certificate."""
    set_up_logging(config.log_format)
    raise_file_limit()
    # The committing thread takes the GIL often and briefly. Every table waits for it, so it must get it soon.
    sys.setswitchinterval(0.0002)
    with suppress(KeyboardInterrupt):
        run_on_fast_loop(_serve(config, on_ready, on_certificate, pace or Pace(), _pages(client)))


async def _serve(
    config: Config,
    on_ready: Callable[[Reach], None],
    on_certificate: Callable[[CertificateStatus], None],
    pace: Pace,
    pages: Pages,
) -> None:
    keeper = _certificate_keeper(config)
    tls = keeper.tls if keeper else _tls_context(*config.tls) if config.tls else None
    async with AsyncExitStack() as stack:
        # Every port is taken before the database opens, so that a second server fails without touching it.
        listener = stack.enter_context(listen(config.host, config.port, "--host", "--port"))
        plain = config.acme and stack.enter_context(
            listen(config.host, config.acme.http_port, "--host", "--http-port")
        )
        metrics = config.metrics and stack.enter_context(listen(*config.metrics, "--metrics", "--metrics"))
        local_url, lan_urls = _urls(listener, "https" if tls else "http")
        certified_url = config.acme.origin(listener.getsockname()[1]) if config.acme else None
        public_url = config.public_url or certified_url
        addresses = Addresses(public_url, next(iter(lan_urls), None), config.trusted_proxies)
        app = create_app(config, _database(config), pages, addresses, pace)
        await stack.enter_async_context(serving(app, listener, tls))
        if metrics:
            await stack.enter_async_context(serving(metrics_app(app[SERVICES].fleet), metrics))
        if keeper and plain and public_url:
            redirects = redirecting_app(public_url, keeper.answers, health_check(app[SERVICES]))
            await stack.enter_async_context(serving(redirects, plain))
            stack.callback(asyncio.create_task(keeper.run(on_certificate)).cancel)
        stop = asyncio.Event()
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        on_ready(Reach(local_url, lan_urls, public_url, keeper.status if keeper else None))
        await stop.wait()


def _pages(client: Path) -> Pages:
    try:
        return Pages(client)
    except FileNotFoundError:
        raise CannotStart(
            "the web client is not built: run `make build` in the source folder",
            "网页客户端还没有构建：请在源码目录里运行 make build",
        ) from None


def _database(config: Config) -> Database:
    try:
        return Database(config.place, partial(back_up_before_migrating, config.place, config.backup_folder))
    except CannotDo as error:
        raise CannotStart(error.words.en, error.words.zh) from None
    except CannotOpen as error:
        if isinstance(config.place, Path):
            raise CannotStart(
                f"{error}. Choose another with --data",
                f"打不开数据目录，可以用 --data 另选一个。原因：{chinese_cause(error)}",
            ) from None
        raise CannotStart(str(error), f"打不开数据库。原因：{chinese_cause(error)}") from None


def _certificate_keeper(config: Config) -> "CertificateKeeper | None":
    if not config.acme:
        return None
    # Imported here, so that other servers don't carry acme, requests and cryptography.
    from paiyou.hosting.certificates.keeper import CertificateKeeper

    if ca_file := config.acme.ca_file:
        try:
            ssl.create_default_context(cafile=ca_file)
        except OSError:
            raise CannotStart(
                f"cannot read {ca_file} as a PEM certificate. Check --acme-ca",
                f"读不出 {ca_file} 里的 PEM 证书。请检查 --acme-ca",
            ) from None
    assert config.folder
    return CertificateKeeper(config.acme, config.folder)


def _tls_context(certificate: Path, key: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise CannotStart(
            f"{certificate} and {key} are not a PEM certificate and its unencrypted key",
            f"{certificate} 和 {key} 不是一对 PEM 格式的证书和未加密的私钥",
        ) from None
    except OSError as error:
        raise CannotStart(
            f"cannot read {certificate} or {key}: {error.strerror}",
            f"读不了 {certificate} 或 {key}：{error.strerror}",
        ) from None
    return context


def _urls(listener: socket.socket, scheme: str) -> tuple[str, list[str]]:
    """For this computer, and for others on its network."""
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        return f"{scheme}://localhost:{port}", [f"{scheme}://{each}:{port}" for each in lan_addresses()]
    url = f"{scheme}://{f'[{host}]' if address.version == 6 else host}:{port}"
    return url, [] if address.is_loopback else [url]
