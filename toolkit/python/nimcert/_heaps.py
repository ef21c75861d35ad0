"""Sequences and periods of games on one heap."""
from typing import Any

from ._checking import Certified
from ._errors import InputError
from ._games import Game, Params, game_of, natural
from ._values import Value


class Sequence(list[Value], Certified):
    """The values of the heaps 0, 1, 2, ..., as a list."""

    def __init__(self, game: Game, upto: int) -> None:
        self._game = game
        self._sequence = game._subject.sequence(upto)
        values = self._sequence.values(upto + 1)
        if len(values) != upto + 1:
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
    """The least preperiod and period. Unless `proved`, they are only observed, or None."""

    def __init__(self, game: Game, limit: int | None) -> None:
        self._game = game
        self._search = game._subject.period(limit)
        found = self._search.proved or self._search.observed
        self.proved = self._search.proved is not None
        self.preperiod = found.preperiod if found else None
        self.period = found.period if found else None

    def __repr__(self) -> str:
        return f"Period(preperiod={self.preperiod}, period={self.period}, proved={self.proved})"

    def _certificate(self) -> str:
        return self._search.certificate()


def sequence(game: Any, upto: int, *, limit: int | None = None, params: Params | None = None) -> Sequence:
    """The values of the heaps up to `upto`, of any game that `solve` takes."""
    return Sequence(game_of(game, upto=natural(upto), limit=limit, params=params), natural(upto))


def period(game: str, *, limit: int | None = None) -> Period:
    """Of "octal:CODE", "subtraction:SET", or a built-in game of those forms. `limit` is the greatest heap."""
    return Period(game_of(game), None if limit is None else natural(limit))
