"""Sequences and periods of games on one heap."""
import sys
from typing import Any

from . import _native
from ._checking import Certified
from ._errors import InputError
from ._games import Game, Params, game_of, natural
from ._values import Value


class Sequence(list[Value], Certified):
    """The values of the heaps 0, 1, 2, ..., or of the rows of a family, as a list."""

    def __init__(self, game: Game, upto: int | None) -> None:
        self._game = game
        self._sequence = game._subject.sequence(upto or 0)
        values = self._sequence.values(sys.maxsize if upto is None else upto + 1)
        if upto is not None and len(values) != upto + 1:
            raise InputError("a sequence needs a game whose positions are the heaps 0, 1, 2, ...")
        super().__init__(values)
        self._certified = values

    def _certificate(self) -> str:
        if self != self._certified:
            raise InputError("the list has been changed, and the certificate is for what it was")
        subject = self._game._for_files
        if subject is self._game._subject:
            return self._sequence.certificate()
        return subject.solve("normal").certificate()


class Period(Certified):
    """The least preperiod and period. Unless `proved`, they are only observed, or None.

    `saltus` is by how much the values grow in each period.
    """

    def __init__(self, game: Game, limit: int | None) -> None:
        self._game = game
        self._search: _native.PeriodSearch | _native.RulePeriod
        if game._subject.has_native_period():
            self._search = game._subject.period(limit)
            self.proved = self._search.proved is not None
            found = self._search.proved or self._search.observed
            pattern = (found.preperiod, found.period, 0) if found else None
        else:
            self._search = game._subject.rule_period(limit)
            self.proved = self._search.is_proved()
            pattern = self._search.pattern()
        self.preperiod = pattern[0] if pattern else None
        self.period = pattern[1] if pattern else None
        self.saltus = pattern[2] if pattern else None

    def __repr__(self) -> str:
        saltus = f", saltus={self.saltus}" if self.saltus else ""
        return f"Period(preperiod={self.preperiod}, period={self.period}{saltus}, proved={self.proved})"

    def _certificate(self) -> str:
        return self._search.certificate()


def sequence(game: Any, upto: int | None = None, *, limit: int | None = None, params: Params | None = None,
             for_: str | None = None, at: str | None = None) -> Sequence:
    """The values of the heaps up to `upto`, of any game that `solve` takes; or those of a family of one variable."""
    if (upto is None) == (for_ is None):
        raise InputError("give either upto= or for_=")
    last = None if upto is None else natural(upto)
    return Sequence(game_of(game, upto=last, limit=limit, params=params, for_=for_, at=at), last)


def period(game: Any, *, limit: int | None = None, params: Params | None = None, for_: str | None = None,
           at: str | None = None) -> Period:
    """Of a built-in game or of rules, proved where that is possible. `limit` is the greatest heap.

    Several coordinates need `for_`, as in "n in 0..", and `at`. The preperiod is then the value of the variable from
    which the period holds.
    """
    return Period(game_of(game, params=params, for_=for_, at=at), None if limit is None else natural(limit))
