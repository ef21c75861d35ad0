"""What a sweep does for one choice. A result is the text of its cells, with spaces between, as in the shell's files."""
import abc
import os
import pathlib
import time
from typing import Any, Literal

from . import _native, _progress
from ._checking import Verdict, game_for_checker, run_checker
from ._games import Game
from ._heaps import Period
from ._output import Path
from ._programs import Copies, as_argument
from ._search import demand_of_start, searcher, write_certificate_of
from ._values import UNKNOWN


def without_checker(status: Literal["rejected", "undecided"], why: str) -> Verdict:
    return Verdict(status, None, f"c {why}\ns {status.upper()}\n")


class RowSolver(abc.ABC):
    answer: str
    titles: list[str]
    identity: str
    """Equal for two sweeps whose rows mean the same."""

    def __init__(self, family: _native.SearchFamily, folder: Path | None) -> None:
        self.family = family
        self.folder = None if folder is None else pathlib.Path(folder).absolute()

    def certificate_of(self, row: int) -> pathlib.Path | None:
        return None if self.folder is None else self.folder / self.family.certificate_name(row)

    def cells(self, result: str | None) -> list[Any]:
        words = ["?"] * len(self.titles) if result is None else result.split()
        return [UNKNOWN if word == "?" else word if word.isalpha() else int(word) for word in words]

    def save(self) -> None:
        """Keeps what is learnt about the row that is open."""

    @abc.abstractmethod
    def result(self, row: int) -> str | None:
        """Also writes its certificate, if there is a folder. None if the time ran out."""

    @abc.abstractmethod
    def lacks_certificate(self, row: int, result: str) -> bool:
        ...

    @abc.abstractmethod
    def verdict(self, row: int, result: str, in_coq: bool) -> Verdict:
        """It is an acceptance only of that result, for the game and the position of that row."""


class Searches(RowSolver):
    def __init__(self, family: _native.SearchFamily, folder: Path | None, play: str, only_outcome: bool,
                 seconds: float | None, memory: int, checkpoint: Path | None, portable: bool) -> None:
        super().__init__(family, folder)
        self.identity = family.identity_of_searches(play)
        self.answer = "value" if play == "normal" and not only_outcome else "outcome"
        self.titles = [self.answer]
        self._play = "misere" if play == "misère" else play
        self._memory = memory
        self._portable = portable
        self._search: _native.Search | None = searcher(memory, seconds, portable, checkpoint, self.identity)
        self._deadline = None if seconds is None else time.monotonic() + seconds

    def save(self) -> None:
        """The table is then let go, since a Sweep may live long."""
        if self._search is not None:
            self._search.save()
        self._search = None

    def _settle(self, search: _native.Search, row: int, seconds: float | None) -> str | None:
        subject, position = self.family.member(row)
        label = self.family.label(row)[:20] + ": "
        _progress.stage(label + "searching")
        search.of_subject(subject, position, self._play, self.answer == "outcome", seconds, label)
        value, outcome, _, _, _, _, is_settled, _, _ = search.found()
        return str(value if self.answer == "value" else outcome) if is_settled else None

    def result(self, row: int) -> str | None:
        seconds = None if self._deadline is None else self._deadline - time.monotonic()
        if self._search is None or (seconds is not None and seconds <= 0):
            return None
        found = self._settle(self._search, row, seconds)
        path = self.certificate_of(row)
        if found is not None and path is not None:
            write_certificate_of(self._search, path)
        return found

    def lacks_certificate(self, row: int, result: str) -> bool:
        path = self.certificate_of(row)
        return path is not None and _native.claim_of_search(os.fsencode(path)) != result

    def verdict(self, row: int, result: str, in_coq: bool) -> Verdict:
        subject, position = self.family.member(row)
        with Copies() as copies:
            path = self.certificate_of(row)
            if path is None:
                path = copies.path("certificate", "<certificate>")
                search = searcher(self._memory, None, self._portable, None)
                self._settle(search, row, None)
                write_certificate_of(search, path)
            game, *parameters = game_for_checker(Game(subject), copies)
            _progress.stage(f"{self.family.label(row)[:20]}: checking")
            verdict = run_checker(copies, in_coq, game, as_argument(path), "--expect", "search", *parameters,
                                  *demand_of_start(subject, position))
        if not verdict:
            return verdict
        play, claim = verdict.report.splitlines()[-3:-1]
        if play == f"c {self._play} play" and claim.split(",")[0] == f"c {self.answer} {result}":
            return verdict
        return without_checker("rejected", f"the row has the {self.answer} {result} in {self._play} play, but the "
                                           f"certificate proves the {claim[2:]} in {play[2:]}")


class Periods(RowSolver):
    answer = "period"
    titles = ["preperiod", "period", "status", "saltus"]

    def __init__(self, family: _native.SearchFamily, folder: Path | None, limit: int | None) -> None:
        super().__init__(family, folder)
        self.identity = family.identity_of_periods(limit)
        self._limit = limit

    def _period(self, row: int) -> tuple[Period, str]:
        _progress.stage(f"{self.family.label(row)[:20]}: searching for a period")
        subject, _ = self.family.member(row)
        found = Period(Game(subject), subject.rule_period(self._limit))
        if found.period is None:
            return found, "? ? unknown ?"
        return found, f"{found.preperiod} {found.period} {'proved' if found.proved else 'observed'} {found.saltus}"

    def result(self, row: int) -> str:
        found, result = self._period(row)
        path = self.certificate_of(row)
        if found.proved and path is not None:
            found.write_certificate(path)
        return result

    def lacks_certificate(self, row: int, result: str) -> bool:
        path = self.certificate_of(row)
        return path is not None and " proved " in result and not path.exists()

    def verdict(self, row: int, result: str, in_coq: bool) -> Verdict:
        """The period is found again, since a row may be from a file."""
        if " proved " not in result:
            return without_checker("undecided", "the period is not proved, so it has no certificate")
        found, now = self._period(row)
        if now != result:
            return without_checker("rejected", f"the row has {result}, but this run finds {now}")
        return found.verify(verified=in_coq)
