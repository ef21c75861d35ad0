"""The programs that the package brings: the checkers, which share no code with it, and the provers."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _progress
from ._errors import KEYWORDS, InputError, LimitError, warn
from ._output import Path

PACKAGE = pathlib.Path(__file__).parent
BUILT_WITH = {"nimcert-props": "-DNIMCERT_PROPS=ON", "nimcert-check-verified": "-DNIMCERT_PROOFS=ON"}
LONGEST_ARGUMENT = 100_000  # Linux takes 128 KiB

FLAG = re.compile(r"(?<![\w-])--([a-z][a-z0-9-]*)")


def program(name: str) -> pathlib.Path:
    if not (PACKAGE / name).exists():
        how = f"; install it again with CMAKE_ARGS={BUILT_WITH[name]}" if name in BUILT_WITH else ""
        raise FileNotFoundError(f"this package was built without {name}{how}")
    return PACKAGE / name


def as_argument(path: Path) -> str:
    """So that it is not taken for a flag."""
    name = os.fspath(path)
    return f"./{name}" if name.startswith("-") else name


def flags(**given: Any) -> list[str]:
    """`for_="n in 0..9"` is `--for "n in 0..9"`, True is a flag alone, and None and False are no flag."""
    words = []
    for keyword, value in given.items():
        if value is None or value is False:
            continue
        words.append("--" + keyword.rstrip("_").replace("_", "-"))
        if value is not True:
            words.append(as_argument(value) if isinstance(value, os.PathLike) else str(value))
    return words


def with_keywords(message: str) -> str:
    """In the place of the flags and the commands in its first line. Further lines quote the user's rules."""
    first, newline, rest = message.partition("\n")
    first = re.sub(r"; see 'nimcert \w+ --help'", "", first)
    first = re.sub(r"'nimcert (\w+)'", r"nimcert.\1", first).replace("see --list", "see nimcert.theorems()")
    return FLAG.sub(lambda flag: KEYWORDS.get(flag[1], flag[1]).replace("-", "_") + "=", first) + newline + rest


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    errors: str

    @property
    def notes(self) -> list[str]:
        return [with_keywords(note.rstrip()) for note in re.split(r"(?m)^nimcert: ", self.errors) if note.strip()]

    def answer(self) -> dict[str, Any]:
        """Its JSON. Raises the error that it gave instead."""
        if self.status in (0, 1, 3) and self.output:
            found: dict[str, Any] = json.loads(self.output)
            return found
        cause = self.notes[-1] if self.notes else f"the program ended with status {self.status}"
        raise {2: InputError, 3: LimitError}.get(self.status, OSError)(cause)

    def pass_notes_on(self) -> None:
        for note in self.notes:
            warn(note)


def wait_for(child: "subprocess.Popen[str]") -> tuple[str, str]:
    while True:
        try:
            return child.communicate(timeout=0.2)
        except subprocess.TimeoutExpired:
            _progress.tick()


def stop(child: "subprocess.Popen[str]") -> None:
    """It gets a moment to remove its drafts, and to end the programs that it has started."""
    child.terminate()
    try:
        child.wait(timeout=2)
    except subprocess.TimeoutExpired:
        child.kill()


def graph_as_edges(expression: str) -> str | None:
    """The text of an .edges file, if the expression lists the sets of neighbours in an undirected graph."""
    if not re.fullmatch(r"\[\{[\d,]*\}(,\{[\d,]*\})*\]", expression):
        return None
    graph = [set(map(int, re.findall(r"\d+", members))) for members in re.findall(r"\{[\d,]*\}", expression)]
    if not all(w < len(graph) and v in graph[w] for v, neighbours in enumerate(graph) for w in neighbours):
        return None
    return "".join(f"{v}\n" + "".join(f"{w} {v}\n" for w in sorted(neighbours) if w <= v)
                   for v, neighbours in enumerate(graph))


class Copies:
    """Temporary files for a program. What it prints has a label in the place of each."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="nimcert-")
        self.labels: dict[str, str] = {}

    def __enter__(self) -> "Copies":
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()

    def path(self, name: str, label: str) -> pathlib.Path:
        path = pathlib.Path(self._folder.name) / name
        self.labels[os.fspath(path)] = label
        return path

    def file(self, name: str, label: str, text: str) -> pathlib.Path:
        path = self.path(name, label)
        path.write_bytes(text.encode())
        return path

    def flags_for(self, settings: Iterable[str]) -> list[str]:
        """A graph that is too long for a command line goes into a file."""
        words = []
        for setting in settings:
            name, _, value = setting.partition("=")
            if len(setting) > LONGEST_ARGUMENT:
                edges = graph_as_edges(value)
                if edges is None:
                    raise LimitError(f"the parameter {name} is too long to be passed on; write it into the rules")
                setting = f"{name}=@{self.file(f'{name}.edges', f'<edges of {name}>', edges)}"
            words += ["--set", setting]
        return words

    def run(self, name: str, *arguments: Path) -> Run:
        with subprocess.Popen([program(name), *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, encoding="utf-8", errors="replace") as child:
            try:
                output, errors = wait_for(child)
            except BaseException:
                stop(child)
                raise
        return Run(child.returncode, self._with_labels(output), self._with_labels(errors))

    def ask_provers(self, command: str, *arguments: Path) -> Run:
        return self.run("nimcert-props", command, "--format", "json", *_progress.thread_flags, *arguments)

    def _with_labels(self, text: str) -> str:
        for path in sorted(self.labels, reverse=True):  # a name comes before those that it starts with
            text = text.replace(path, self.labels[path])
        return text
