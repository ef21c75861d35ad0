"""Certificates, and the checker, which is a program of its own."""
import abc
import os
import pathlib
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from typing import Literal, NoReturn

from . import _native
from ._errors import InputError
from ._games import Game, Params, Path
from ._output import write_whole
from ._spelling import settings

CHECKER = pathlib.Path(__file__).with_name("nimcert-check")

Status = Literal["verified", "rejected", "malformed", "undecided"]


@dataclass(frozen=True)
class Verdict:
    """True only if verified. The report says what was verified, or why not."""
    status: Status
    kind: str | None
    report: str

    def __bool__(self) -> bool:
        return self.status == "verified"

    def _after(self, start: str) -> list[str]:
        return [line.removeprefix(start) for line in self.report.split("\n") if line.startswith(start)]

    @property
    def warnings(self) -> list[str]:
        """The report's `c warning:` lines: the ways in which the verdict may be misread."""
        return self._after("c warning: ")

    @property
    def sha256(self) -> dict[str, str]:
        """If verified, the hash of each file that the checker read, by its name in the report."""
        return {name: digest for digest, _, name in (line.partition("  ") for line in self._after("c SHA-256 "))}


def check(game: Path, certificate: Path, *, expect: str | None = None, params: Params | None = None,
          for_: str | None = None, at: str | None = None) -> Verdict:
    """Runs the checker on a .game file, a .rules file or a native game such as "octal:0.77".

    `for_` and `at` demand that the certificate settles that family.
    """
    paths = [f"./{path}" if path.startswith("--") else path for path in (os.fspath(game), os.fspath(certificate))]
    flags = ["--expect", expect] if expect else []
    for flag, text in ("--for", for_), ("--at", at):
        flags += [] if text is None else [flag, text]
    for setting in settings(params):
        flags += ["--set", setting]
    done = subprocess.run([CHECKER, *paths, *flags], stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", errors="replace")
    statuses: dict[int, Status] = {0: "verified", 1: "rejected", 2: "malformed"}
    kind = done.stdout.split()[-1] if done.returncode == 0 else None
    return Verdict(statuses.get(done.returncode, "undecided"), kind, done.stdout + done.stderr)


def main() -> NoReturn:
    """The command nimcert-check of an installed package."""
    os.execv(CHECKER, [CHECKER.name, *sys.argv[1:]])


class Certified(abc.ABC):
    """An answer that the checker can verify."""
    _game: Game

    @abc.abstractmethod
    def _certificate(self) -> str:
        ...

    def write_certificate(self, path: Path) -> None:
        write_whole(path, self._certificate().encode())

    def write_game(self, path: Path) -> None:
        """By the extension. A certificate goes with the .rules file of rules, and else with the .game file."""
        rules = self._game._subject.rules()
        if os.fspath(path).endswith(".rules") and rules is None:
            raise InputError("this game has no rules; write it as a .game file")
        as_rules = rules if os.fspath(path).endswith(".rules") else None
        write_whole(path, (as_rules or self._game._for_files.graph_text(os.fsencode(path))).encode())

    def verify(self) -> Verdict:
        """Has the checker verify a certificate. For a function, the verdict rests on the moves that it gave."""
        with tempfile.TemporaryDirectory() as name:
            folder = pathlib.Path(name)
            labels = {folder / "certificate": "<certificate>"}
            self.write_certificate(folder / "certificate")
            native = self._game._subject.native_name()
            if native:
                return of_copies(check(native, folder / "certificate"), labels)
            game = folder / ("game.rules" if self._game._has_rules else "game.game")
            labels[game] = "<rules>" if self._game._has_rules else "<graph>"
            self.write_game(game)
            params = dict(self._game._params or {})
            for parameter, setting in zip(params, settings(params)):
                if setting.startswith(f"{parameter}=@"):  # the checker reads few formats of graphs
                    params[parameter] = folder / f"{parameter}.edges"
                    labels[params[parameter]] = f"<edges of {parameter}>"
                    graph = _native.Subject.graph_for_checker(os.fsencode(setting.split("@", 1)[1]))
                    params[parameter].write_text(graph)
            return of_copies(check(game, folder / "certificate", params=params), labels)


def of_copies(verdict: Verdict, labels: dict[pathlib.Path, str]) -> Verdict:
    """With a label in the place of each temporary file."""
    report = verdict.report
    for path in sorted(labels, reverse=True):  # a name comes before those that it starts with
        report = report.replace(os.fspath(path), labels[path])
    copies = ", ".join(labels.values())
    return replace(verdict, report=f"c the checker reads and hashes only what nimcert wrote for it: {copies}\n{report}")
