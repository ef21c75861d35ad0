"""One hard position."""
import os
import threading
from collections.abc import Callable
from typing import Any, Literal

from . import _native
from ._checking import Certified, Verdict
from ._errors import InputError, LimitError
from ._games import NOT_GIVEN, Game, Params, default_play, function_of, game_of, is_rule_text, natural, opened
from ._spelling import expression
from ._values import Outcome, Sum, Value

LEAST_MEMORY = 2 ** 16


class Found(Certified):
    """What a search has settled.

    `value` is None outside normal play, and UNKNOWN if only the outcome was asked for. `move` is the position after a
    winning move, or None if there is none. If the time ran out, `excluded` has the values that are ruled out so far.
    `picture` shows a grid, with X on the cells that the move takes.
    """
    value: Value | None
    outcome: Outcome
    move: Any
    nodes: int
    excluded: list[int]
    picture: str | None

    def __init__(self, native: _native.Search, game: Game | None, position: Callable[[Any], Any]) -> None:
        self.value, self.outcome, parts, self.nodes, self.excluded, lines, self._is_settled = native.found()
        self.picture = "\n".join(lines) or None
        self.move = parts
        if isinstance(parts, list):
            self.move = position(parts[0]) if len(parts) == 1 else Sum(*map(position, parts))
        self._native = native
        self._searched = game
        self._one_at_a_time = threading.Lock()

    @property
    def _game(self) -> Game:  # type: ignore[override]
        if self._searched is None:
            raise InputError("the checker cannot call a function; write the game as rules")
        return self._searched

    def _certificate(self) -> str:
        if not self._game._has_rules:
            raise InputError("the certificate of a search needs rules; nimcert.solve certifies a graph")
        if not self._is_settled:
            raise LimitError("the time ran out, so there is nothing to certify")
        with self._one_at_a_time:
            return self._native.certificate()

    def verify(self) -> Verdict:
        """Has the checker verify a certificate. Only rules and built-in games have one."""
        return super().verify()

    def __repr__(self) -> str:
        return f"Found(value={self.value!r}, outcome={self.outcome!r}, move={self.move!r}, nodes={self.nodes})"


def game_to_search(game: Any, params: Params | None) -> Game | None:
    """None for a function."""
    if is_rule_text(game):
        return game_of(game, params=params)
    if isinstance(game, (str, os.PathLike)):
        return opened(game, params, for_search=True)
    if params is not None:
        raise InputError("params= does not apply to this game")
    if isinstance(game, Game):
        return game._for_search() if game._for_search else game
    return None


def search(game: Any, start: Any = NOT_GIVEN, *, params: Params | None = None,
           play: Literal["normal", "misere", "mixed"] | None = None, outcome: bool = False,
           canonical: Callable[[Any], Any] | None = None, time: float | None = None, memory: int = 2 ** 31) -> Found:
    """Settles one position of a game without cycles, and looks at as few others as it can.

    The game is whatever `solve` takes. A function is called as the search goes, perhaps several times for a position,
    and its options are tried in the order that it gives them. With `outcome`, only who wins is settled. `time` is in
    seconds, and `memory` in bytes: a full table forgets, and the answer still comes.
    """
    if natural(memory) < LEAST_MEMORY or not (time is None or time > 0):
        raise InputError(f"memory= is at least {LEAST_MEMORY} bytes, and time= is above 0")
    native = _native.Search(memory)
    given = game_to_search(game, params)
    if given is not None:
        if canonical is not None:
            raise InputError("canonical= does not apply to a file or rules")
        if isinstance(start, Sum):
            raise InputError("a search takes one position; search each part of a sum")
        position = None if start is NOT_GIVEN else expression(start) if given._has_rules else str(start)
        native.of_subject(given._subject, position, given._play(play), outcome, time)
        return Found(native, given, given._position)

    options = function_of(game)
    if start is NOT_GIVEN:
        raise InputError("say which position, with start=")
    positions = [canonical(start) if canonical else start]

    def position_of(number: Any) -> Any:
        return Sum(*map(position_of, number.parts)) if isinstance(number, Sum) else positions[number]

    native.of_function(options, canonical, Sum, positions, {positions[0]: 0}, play or default_play(game), outcome, time)
    return Found(native, None, position_of)
