"""Puts the file, the environment and the flags together, and checks every value."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from platformdirs import user_data_path

from paiyou.hosting.certificates.settings import LETS_ENCRYPT, AcmeSettings, certifiable_name
from paiyou.paths import with_home
from paiyou.server.config.file import file_in, read_toml
from paiyou.server.config.keys import (
    KEYS,
    PATH_KEYS,
    SECTIONS,
    VARIABLES,
    BadConfig,
    Written,
    checked,
    nearest,
)
from paiyou.server.config.values import Config

T = TypeVar("T")

_FILE_VARIABLE = "PAIYOU_CONFIG"
_FLAGS = {"trusted_proxies": "--trusted-proxy"}
_MAX_CHARACTERS = 4096
_MAX_HOST_NAME = 253
_SURROGATE = re.compile("[\ud800-\udfff]")
_ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
_HOST_AND_PORT = re.compile(r"(?:([\w.-]+):|\[([0-9a-fA-F:]+)\]:)?([0-9]{1,5})")


@dataclass(frozen=True)
class _Given:
    key: str
    value: object
    where: str
    """As a message names it."""
    file: Path | None = None


def read_config(file: Path | None, flags: Mapping[str, object], environment: Mapping[str, str]) -> Config:
    """`flags` are by key, and None where a flag was not given."""
    above = [*_from_environment(environment), *_from_flags(flags)]
    if file is None and environment.get(_FILE_VARIABLE):
        file = Path(environment[_FILE_VARIABLE])
    file = with_home(file) if file else file_in(_Values(above).folder)
    return _Values([*(_from_table(read_toml(file), file) if file else ()), *above]).config(file)


def _from_table(table: dict[str, Any], file: Path, prefix: str = "") -> Iterator[_Given]:
    for name, value in table.items():
        key = prefix + name
        if key in KEYS:
            yield _Given(key, value, f"in {file}, {key}", file)
        elif key in SECTIONS and isinstance(value, dict):
            yield from _from_table(value, file, f"{key}.")
        elif key in SECTIONS:
            raise BadConfig(f"in {file}, {key} is a section: write [{key}] on a line, and its keys below")
        elif prefix and name in KEYS:
            raise BadConfig(f"in {file}, {name} is under [{prefix[:-1]}]. Move it above the first section")
        else:
            kind, right = ("section", SECTIONS) if isinstance(value, dict) else ("key", KEYS)
            raise BadConfig(f"in {file}, there is no {kind} {_shown(key)}{nearest(key, right)}")


def _from_environment(environment: Mapping[str, str]) -> Iterator[_Given]:
    for name, value in environment.items():
        if name in VARIABLES:
            if value.strip():
                yield _Given(VARIABLES[name], value.strip(), name)
        elif name.upper().startswith("PAIYOU_") and name != _FILE_VARIABLE:
            right = [*VARIABLES, _FILE_VARIABLE]
            raise BadConfig(f"Paiyou has no environment variable {_shown(name)}{nearest(name, right)}")


def _from_flags(flags: Mapping[str, object]) -> Iterator[_Given]:
    for key, value in flags.items():
        if value is not None:
            flag = _FLAGS.get(key, f"--{key.replace('_', '-')}")
            yield _Given(key, str(value) if isinstance(value, Path) else value, flag)


class _Values:
    def __init__(self, layers: list[_Given]) -> None:
        """A later one wins, but each must be of its key's type."""
        self._given = {given.key: given for given in layers}
        nested: dict[str, Any] = {}
        for given in layers:
            *sections, name = given.key.split(".")
            section = nested
            for each in sections:
                section = section.setdefault(each, {})
            with _blaming(given):
                section[name] = _value_of(given)
        self._written = msgspec.convert(nested, Written)
        self.folder = Path(self._written.data or user_data_path("paiyou", appauthor=False))

    def config(self, file: Path | None) -> Config:
        written = self._written
        if bool(written.tls_cert) != bool(written.tls_key):
            raise BadConfig("--tls-cert and --tls-key (tls_cert and tls_key in the file) go together")
        acme = self._acme() if written.https else None
        port = 443 if acme and "port" not in self._given else written.port
        return Config(
            host="::" if acme and ":" in acme.name and "host" not in self._given else written.host,
            port=port,
            place=self._read("database", _database) or self.folder,
            tls=(Path(written.tls_cert), Path(written.tls_key)) if written.tls_cert else None,
            acme=acme,
            public_url=self._read("public_url", _origin) or (acme.origin(port) if acme and port else None),
            trusted_proxies=self._read("trusted_proxies", _networks),
            metrics=self._read("metrics", _address),
            log_format=written.log_format,
            zone=self._read("time_zone", _zone),
            cards=written.cards,
            rewards=written.rewards,
            limits=written.limits,
            backups=written.backups,
            name=written.name,
            contact=written.contact,
            invite_only=written.invite_only,
            public=written.public,
            folder=self.folder,
            file=file,
        )

    def _acme(self) -> AcmeSettings:
        written = self._written
        if written.tls_cert:
            raise BadConfig("--https gets its own certificate: leave out --tls-cert and --tls-key")
        if not written.agree_tos:
            raise BadConfig(
                "--https needs --agree-tos (agree_tos = true in the file), which accepts the certificate "
                "authority's terms. Let's Encrypt's are at https://letsencrypt.org/repository/"
            )
        acme = AcmeSettings(
            self._read("https", certifiable_name),
            written.http_port,
            self._read("acme_url", _https_url),
            Path(written.acme_ca) if written.acme_ca else None,
        )
        if acme.directory_url == LETS_ENCRYPT and acme.address and not acme.address.is_global:
            raise BadConfig(
                f"--https needs the server's public address (公网 IP), and {acme.name} is not one"
            )
        return acme

    def _read(self, key: str, meaning: Callable[[Any], T]) -> T:
        value = getattr(self._written, key)
        with _blaming(self._given.get(key) or _Given(key, value, key)):
            return meaning(value)


