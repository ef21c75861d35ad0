"""The pages of the manual, and their fenced blocks."""
import re
from typing import NamedTuple

from harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^ *```(\w*)(?: file=(\S+))?\n(.*?)^ *```$", re.M | re.S)


class Block(NamedTuple):
    language: str
    file: str  # the name under which the reader is to save it, if any
    text: str


def blocks(page):
    return [Block(*found) for found in FENCE.findall(page.read_text())]


def prose(page):
    return FENCE.sub("", page.read_text())


def steps(block):
    """Each command of a block, with the output that is shown. An `sh` block shows none."""
    if block.language == "sh":
        return [(command, None) for command in block.text.replace("\\\n", "").splitlines()]
    if block.language == "console":
        found = re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block.text, re.M)
        return [(command.replace("\n> ", "\n").strip(), output) for command, output in found]
    return []
