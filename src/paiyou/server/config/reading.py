"""Puts the file, the environment and the flags together, and checks every value."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from platformdirs import user_data_path

from paiyou.hosting.certificates.settings import LETS_ENCRYPT, AcmeSettings
from paiyou.hosting.words import Words
from paiyou.paths import with_home
from paiyou.server.config import parsers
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
_HIDDEN = "that"
"""Stands in a message for a value that may hold a password."""
_MAX_CHARACTERS = 4096
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class _Given:
    key: str
    value: object
    name: str
    """The key, variable or flag, as it was written."""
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
            yield _Given(key, value, key, file)
        elif key in SECTIONS and isinstance(value, dict):
            yield from _from_table(value, file, f"{key}.")
        elif key in SECTIONS:
            raise BadConfig(
                f"in {file}, {key} is a section: write [{key}] on a line, and its keys below",
                f"{file} 里的 {key} 是一组设置：请单独写一行 [{key}]，各项写在它下面",
            )
        elif prefix and name in KEYS:
            raise BadConfig(
                f"in {file}, {name} is under [{prefix[:-1]}]. Move it above the first section",
                f"{file} 里的 {name} 写在了 [{prefix[:-1]}] 下面。请把它挪到文件最前面",
            )
        else:
            is_section = isinstance(value, dict)
            hint = nearest(key, SECTIONS if is_section else KEYS)
            raise BadConfig(
                f"in {file}, there is no {'section' if is_section else 'key'} {_shown(key)}{hint.en}",
                f"{file} 里的 {_shown(key)} 不是牌友的设置{hint.zh}",
            )


def _from_environment(environment: Mapping[str, str]) -> Iterator[_Given]:
    for name, value in environment.items():
        if name in VARIABLES:
            if value.strip():
                yield _Given(VARIABLES[name], value.strip(), name)
        elif name.upper().startswith("PAIYOU_") and name != _FILE_VARIABLE:
            hint = nearest(name, [*VARIABLES, _FILE_VARIABLE])
            raise BadConfig(
                f"Paiyou has no environment variable {_shown(name)}{hint.en}",
                f"牌友没有 {_shown(name)} 这个环境变量{hint.zh}",
            )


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
            raise BadConfig(
                "--tls-cert and --tls-key (tls_cert and tls_key in the file) go together",
                "--tls-cert 和 --tls-key（文件里是 tls_cert 和 tls_key）要一起写",
            )
        acme = self._acme() if written.https else None
        port = 443 if acme and "port" not in self._given else written.port
        return Config(
            host="::" if acme and ":" in acme.name and "host" not in self._given else written.host,
            port=port,
            place=self._read("database", parsers.database_url) or self.folder,
            tls=(Path(written.tls_cert), Path(written.tls_key)) if written.tls_cert else None,
            acme=acme,
            public_url=self._read("public_url", parsers.origin)
            or (acme.origin(port) if acme and port else None),
            trusted_proxies=self._read("trusted_proxies", parsers.networks),
            metrics=self._read("metrics", parsers.host_and_port),
            log_format=written.log_format,
            zone=self._read("time_zone", parsers.zone),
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
            raise BadConfig(
                "--https gets its own certificate: leave out --tls-cert and --tls-key",
                "--https 会自己申请证书，请去掉 --tls-cert 和 --tls-key",
            )
        if not written.agree_tos:
            raise BadConfig(
                "--https needs --agree-tos (agree_tos = true in the file), which accepts the certificate "
                "authority's terms. Let's Encrypt's are at https://letsencrypt.org/repository/",
                "用 --https 时要加上 --agree-tos（文件里是 agree_tos = true），表示同意证书机构的条款。"
                "Let's Encrypt 的条款在 https://letsencrypt.org/repository/",
            )
        acme = AcmeSettings(
            self._read("https", parsers.https_name),
            written.http_port,
            self._read("acme_url", parsers.https_url),
            Path(written.acme_ca) if written.acme_ca else None,
        )
        if acme.directory_url == LETS_ENCRYPT and acme.address and not acme.address.is_global:
            raise BadConfig(
                f"--https needs the server's public address (公网 IP), and {acme.name} is not one",
                f"--https 后面要写服务器的公网 IP，{acme.name} 不是公网 IP",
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
    except (BadConfig, ValueError) as error:
        reason = error.words if isinstance(error, BadConfig) else Words(str(error), f"原始信息是 {error}")
        value = _HIDDEN if given.key == "database" else _shown(given.value)
        en = f"{given.name} cannot be {value}: {reason.en}"
        zh = f"{given.name} 不能{'这样写' if value == _HIDDEN else f'是 {value}'}：{reason.zh}"
        if given.file:
            en, zh = f"in {given.file}, {en}", f"{given.file} 里的 {zh}"
        raise BadConfig(en, zh) from None


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    if re.search(r":/.*@|password=", text):
        return _HIDDEN
    return "".join(filter(str.isprintable, text if len(text) <= 60 else f"{text[:57]}..."))


def _value_of(given: _Given) -> object:
    # Python keeps bytes that are not UTF-8 as surrogates. Only a path can use them.
    if isinstance(given.value, str) and given.key not in PATH_KEYS and _SURROGATE.search(given.value):
        raise BadConfig(
            "it is not UTF-8 text. Set the terminal to UTF-8, or put it in the settings file",
            "编码不是 UTF-8。请把终端设成 UTF-8，或者写在设置文件里",
        )
    value = checked(given.key, given.value)
    if not isinstance(value, str):
        return value
    if given.key != "database" and re.match(r"postgres(ql)?:", value):
        raise BadConfig(
            "a database's address belongs in `database` or --database",
            "数据库的地址要写在 database 或 --database 里",
        )
    if "\0" in value:
        raise BadConfig("it holds a null character", "里面有空字符")
    if len(value) > _MAX_CHARACTERS:
        raise BadConfig(
            f"it is longer than the limit of {_MAX_CHARACTERS:,} characters",
            f"太长了，最多 {_MAX_CHARACTERS:,} 个字",
        )
    if given.key not in PATH_KEYS:
        return value.strip()
    return value and str(given.file.parent / with_home(value) if given.file else with_home(value))
