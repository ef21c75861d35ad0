"""Certificates, and the verdicts of the checkers, which are programs of their own."""
import abc
import os
import sys
from dataclasses import dataclass, replace
from typing import Literal, NoReturn

from . import _progress
from ._display import as_html, paragraph, preformatted
from ._errors import InputError
from ._games import Game
from ._output import Path, write_whole
from ._programs import Copies, Run, as_argument, flags, program
from ._progress import working
from ._spelling import Params, settings

Status = Literal["verified", "rejected", "malformed", "undecided", "shard"]

STATUSES: dict[int, Status] = {0: "verified", 1: "rejected", 2: "malformed", 3: "undecided", 5: "shard"}
MEANINGS = {"verified": "The checker accepts the certificate. It says what that covers:",
            "rejected": "The certificate does not prove what is asked.",
            "malformed": "The checker cannot read its input. Nothing is verified.",
            "undecided": "The checker did not reach a verdict. Nothing is verified.",
            "shard": "One share of the certificate holds. Nothing is verified yet."}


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

    def _repr_html_(self) -> str:
        is_partial = (self.kind or "").startswith("partial-")
        lead = "VERIFIED, BUT ONLY WHERE AN ANSWER IS KNOWN" if is_partial else self.status.upper()
        return as_html(paragraph(MEANINGS[self.status], lead=lead),
                       *(paragraph(warning, lead="Warning") for warning in self.warnings), preformatted(self.report))


def verdict_of(run: Run, copies: Copies | None = None) -> Verdict:
    """An acceptance takes both the exit status and the last line."""
    status = STATUSES.get(run.status, "undecided")
    last_line = run.output.rstrip("\n").rpartition("\n")[2]
    if status == "verified" and not last_line.startswith("s VERIFIED "):
        status = "undecided"
    preface = ""
    if copies is not None and copies.labels:
        preface = f"c the checker reads and hashes what nimcert wrote for it: {', '.join(copies.labels.values())}\n"
    return Verdict(status, last_line.split()[-1] if status == "verified" else None, preface + run.output + run.errors)


def run_checker(copies: Copies, in_coq: bool, *arguments: Path) -> Verdict:
    if in_coq:
        return verdict_of(copies.run("nimcert-check-verified", *arguments), copies)
    return verdict_of(copies.run("nimcert-check", *arguments, *_progress.thread_flags), copies)


@working("checking")
def check(game: Path, certificate: Path, *, expect: str | None = None, params: Params | None = None,
          for_: str | None = None, at: str | None = None, verified: bool = False) -> Verdict:
    """Runs the checker on a .game file, a .rules file or a native game such as "octal:0.77". `verify` takes any game.

    for_, at:  demand that the certificate settles that family
    verified:  runs the checker that is proved in Coq
    """
    with Copies() as copies:
        return run_checker(copies, verified, as_argument(game), as_argument(certificate),
                           *flags(expect=expect or None, for_=for_, at=at), *copies.flags_for(settings(params)))


def main() -> NoReturn:
    """The command nimcert-check of an installed package."""
    checker = program("nimcert-check")
    os.execv(checker, [checker.name, *sys.argv[1:]])


def game_for_checker(game: Game, copies: Copies) -> list[str]:
    """The game as an argument, and the flags that set its parameters as they were when it was read."""
    if native := game._subject.native_name():
        return [native]
    rules = game._subject.rules()
    if rules is None:
        return [os.fspath(copies.file("game.game", "<graph>", game._for_files.graph_text(b"game.game", None)))]
    return [os.fspath(copies.file("game.rules", "<rules>", rules)), *copies.flags_for(game._subject.settings())]


class Certified(abc.ABC):
    """An answer that the checker can verify."""
    _game: Game

    @abc.abstractmethod
    def _write_certificate(self, path: Path) -> None:
        ...

    def _demands(self, copies: Copies) -> list[str]:
        return []

    def _caveats(self) -> list[str]:
        """The ways to misread an acceptance that the checker cannot know of."""
        return self._game._caveats

    @working("making the certificate")
    def write_certificate(self, path: Path) -> None:
        self._write_certificate(path)

    @working("writing the game")
    def write_game(self, path: Path) -> None:
        """By the extension. A certificate goes with the .rules file of rules, and else with the .game file."""
        write_game(self._game, path)

    @working("making the certificate")
    def verify(self, *, verified: bool = False) -> Verdict:
        """Has the checker verify a certificate. For a function, the verdict rests on the moves that it gave.

        verified:  runs the checker that is proved in Coq
        """
        with Copies() as copies:
            certificate = copies.path("certificate", "<certificate>")
            self._write_certificate(certificate)
            game, *parameters = game_for_checker(self._game, copies)
            _progress.stage("checking")
            verdict = run_checker(copies, verified, game, certificate, *parameters, *self._demands(copies))
        caveats = self._caveats() if verdict else []
        if (verdict.kind or "").startswith("partial-"):
            caveats = [*caveats, "some answers may be UNKNOWN, and the verdict says nothing of those"]
        return replace(verdict, report="".join(f"c warning: {caveat}\n" for caveat in caveats) + verdict.report)


def write_game(game: Game, path: Path) -> None:
    if not os.fspath(path).endswith(".rules"):
        return write_whole(path, game._for_files.graph_text(os.fsencode(path), None).encode())
    rules = game._subject.rules()
    if rules is None:
        raise InputError("this game has no rules; write it as a .game file")
    write_whole(path, rules.encode())
