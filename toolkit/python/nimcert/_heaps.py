"""Sequences and periods of games on one heap."""
import contextlib
import sys
from typing import Any

from . import _native
from ._checking import Certified
from ._display import MOST_PLOTTED, SHOWN_ROWS, as_html, html_table, image, paragraph
from ._errors import InputError, LimitError
from ._games import Game, game_of, natural
from ._output import Path, write_whole
from ._pictures import picture_of
from ._programs import Copies, flags, with_keywords
from ._progress import working
from ._spelling import Params
from ._tables import Table, Tabular
from ._values import Value


class Sequence(list[Value], Certified, Tabular):
    """The values of the heaps 0, 1, 2, ..., or of the rows of a family, as a list."""

    def __init__(self, game: Game, upto: int | None) -> None:
        self._game = game
        self._sequence = game._subject.sequence(upto or 0)
        values = self._sequence.values(sys.maxsize if upto is None else upto + 1)
        if upto is not None and len(values) != upto + 1:
            raise InputError("a sequence needs a game whose positions are the heaps 0, 1, 2, ...")
        super().__init__(values)
        self._certified = values

    def table(self) -> Table:
        """Of the values as they were computed, each beside its heap or its variable."""
        return self._table_of(self._certified)

    def _table_of(self, values: list[Value]) -> Table:
        if not self._game._has_family:
            return Table(["heap", "value"], enumerate(values))
        names, choices, _ = self._sequence.variables()
        return Table([*names, "value"], ((*choice, value) for choice, value in zip(choices, values)))

    def _repr_html_(self) -> str:
        first = self._table_of(self._certified[:SHOWN_ROWS])
        plot = ""
        if len(self._certified) <= MOST_PLOTTED:
            with contextlib.suppress(InputError, LimitError):
                plot = image(picture_of(self._game, b"picture.png", "sequence", "normal"), "sequence")
        return as_html(html_table(first.columns, first.rows, len(self._certified)), plot)

    def _write_certificate(self, path: Path) -> None:
        if self != self._certified:
            raise InputError("the list has been changed, and the certificate is for what it was")
        subject = self._game._for_files
        is_ours = subject is self._game._subject
        text = self._sequence.certificate() if is_ours else subject.solve("normal").certificate(False)
        write_whole(path, text.encode())


class Period(Certified):
    """The least preperiod and period. Unless `proved`, they are only observed, or None.

    `saltus` is by how much the values grow in each period.
    """

    def __init__(self, game: Game, search: _native.PeriodSearch | _native.RulePeriod) -> None:
        self._game = game
        self._search = search
        if isinstance(search, _native.PeriodSearch):
            self.proved = search.proved is not None
            found = search.proved or search.observed
            pattern = (found.preperiod, found.period, 0) if found else None
        else:
            self.proved = search.is_proved()
            pattern = search.pattern()
        self.preperiod = pattern[0] if pattern else None
        self.period = pattern[1] if pattern else None
        self.saltus = pattern[2] if pattern else None

    def __repr__(self) -> str:
        saltus = f", saltus={self.saltus}" if self.saltus else ""
        return f"Period(preperiod={self.preperiod}, period={self.period}{saltus}, proved={self.proved})"

    def _repr_html_(self) -> str:
        return as_html(*(paragraph(with_keywords(line)) for line in self._search.summary()))

    def _demands(self, copies: Copies) -> list[str]:
        """The checker then says that it counts by the heap, and not by the family's variable."""
        clauses, at = self._game._subject.family()
        return flags(for_=clauses, at=at)

    def _write_certificate(self, path: Path) -> None:
        if not self.proved:
            raise InputError("the period is not proved, so it has no certificate")
        write_whole(path, self._search.certificate().encode())


@working("solving")
def sequence(game: Any, upto: int | None = None, *, limit: int | None = None, params: Params | None = None,
             for_: str | None = None, at: str | None = None) -> Sequence:
    """The values of the heaps up to `upto`, of any game that `solve` takes; or those of a family of one variable."""
    if (upto is None) == (for_ is None):
        raise InputError("give either upto= or for_=")
    last = None if upto is None else natural(upto)
    return Sequence(game_of(game, upto=last, limit=limit, params=params, for_=for_, at=at), last)


@working("searching for a period")
def period(game: Any, *, limit: int | None = None, params: Params | None = None, for_: str | None = None,
           at: str | None = None) -> Period:
    """Of a built-in game or of rules, proved where that is possible. `limit` is the greatest heap.

    Several coordinates need `for_`, as in "n in 0..", and `at`. The preperiod is then the value of the variable from
    which the period holds.
    """
    given = game_of(game, params=params, for_=for_, at=at)
    subject = given._subject
    last = None if limit is None else natural(limit)
    return Period(given, subject.period(last) if subject.has_native_period() else subject.rule_period(last))
