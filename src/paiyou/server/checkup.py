"""Runs every health check on a server's settings, for `paiyou doctor` and for the console."""

from datetime import datetime
from pathlib import Path

from paiyou.hosting.certificates.status import read_status
from paiyou.hosting.health import machine, network
from paiyou.hosting.health.finding import HealthFinding
from paiyou.hosting.health.probing import HttpListener
from paiyou.hosting.words import Words
from paiyou.server.config.values import Config

TITLES = {
    "ports": Words("Ports", "端口"),
    "certificate": Words("Certificate", "证书"),
    "clock": Words("Clock", "时间"),
    "disk": Words("Disk", "磁盘"),
    "database": Words("Database", "数据库"),
    "backup": Words("Backup", "备份"),
    "proxy": Words("Proxy", "代理"),
}


def check_up(config: Config) -> dict[str, HealthFinding]:
    """By the keys of `TITLES`. It blocks, so a server calls it in a thread."""
    listener, now = listener_of(config), datetime.now(config.zone)
    probed = listener.probe()
    return {
        "ports": network.check_ports(listener, probed),
        "certificate": check_certificate(config),
        "clock": machine.check_clock(now),
        "disk": machine.check_disk(config.folder or Path()),
        "database": machine.check_database(config.place),
        "backup": machine.check_backup(config.backup_folder if config.scheduled_backups else None, now),
        "proxy": network.check_proxy(probed, list(map(str, config.trusted_proxies))),
    }


def listener_of(config: Config) -> HttpListener:
    return HttpListener(
        config.host, config.port, bool(config.tls), config.acme.http_port if config.acme else None
    )


def check_certificate(config: Config) -> HealthFinding:
    now = datetime.now(config.zone)
    if config.acme and config.folder:
        return network.check_automatic_certificate(config.acme.name, read_status(config.folder), now)
    if config.tls:
        return network.check_certificate_file(config.tls[0], now)
    return network.check_without_certificate(config.public_url)
