"""Second opinions: theorems on random games, and Z3 on an answer."""
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from ._errors import InputError
from ._files import write_out
from ._games import game_in_scope, game_of
from ._output import Path
from ._programs import Copies, as_argument, flags
from ._progress import working
from ._tables import Table, Tabular, table_of
from ._values import Play
from ._verifying import graph_file
from ._whole import MarkedOptions


@dataclass(frozen=True)
class Crosscheck(Tabular):
    """Z3's opinion. True only if it confirms every claim.

    Where weakened conditions admit two labellings, `arcs` and `labellings` show a smallest such game.
    """
    result: Literal["confirmed", "refuted", "undecided"]
    arcs: list[tuple[int, ...]] | None
    labellings: list[list[int | str]] | None
    _table: Table = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.result == "confirmed"

    def table(self) -> Table:
        return self._table


def opinion(copies: Copies, *arguments: str) -> Crosscheck:
    run = copies.ask_provers("crosscheck", *arguments)
    found = run.answer()
    run.pass_notes_on()
    if "arcs" not in found:
        return Crosscheck(found["result"], None, None, table_of(found["rows"]))
    arcs = [tuple(map(int, arc.split(">"))) for arc in found["arcs"]]
    labellings = [[label if label == "inf" else int(label) for label in labels] for labels in found["labellings"]]
    return Crosscheck(found["result"], arcs, labellings, table_of(found["rows"]))


@working("asking Z3")
def crosscheck(game: Any, certificate: Path | None = None, *, play: Play | None = None,
               kind: Literal["gamma", "outcome", "quotient"] | None = None, timeout: float | None = None,
               smt2: Path | None = None, **scope: Any) -> Crosscheck:
    """Asks Z3 whether nimcert's answers, or that of a certificate, are the ones that the definitions give.

    game:   a finite one, as for `solve`, whose keywords `**scope` stands for
    smt2:   a file, which gets the query for any solver
    """
    given = game_in_scope(game, scope)
    with Copies() as copies:
        claim = [] if certificate is None else [as_argument(certificate)]
        return opinion(copies, graph_file(given, copies, "graph"), *claim,
                       *flags(play=play, kind=kind, timeout=timeout, smt2=smt2))


@working("asking Z3")
def crosscheck_conditions(positions: int, *, weaken: str | None = None, timeout: float | None = None) -> Crosscheck:
    """Asks Z3 whether the conditions A to C admit just one labelling, on every digraph of up to so many positions."""
    with Copies() as copies:
        return opinion(copies, *flags(symbolic=positions, weaken=weaken, timeout=timeout))


@dataclass(frozen=True)
class Failure:
    """Of a theorem or a solver, with the small `game` that shows it. A "vacuous" one has no game."""
    theorem: str
    kind: str
    message: str | None
    game: MarkedOptions | None


@dataclass(frozen=True)
class Campaign(Tabular):
    """True only if something was tested, and nothing failed. Its table says which theorems stayed untested."""
    passed: bool
    failures: list[Failure]
    _table: Table = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.passed

    def table(self) -> Table:
        return self._table


def theorems() -> Table:
    """Those that a campaign tests, with their statements and sources."""
    with Copies() as copies:
        return table_of(copies.ask_provers("campaign", "--list").answer()["rows"])


def failure_of(given: dict[str, Any], copies: Copies) -> Failure:
    if "game" not in given:
        return Failure(given["theorem"], given["kind"], None, None)
    return Failure(given["theorem"], given["kind"], given["message"],
                   write_out(copies.file("failure.game", "<failure>", given["game"])))


@working("testing")
def campaign(only: str | None = None, *, seed: int | None = None, cases: int | None = None,
             minutes: float | None = None, size: int | None = None, families: Iterable[str] = (),
             exhaustive: bool = False, solver: str | None = None, timeout: float | None = None, replay: Any = None,
             jobs: int | None = None, save: Path | None = None, junit: Path | None = None) -> Campaign:
    """Tests the papers' theorems on random games. The keywords are the flags of the command.

    only:    the theorems whose names hold this text, or match this * pattern
    solver:  instead, tests this command of the shell: a game file in, lines NAME<tab>VALUE out
    replay:  runs on this one game, such as that of a Failure
    save:    a folder for the counterexamples; without one, they are only returned
    """
    if isinstance(families, str):
        raise InputError(f"families= takes a list, such as [{families!r}]")
    with Copies() as copies:
        arguments = flags(only=only, seed=seed, cases=cases, minutes=minutes, size=size, exhaustive=exhaustive,
                          solver=solver, timeout=timeout, jobs=jobs, junit=junit,
                          save=copies.path("counterexamples", "<counterexamples>") if save is None else save,
                          replay=None if replay is None else graph_file(game_of(replay), copies, "graph"))
        for family in families:
            arguments += ["--family", family]
        found = copies.ask_provers("campaign", *arguments).answer()
        failures = [failure_of(failure, copies) for failure in found["failures"]]
    summary = [f"FAILED {failure.theorem} ({failure.kind})" for failure in failures]
    return Campaign(found["passed"], failures, table_of(found["rows"], summary))
