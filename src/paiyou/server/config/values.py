"""What an operator has set. `reading` reads it."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from paiyou.hosting.backups.folder import BackupSettings
from paiyou.hosting.certificates.settings import AcmeSettings
from paiyou.players.cards import CardRules
from paiyou.rewards.amounts import Amounts
from paiyou.server.limits import LimitRules
from paiyou.store.engines import Place


@dataclass(frozen=True)
class Config:
    host: str
    port: int
    place: Place
    tls: tuple[Path, Path] | None = None
    acme: AcmeSettings | None = None
    """Set where the server gets its own certificate."""
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    metrics: tuple[str, int] | None = None
    """The host and port at which Prometheus may read, if at all."""
    log_format: Literal["auto", "text", "json"] = "auto"
    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo("Asia/Shanghai"))
    cards: CardRules = field(default_factory=CardRules)
    rewards: Amounts = field(default_factory=Amounts)
    limits: LimitRules = field(default_factory=LimitRules)
    backups: BackupSettings = field(default_factory=BackupSettings)
    name: str = ""
    """The server's, as its About page gives it."""
    contact: str = ""
    invite_only: bool = False
    """A new account needs an invitation."""
    public: bool = False
    """The players are strangers to each other, and rankings name them all."""
    folder: Path | None = None
    """The data folder, even where `place` is PostgreSQL."""
    file: Path | None = None
    """The TOML file that was read."""

    @property
    def scheduled_backups(self) -> bool:
        return self.backups.enabled

    @property
    def backup_folder(self) -> Path:
        return Path(self.backups.folder or (self.folder or Path()) / "backups")
