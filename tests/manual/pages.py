"""Reads the manual's pages into blocks, and shell blocks into commands."""

import re
import shlex
import textwrap
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).parents[2]
README = CHECKOUT / "README.md"
PAGES = [README, *sorted(CHECKOUT.glob("docs/*.md"))]

FENCED = re.compile(r"^ *(```+|~~~+) *(\w*)[^\n]*\n(.*?)^ *\1 *$", re.S | re.M)
_SHELLS = ("", "sh", "bash", "shell")
_FILE_NAME = re.compile(r"`([\w./-]+\.(?:yaml|jsonl?|csv|py))`")
_OPTIONAL = re.compile(r" \[--[^\]]*\](\.\.\.)?")


class Block(NamedTuple):
    language: str
    text: str
    file: str = ""
    """The file that the paragraph before it names last."""

    @property
    def is_shell(self) -> bool:
        return self.language in _SHELLS

    @property
    def lines(self) -> list[str]:
        lines = (" ".join(line.split()) for line in self.text.replace("\\\n", " ").splitlines())
        return [line for line in lines if line and not line.startswith("#")]


def blocks(markdown: str) -> Iterator[Block]:
    start = 0
    for found in FENCED.finditer(markdown):
        before = markdown[start : found.start()].strip().rpartition("\n\n")[2]
        names = _FILE_NAME.findall(before) if before.endswith(":") else []
        yield Block(found[2], textwrap.dedent(found[3]), names[-1] if names else "")
        start = found.end()


def blocks_of(page: Path) -> list[Block]:
    return list(blocks(page.read_text(encoding="utf-8")))


def shell_lines(page: Path) -> list[str]:
    return [line for block in blocks_of(page) if block.is_shell for line in block.lines]


def commands(line: str) -> list[list[str]]:
    """A synopsis gives one command for each of `a|b|c`, without its `[--optional]` parts."""
    words = shlex.split(_OPTIONAL.sub("", line), comments=True)
    choices = (w.split("|") if re.fullmatch(r"\w+(\|\w+)+", w) else [w] for w in words)
    return [[re.sub(r"^([A-Z]+)\.\.\.$", r"\1", w) for w in one] for one in product(*choices)]


def option(words: list[str], flag: str, default: str = "") -> str:
    return (options(words, flag) or [default])[-1]


def options(words: list[str], flag: str) -> list[str]:
    return [words[place + 1] for place, word in enumerate(words) if word == flag]
