"""A search or a period for each game of a family."""
import csv
import os
from collections.abc import ItemsView, Iterator
from typing import Any, Literal

from . import _native
from ._checking import Verdict
from ._display import as_html, html_table, paragraph
from ._errors import InputError, warn, warn_of_choices_without_a_row
from ._games import Game, game_to_search, natural
from ._heaps import period as period_of
from ._journal import journal_at
from ._output import Path
from ._progress import tick, working
from ._search import DEFAULT_MEMORY
from ._spelling import Params, settings
from ._sweep_rows import Periods, RowSolver, Searches, without_checker
from ._tables import Table, format_of
from ._values import UNKNOWN, Play

Lines = Literal["tsv", "csv", "bfile"]


class Verdicts:
    """The verdict on each row, in order, or by its label, such as "n=5". True only if every row is verified.

    It is no dict, since `all` would then look at the labels.
    """

    def __init__(self, verdicts: dict[str, Verdict]) -> None:
        self._verdicts = verdicts

    def __getitem__(self, label: str) -> Verdict:
        return self._verdicts[label]

    def __iter__(self) -> Iterator[Verdict]:
        return iter(self._verdicts.values())

    def items(self) -> ItemsView[str, Verdict]:
        return self._verdicts.items()

    def __len__(self) -> int:
        return len(self._verdicts)

    def __bool__(self) -> bool:
        return len(self) > 0 and all(self)

    def _summary(self) -> str:
        return f"{sum(map(bool, self)):,} of {len(self):,} rows verified"

    def __repr__(self) -> str:
        return f"<nimcert.Verdicts: {self._summary()}>"

    def _repr_html_(self) -> str:
        rows = [(label, verdict.status, "; ".join(verdict.warnings) or None) for label, verdict in self.items()
                if verdict.warnings or not verdict]
        return as_html(paragraph(self._summary(), lead="VERIFIED" if self else "NOT VERIFIED"),
                       html_table(["row", "verdict", "warnings"], rows, len(rows)) if rows else "")


class Sweep(Table):
    """A row for each game. A row that the time did not reach is UNKNOWN, and a period's `status` may be "observed"."""

    def __init__(self, table: Table, solver: RowSolver | None, results: list[str]) -> None:
        super().__init__(table.columns, table.rows, table.summary)
        self._solver = solver
        self._results = results

    @property
    def complete(self) -> bool:
        """Whether every search is settled, or every period proved."""
        has_periods = self._solver is None or self._solver.answer == "period"
        return super().complete and (not has_periods or set(self["status"]) == {"proved"})

    @working("checking")
    def verify(self, *, verified: bool = False) -> Verdicts:
        """Has the checker verify each row. Searches use the files of `certs`; without those they run again."""
        if self._solver is None:
            return Verdicts({row["game"]: verdict_on_heap_game(row, verified) for row in self})
        verdicts = {}
        for row in range(self._solver.family.size()):
            label = self._solver.family.label(row)
            if row < len(self._results):
                verdicts[label] = self._solver.verdict(row, self._results[row], verified)
            else:
                verdicts[label] = without_checker("undecided", "the time ran out before this row was settled")
        return Verdicts(verdicts)


def verdict_on_heap_game(row: dict[str, Any], in_coq: bool) -> Verdict:
    if row["status"] != "proved":
        return without_checker("undecided", "the period is not proved, so it has no certificate")
    found = period_of("builtin:" + row["game"], limit=row["limit"])
    if (found.proved, found.preperiod, found.period) != (True, row["preperiod"], row["period"]):
        return without_checker("rejected", f"this run finds {found}, and the row has another")
    return found.verify(verified=in_coq)


def lines_asked(output: Path | None, format: str | None) -> str:
    chosen = format or ("tsv" if output is None else format_of(output, "tsv"))
    if chosen not in ("tsv", "csv", "bfile"):
        raise InputError(f"output= is written row by row, as tsv, csv or bfile; for {chosen}, use .write of the result")
    return chosen


def sweep_heap_games(name: str, limit: int | None, output: Path | None, format: str) -> Sweep:
    if format == "bfile":
        raise InputError("periods are written as tsv or csv")
    family = _native.HeapFamily(name)
    separator = "," if format == "csv" else "\t"
    style = _native.SweepLines(separator, limit)
    with journal_at(output) as journal:
        titles, *lines = journal.earlier or [style.titles()]
        are_ours = len(lines) <= family.size and all(
            line.startswith(style.start(family.game(number))) for number, line in enumerate(lines))
        if titles != style.titles() or not are_ours:
            raise InputError(f"{output} is not the output of this sweep with this limit=, and is left as it is")
        journal.accept()
        if not journal.earlier:
            journal.add(titles)

        def add(line: str) -> None:
            journal.add(line)
            lines.append(line)

        family.sweep(len(lines), style, add)
    rows = [[UNKNOWN if cell == "?" else int(cell) if cell.isdecimal() else cell for cell in cells]
            for cells in csv.reader(lines, delimiter=separator)]
    return Sweep(Table(titles.split(separator), rows), None, [])


