"""The pages of the manual, and their fenced blocks. docs/development.md says what each sort of block is for."""
import pathlib
import re
from typing import NamedTuple

from harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^ *```(\S*)(?: file=(\S+))?[^\n]*\n(.*?)^ *```$", re.M | re.S)


class Block(NamedTuple):
    language: str
    file: str  # the name under which the reader is to save it, if any
    text: str


class Step(NamedTuple):
    command: str
    output: str


def name(page: pathlib.Path) -> str:
    return str(page.relative_to(ROOT))


def blocks(page: pathlib.Path) -> list[Block]:
    return [Block(*found) for found in FENCE.findall(page.read_text())]


def prose(page: pathlib.Path) -> str:
    return FENCE.sub("", page.read_text())


def steps(block: Block) -> list[Step]:
    """Of a `console` block. A command follows `$ `, and goes on in the lines that start with `> `."""
    found = re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block.text, re.M)
    return [Step(command.replace("\n> ", "\n").strip(), output) for command, output in found]


def commands(block: Block) -> list[str]:
    """Of an `sh` block, which shows no output; without their comments."""
    lines = re.sub(r" *\\\n *", " ", block.text).splitlines()
    bare = [re.sub(r"(^| +)# .*", "", line) for line in lines]
    return [command for command in bare if command]