@contextmanager
def _blaming(given: _Given) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        value = "that" if given.key == "database" else _shown(given.value)
        raise BadConfig(f"{given.where} cannot be {value}: {error}") from None


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    if re.search(r":/.*@|password=", text):
        return "that"
    return "".join(filter(str.isprintable, text if len(text) <= 60 else f"{text[:57]}..."))


def _value_of(given: _Given) -> object:
    # Python keeps bytes that are not UTF-8 as surrogates. Only a path can use them.
    if isinstance(given.value, str) and given.key not in PATH_KEYS and _SURROGATE.search(given.value):
        raise ValueError("it is not UTF-8 text. Set the terminal to UTF-8, or put it in the settings file")
    value = checked(given.key, given.value)
    if not isinstance(value, str):
        return value
    if given.key != "database" and re.match(r"postgres(ql)?:", value):
        raise ValueError("a database's address belongs in `database` or --database")
    if "\0" in value:
        raise ValueError("it holds a null character")
    if len(value) > _MAX_CHARACTERS:
        raise ValueError(f"it is longer than the limit of {_MAX_CHARACTERS:,} characters")
    if given.key not in PATH_KEYS:
        return value.strip()
    return value and str(given.file.parent / with_home(value) if given.file else with_home(value))


def _database(url: str) -> str:
    # The driver would take what follows the first @ for a host, and print it.
    if url.count("@") > 1:
        raise ValueError("write an @ in its password as %40")
    return url


def _origin(url: str) -> str | None:
    """The URL as a browser names it in the Origin header."""
    if not url:
        return None
    found = _ORIGIN.fullmatch(url.lower())
    if not found:
        raise ValueError("it must look like https://mahjong.example.com, with no path")
    if len(found[2]) > _MAX_HOST_NAME:
        raise ValueError(f"a host's name has at most {_MAX_HOST_NAME} characters")
    return found[0].rstrip("/").removesuffix(":443" if found[1] == "https" else ":80")


def _https_url(url: str) -> str:
    if not url.startswith("https://"):
        raise ValueError("it must start with https://")
    return url


def _networks(proxies: list[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(proxy, strict=False) for proxy in proxies)
    except ValueError:
        raise ValueError("each must be an address or a network, such as 127.0.0.1 or 10.0.0.0/8") from None


def _address(written: str | int) -> tuple[str, int] | None:
    if written == "":
        return None
    found = _HOST_AND_PORT.fullmatch(str(written))
    if not found or int(found[3]) > 65535:
        raise ValueError("it must be a port, such as 9188, or a host and a port, such as 10.0.0.5:9188")
    return found[1] or found[2] or "127.0.0.1", int(found[3])


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        # The one city that most operators would try first has no zone under its name.
        hint = nearest(re.sub("(?i)beijing|peking|北京", "Shanghai", name), available_timezones())
        raise ValueError(f"no time zone has this name{hint}") from None