def results_of(solver: RowSolver, output: Path | None, format: str) -> list[str]:
    """Of the first rows: those that the output has, and those that are settled in time."""
    family = solver.family
    style = _native.SweepRows(family, solver.answer, format)
    name = os.fsencode(output or "")
    if solver.folder is not None:
        _native.claim_folder(os.fsencode(solver.folder), solver.identity)
    with journal_at(output) as journal:
        missing_titles, results = style.read(journal.earlier, name)
        if output is not None:
            _native.claim_output(name, solver.identity, bool(results))
        journal.accept()
        if missing_titles is not None:
            journal.add(missing_titles)
        earlier = list(results)
        while len(results) < family.size() and (result := solver.result(len(results))) is not None:
            journal.add(style.line(len(results), result))
            results.append(result)
            tick()
    # These come last, since the checkpoint is that of the first row that is missing.
    for row, result in enumerate(earlier):
        if solver.lacks_certificate(row, result) and (found := solver.result(row)) is not None:
            style.require_same(row, result, found, name)
    return results


def sweep_choices(solver: RowSolver, output: Path | None, format: str, summary: list[str]) -> Sweep:
    family = solver.family
    warn_of_choices_without_a_row(family.choices_without_a_row())
    try:
        results = results_of(solver, output, format)
    except KeyboardInterrupt:
        solver.save()
        raise
    solver.save()
    if len(results) < family.size():
        warn(f"the time is up at {family.label(len(results))}; that row and the later ones are UNKNOWN")
    rows = ([*family.values(row), *solver.cells(results[row] if row < len(results) else None)]
            for row in range(family.size()))
    return Sweep(Table([*family.variables(), *solver.titles], rows, summary), solver, results)


def family_of(game: Any, params: Params | None, for_: str, at: str | None,
              of_periods: bool) -> tuple[Game, _native.SearchFamily]:
    given = game_to_search(game, None)
    if given is None:
        raise InputError("a sweep needs rules; for a function, call nimcert.search in a loop")
    own = [setting for setting in given._subject.settings() if setting.partition("=")[0] not in (params or {})]
    return given, _native.SearchFamily(given._subject, own + settings(params), for_, at, of_periods)


def refuse_keywords(why: str, **keywords: Any) -> None:
    for keyword, given in keywords.items():
        if given is not None and given is not False:
            raise InputError(f"{keyword}= {why}")


@working("sweeping")
def sweep(game: Any, for_: str | None = None, *, at: str | None = None, params: Params | None = None,
          period: bool = False, limit: int | None = None, play: Play | None = None, outcome: bool = False,
          time: float | None = None, memory: int | None = None, checkpoint: Path | None = None,
          portable: bool = False, certs: Path | None = None, output: Path | None = None,
          format: Lines | None = None) -> Sweep:
    """A search for each choice of `for_`, or with `period` a period. The keywords of `search` apply.

    game:    rules. Without `for_`, "subtraction:1..12" for the period of every set within that range, or "octal:0.xx"
             with x for any digit
    for_:    a variable that is named like a parameter sets it, and a string in `params` may use the variables
    at:      the position; by default the variables that set nothing, or else the start
    limit:   for periods, the greatest heap
    time:    for the whole sweep
    certs:   a folder, which gets a certificate for each row
    output:  a file, which gets each row as it comes. A later run goes on after those that it has, here or in the shell
    """
    if not (for_ is None or isinstance(for_, str)):
        raise TypeError('for_= is a string in the rule language, such as "n in 1..9"')
    lines = lines_asked(output, format)
    last = None if limit is None else natural(limit)
    if for_ is None or period:
        refuse_keywords("is for searches, and not for periods", play=play, outcome=outcome, time=time, memory=memory,
                        checkpoint=checkpoint, portable=portable)
    if for_ is None:
        refuse_keywords("goes with for_=", at=at, params=params, certs=certs)
        if not isinstance(game, str) or not game.startswith(("octal:", "subtraction:")):
            raise InputError('say which games, as in for_="n in 1..9", or name a family such as "octal:0.xx"')
        return sweep_heap_games(game, last, output, lines)
    given, family = family_of(game, params, for_, at, period)
    if period:
        return sweep_choices(Periods(family, certs, last), output, lines, [])
    refuse_keywords("is for periods; a search takes time=", limit=limit)
    if checkpoint is not None and output is None:
        raise InputError("with checkpoint=, a sweep needs an output= to go on from")
    if checkpoint is not None and output is not None and os.path.realpath(checkpoint) == os.path.realpath(output):
        raise InputError("checkpoint= and output= are the same file")
    chosen = given._play(play)
    searches = Searches(family, certs, chosen, outcome, time, DEFAULT_MEMORY if memory is None else memory, checkpoint,
                        portable)
    return sweep_choices(searches, output, lines, [] if chosen == "normal" else [f"{chosen} play"])
