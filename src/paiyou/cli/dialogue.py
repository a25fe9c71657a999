"""Talks with a host in one language: messages, questions and failures."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand

from paiyou.cli.common import fail
from paiyou.hosting.words import HostingError, Language, Words

_DETAIL = Words("Details:", "下面是系统给出的原始信息，求助时可以一起发给别人：")
_YES, _NO = ("y", "yes", "是", "好", "要", "同意"), ("n", "no", "否", "不", "不要", "不同意")


class BilingualCommand(TyperCommand):
    """A mistyped flag is found before any language is chosen."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException:
            print(
                f"命令后面的选项写得不对。运行 paiyou {self.name} --help 可以查看正确的写法。",
                file=sys.stderr,
            )
            raise


class Dialogue:
    def __init__(self, language: Language) -> None:
        self.language = language

    def say(self, words: Words | str = "") -> None:
        # The work must go on to its end when the host's connection drops.
        with suppress(OSError):
            print(words if isinstance(words, str) else words.in_language(self.language), flush=True)

    def fail(self, words: Words) -> NoReturn:
        fail(words.in_language(self.language))

    def ask(self, question: Words, flag: str) -> str:
        """`flag` answers it where nobody is at the keyboard."""
        try:
            answer = input(f"{question.in_language(self.language)} ")
        except EOFError:
            self.say()
            raise needs_flag(flag) from None
        # A Chinese keyboard types wide letters, digits and dots.
        return unicodedata.normalize("NFKC", answer).replace("。", ".").strip()

    def confirm(self, question: Words, flag: str, *, default: bool | None = None) -> bool:
        hint = (
            Words("(y/n)", "（是请输入 y，不是请输入 n）")
            if default is None
            else Words("(Y/n)", "（是请直接按回车，不是请输入 n）")
        )
        while (answer := self.ask(question + hint, flag).lower()) not in _YES + _NO:
            if not answer and default is not None:
                return default
        return answer in _YES

    @contextmanager
    def reporting_failure(self) -> Iterator[None]:
        from paiyou.hosting.service.failures import explained

        try:
            with explained():
                yield
        except HostingError as error:
            lines = [error.words.in_language(self.language)]
            if error.detail:
                lines += [
                    _DETAIL.in_language(self.language),
                    *(f"    {line}" for line in error.detail.splitlines()),
                ]
            print(*lines, sep="\n", file=sys.stderr)
            raise typer.Exit(1) from None


def needs_flag(flag: str) -> HostingError:
    return HostingError(
        Words(f"A question has no answer. Give it as {flag}.", f"还有问题没有回答。请在命令后面加上 {flag}。")
    )
