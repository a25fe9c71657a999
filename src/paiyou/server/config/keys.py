"""The keys that can be set, and what each may be. All of it follows from the type `Written`."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, TypeAlias, get_args

import msgspec
from msgspec import Meta, Struct, inspect

from paiyou.games import GAMES
from paiyou.hosting.backups.folder import BackupSettings
from paiyou.hosting.certificates.settings import LETS_ENCRYPT
from paiyou.hosting.words import Words
from paiyou.players.cards import CardRules
from paiyou.rewards.amounts import Amounts
from paiyou.server.limits import LimitRules

Port: TypeAlias = Annotated[int, Meta(ge=0, le=65535)]


class BadConfig(Exception):
    """One line for whoever ran the command."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.words = Words(en, zh)


class Written(Struct, frozen=True):
    """The settings as they are written, with their defaults. Empty text is "not set"."""

    name: Annotated[str, Meta(max_length=40)] = ""
    contact: Annotated[str, Meta(max_length=200)] = ""
    invite_only: bool = False
    public: bool = False
    time_zone: str = "Asia/Shanghai"
    host: str = "0.0.0.0"
    port: Port = 8888
    data: str = ""
    database: str = ""
    https: str = ""
    agree_tos: bool = False
    http_port: Port = 80
    acme_url: str = LETS_ENCRYPT
    acme_ca: str = ""
    tls_cert: str = ""
    tls_key: str = ""
    trusted_proxies: list[str] = []
    public_url: str = ""
    metrics: str | Port = ""
    log_format: Literal["auto", "text", "json"] = "auto"
    cards: CardRules = CardRules()
    rewards: Amounts = Amounts()
    limits: LimitRules = LimitRules()
    backups: BackupSettings = BackupSettings()


def _keys_under(prefix: str, form: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(form, type) and issubclass(form, Struct):
        for field in msgspec.structs.fields(form):
            yield from _keys_under(f"{prefix}.{field.name}", field.type)
    elif prefix == ".cards.costs":
        for game in GAMES.values():
            yield from ((f"cards.costs.{length.id}", get_args(form)[1]) for length in game.lengths)
    else:
        yield prefix[1:], form


KEYS: dict[str, Any] = dict(_keys_under("", Written))
"""The type of each, by a name such as `cards.welcome`."""
SECTIONS = {key.rpartition(".")[0] for key in KEYS} - {""}
PATH_KEYS = ("data", "acme_ca", "tls_cert", "tls_key", "backups.folder")
VARIABLES = {"PAIYOU_" + re.sub(r"[.-]", "_", key).upper(): key for key in KEYS}


def checked(key: str, value: object) -> object:
    """The value, of its key's type. Text may stand for any, since the environment holds nothing else."""
    form = KEYS[key]
    wanted = inspect.type_info(form)
    if isinstance(value, str) and isinstance(wanted, inspect.CollectionType):
        value = value.replace(",", " ").split()
    try:
        return msgspec.convert(value, form, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        choices = wanted.values if isinstance(wanted, inspect.LiteralType) else ()
        kind, hint = _in_words(wanted), nearest(str(value), map(str, choices))
        raise BadConfig(f"it must be {kind.en}{hint.en}", f"应该是{kind.zh}{hint.zh}") from None


def nearest(wrong: str, right: Iterable[str]) -> Words:
    """An ending for a message, which names the right word that is most like the wrong one."""

    def likeness(word: str) -> float:
        # By last parts too, so that a key in the wrong section is found, and a zone by its city.
        pairs = (wrong, word), (_last_part(wrong), _last_part(word))
        return sum(difflib.SequenceMatcher(None, a.lower(), b.lower()).ratio() ** 3 for a, b in pairs)

    wrong = wrong[:100]
    best = max(sorted(right), key=likeness, default=None)
    return Words(f". The nearest is {best}", f"。最接近的是 {best}") if best else Words("", "")


def _last_part(name: str) -> str:
    return re.split(r"[./]|^PAIYOU_", name)[-1]


def _in_words(form: inspect.Type) -> Words:
    match form:
        case inspect.BoolType():
            return Words("true or false", " true 或 false")
        case inspect.IntType(ge=int(least), le=int(most)):
            return Words(f"a whole number from {least} to {most}", f" {least} 到 {most} 之间的整数")
        case inspect.StrType(max_length=int(most)):
            return Words(
                f"text in quotes, of at most {most} characters", f"写在引号里的文字，最多 {most} 个字"
            )
        case inspect.StrType():
            return Words("text in quotes", "写在引号里的文字")
        case inspect.LiteralType(values):
            names = [str(each) for each in values]
            return Words(f"one of {', '.join(names)}", f" {'、'.join(names)} 中的一个")
        case inspect.UnionType(types):
            kinds = [_in_words(each) for each in types]
            return Words(", or ".join(each.en for each in kinds), "，或者是".join(each.zh for each in kinds))
        case inspect.CollectionType(item_type=item, min_length=least, max_length=most):
            size = f" of {least or 0} to {most}" if most else f" of at least {least}" if least else ""
            count = f"，有 {least or 0} 到 {most} 项" if most else f"，至少 {least} 项" if least else ""
            kind = _in_words(item)
            return Words(f"a list{size} in [ ], each {kind.en}", f"写在 [ ] 里的列表{count}，每项是{kind.zh}")
    return Words("of another kind", "别的类型")
