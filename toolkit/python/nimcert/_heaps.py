"""Sequences and periods of games on one heap."""
import collections.abc
from typing import Any

from ._checking import Certified
from ._games import Game, Params, game_of, natural
from ._native import InputError
from ._results import Result
from ._values import Value


class Sequence(list[Value], Certified):
    """The values of the heaps 0, 1, 2, ..., as a list."""

    def __init__(self, game: Game, upto: int) -> None:
        self._game = game
        self._write: collections.abc.Callable[[], str]
        if game._source.heap_game():
            heaps = game._source.sequence(upto)
            self._write = heaps.certificate
            values: list[Value] = list(heaps.values())
        else:
            result = Result(game, "normal")
            if not all(heap in result for heap in range(upto + 1)):
                raise InputError("a sequence needs a game whose positions are the heaps 0, 1, 2, ...")
            self._write = result._certificate
            values = [result[heap].value for heap in range(upto + 1)]
        super().__init__(values)
        self._certified = values

    def _certificate(self) -> str:
        if self != self._certified:
            raise InputError("the list has been changed, and the certificate is for what it was")
        return self._write()

    def _native_game(self) -> str | None:
        return self._game._source.heap_game()


class Period(Certified):
    """The least preperiod and period. Unless `proved`, they are only observed, or None."""

    def __init__(self, game: Game, limit: int | None) -> None:
        self._game = game
        self._search = game._source.period(limit)
        found = self._search.proved() or self._search.observed()
        self.proved = self._search.proved() is not None
        self.preperiod = found[0] if found else None
        self.period = found[1] if found else None

    def __repr__(self) -> str:
        return f"Period(preperiod={self.preperiod}, period={self.period}, proved={self.proved})"

    def _certificate(self) -> str:
        return self._search.certificate()

    def _native_game(self) -> str | None:
        return self._game._source.heap_game()


def sequence(game: Any, upto: int, *, limit: int | None = None, params: Params | None = None) -> Sequence:
    """The values of the heaps up to `upto`, of any game that `solve` takes."""
    return Sequence(game_of(game, upto=natural(upto), limit=limit, params=params), natural(upto))


def period(game: str, *, limit: int | None = None) -> Period:
    """Of "octal:CODE", "subtraction:SET", or a built-in game of those forms. `limit` is the greatest heap."""
    return Period(game_of(game), None if limit is None else natural(limit))
