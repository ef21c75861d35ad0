"""One hard position."""
import contextlib
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from . import _native
from ._checking import Certified
from ._display import as_html, html_table, paragraph, preformatted
from ._errors import InputError, LimitError
from ._games import NOT_GIVEN, Game, game_to_search, natural
from ._options import default_play, function_of, require_positions_of
from ._output import Path, is_stream, write_filled
from ._programs import Copies
from ._progress import working
from ._spelling import Params, expression
from ._values import Outcome, Play, Sum, Value

LEAST_MEMORY = 2 ** 16
DEFAULT_MEMORY = 2 ** 31


class Found(Certified):
    """What a search has settled.

    `value` is None outside normal play, and UNKNOWN if only the outcome was asked for. `move` is the position after a
    winning move, or None if there is none. If the time ran out, `complete` is false, and `excluded` has the values
    that are ruled out so far.

    On a board, `taken` is the set of the cells that the move takes; of a NetworkX graph or a file, `taken_nodes` has
    them by the graph's own names. `picture` shows a grid, with X on those cells.
    """
    value: Value | None
    outcome: Outcome
    move: Any
    nodes: int
    excluded: list[int]
    complete: bool
    taken: frozenset[Any] | None
    taken_nodes: frozenset[Any] | None
    picture: str | None

    def __init__(self, native: _native.Search, play: str, position: Callable[[Any], Any], game: Game | None = None,
                 start: str | None = None) -> None:
        (self.value, self.outcome, parts, self.nodes, self.excluded, lines, self.complete, self.taken,
         names) = native.found()
        self.play = play
        self.picture = "\n".join(lines) or None
        self.move = parts
        if isinstance(parts, list):
            self.move = position(parts[0]) if len(parts) == 1 else Sum(*map(position, parts))
        self.taken_nodes = frozenset(names) or nodes_of(game, self.taken)
        self._native = native
        self._searched = game
        self._start = start
        self._one_at_a_time = threading.Lock()

    @property
    def _game(self) -> Game:  # type: ignore[override]
        if self._searched is None:
            raise InputError("the checker cannot call a function; write the game as rules")
        return self._searched

    def _write_certificate(self, path: Path) -> None:
        if not self._game._has_rules:
            raise InputError("the certificate of a search needs rules; nimcert.solve certifies a graph")
        if not self.complete:
            raise LimitError("the time ran out, so there is nothing to certify")
        with self._one_at_a_time:
            write_certificate_of(self._native, path)

    def _demands(self, copies: Copies) -> list[str]:
        return demand_of_start(self._game._subject, self._start)

    def __bool__(self) -> NoReturn:
        raise TypeError("a search is neither true nor false; ask for its .outcome, its .value or .complete")

    def __repr__(self) -> str:
        return f"Found(value={self.value!r}, outcome={self.outcome!r}, move={self.move!r}, nodes={self.nodes})"

    def _repr_html_(self) -> str:
        title, move = ("move", self.move) if self.taken is None else ("the move takes", self.taken_nodes or self.taken)
        state = "" if self.complete else "; the time ran out, and a ? is not known"
        return as_html(paragraph(f"{self.play} play, {self.nodes:,} nodes searched{state}"),
                       html_table(["value", "outcome", title], [(self.value, self.outcome, move)], 1),
                       preformatted(self.picture) if self.picture else "")


def nodes_of(game: Game | None, cells: frozenset[Any] | None) -> frozenset[Any] | None:
    """If the cells of the board are the vertices of its one NetworkX graph."""
    if game is None or game._vertices is None or cells is None:
        return None
    if _native.outline(game._subject)[2] != list(range(len(game._vertices))):
        return None
    return frozenset(game._vertices[cell] for cell in cells)


def demand_of_start(subject: _native.Subject, position: str | None) -> list[str]:
    return ["--start", subject.position_for_checker(position)]


def write_certificate_of(native: _native.Search, path: Path) -> None:
    with tempfile.NamedTemporaryFile(prefix="nimcert-") as spool:
        write_filled(path, lambda draft: native.write_certificate(draft, os.fsencode(spool.name)))


def searcher(memory: int, time: float | None, portable: bool, checkpoint: Path | None,
             owner: str | None = None) -> _native.Search:
    if natural(memory) < LEAST_MEMORY or not (time is None or time > 0):
        raise InputError(f"memory= is at least {LEAST_MEMORY} bytes, and time= is above 0")
    if checkpoint is None:
        return _native.Search(memory, portable, None, None)
    if is_stream(checkpoint):
        raise InputError(f"a checkpoint must be a regular file, and {os.fspath(checkpoint)} is none")
    try:  # now, and not after a day's work
        tempfile.TemporaryFile(dir=os.path.dirname(os.path.realpath(checkpoint))).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(checkpoint)) from None
    return _native.Search(memory, portable, os.fsencode(checkpoint), owner)


@contextlib.contextmanager
def saved_afterwards(native: _native.Search) -> Iterator[None]:
    """Also after Ctrl-C."""
    try:
        yield
    except KeyboardInterrupt:
        native.save()
        raise
    native.save()


@working("searching")
def search(game: Any, start: Any = NOT_GIVEN, *, params: Params | None = None, play: Play | None = None,
           outcome: bool = False, canonical: Callable[[Any], Any] | None = None, time: float | None = None,
           memory: int = DEFAULT_MEMORY, checkpoint: Path | None = None, portable: bool = False) -> Found:
    """Settles one position of a game without cycles, and looks at as few others as it can.

    game:        whatever `solve` takes. A function is called as the search goes, perhaps several times for a position,
                 and its options are tried in the order that it gives them
    outcome:     settles only who wins
    time:        in seconds
    memory:      in bytes. A full table forgets, and the answer still comes
    checkpoint:  keeps what is learnt in this file, also at Ctrl-C, and goes on from it. The shell reads the same file
    portable:    uses no instruction that only newer processors have
    """
    native = searcher(memory, time, portable, checkpoint)
    given = game_to_search(game, params)
    if given is not None:
        if canonical is not None:
            raise InputError("canonical= does not apply to a file or rules")
        if isinstance(start, Sum):
            raise InputError("a search takes one position; search each part of a sum")
        position = None if start is NOT_GIVEN else expression(start) if given._has_rules else str(start)
        with saved_afterwards(native):
            native.of_subject(given._subject, position, given._play(play), outcome, time, "")
        return Found(native, given._play(play), given._position, given, position)

    options = function_of(game)
    if start is NOT_GIVEN:
        raise InputError("say which position, with start=")
    if checkpoint is not None:
        raise InputError("a checkpoint cannot tell one function from another; write the game as rules")
    positions = [canonical(start) if canonical else start]
    require_positions_of(game, positions)

    def position_of(number: Any) -> Any:
        return Sum(*map(position_of, number.parts)) if isinstance(number, Sum) else positions[number]

    chosen = play or default_play(game)
    native.of_function(options, canonical, Sum, positions, {positions[0]: 0}, chosen, outcome, time)
    return Found(native, chosen, position_of)
