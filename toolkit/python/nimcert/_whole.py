"""A game that is written out as a graph, whose positions native code knows by their places."""
import contextlib
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from . import _native
from ._errors import InputError, Refuted, warn
from ._games import Explored, Game, game_in_scope
from ._options import is_function
from ._networkx import TERMINALS
from ._output import Path

Options = dict[Any, list[Any]]
"""A game as the options of each position, without marks. Every function takes it as a game."""
MarkedOptions = dict[Any, Sequence[Any]]
"""The same, where the options of a marked terminal are an empty tuple that holds the mark."""
GameMap = Mapping[Any, Any] | Callable[[Any], Any] | Path
"""A file has lines SOURCE TARGET."""


class Whole:
    def __init__(self, game: Game, native: _native.WholeGame) -> None:
        self.game = game
        self.native = native
        self.positions = game._positions if isinstance(game, Explored) else native.positions()

    @functools.cached_property
    def _places(self) -> dict[Any, int]:
        return {position: place for place, position in enumerate(self.positions)}

    def place(self, position: Any) -> int:
        """Raises KeyError, as a mapping does."""
        return self._places[self.game._canonical(position)]

    def places(self, positions: Iterable[Any]) -> list[int]:
        """Outside a function, a position may also be given by its name, or by an expression."""
        given = list(positions)
        try:
            return [self.place(position) for position in given]
        except KeyError as error:
            if isinstance(self.game, Explored):
                raise InputError(f"the game has no position {error.args[0]!r}") from None
        return self.native.find([self.game._name_in_files(position) for position in given])

    @property
    def as_graph(self) -> Game:
        """As the checker gets it for a map, and with the names that it has there."""
        return Game(_native.subject_of(self.native), self.game._title)

    def options(self, places: Iterable[int]) -> Options:
        return options_at(self.native, self.positions, places)


def warn_of_marks(*wholes: Whole) -> None:
    if any(any(whole.native.marks()) for whole in wholes):
        warn("marks on terminals play no part here")


def with_marks(game: Options, native: _native.WholeGame, positions: list[Any]) -> MarkedOptions:
    marked: MarkedOptions = dict(game)
    for mark, places in zip("NP", native.marks()):
        marked.update((positions[place], TERMINALS[mark]) for place in places)
    return marked


def options_at(native: _native.WholeGame, positions: list[Any], places: Iterable[int]) -> Options:
    return {positions[place]: [positions[option] for option in native.options(place)] for place in places}


def whole_of(game: Any, scope: Mapping[str, Any], roots: list[Any] | None = None, keep_start: bool = False) -> Whole:
    """A function or rules begin at `roots` if the scope does not say where; with `keep_start`, only if they must."""
    if roots and is_function(game) and not scope.keys() & {"start", "starts", "upto"}:
        scope = {**scope, "starts": roots}
    given = game_in_scope(game, scope)
    subject = given._for_files
    if roots and given._has_rules and not (keep_start and subject.has_start()):
        subject = subject.reaching([given._name_in_files(root) for root in roots])
    return Whole(given, subject.whole())


def images_under(given: Mapping[Any, Any] | Callable[[Any], Any], source: Whole) -> list[Any]:
    if not isinstance(given, Mapping):
        return [given(position) for position in source.positions]
    images = dict(zip(source.places(given), given.values()))
    for place, position in enumerate(source.positions):
        if place not in images:
            raise InputError(f"the map has no image for {position!r}")
    return [images[place] for place in range(len(source.positions))]


def mapped(a: Any, b: Any, maps: list[GameMap], scope: Mapping[str, Any]) -> tuple[Whole, Whole, list[list[int]]]:
    """Both games, and each map as the places of its images. The scope is that of the first game."""
    source = whole_of(a, scope)
    images = [given if isinstance(given, (str, os.PathLike)) else images_under(given, source) for given in maps]
    roots = [image for some in images if isinstance(some, list) for image in some]
    target = whole_of(b, {}, roots, keep_start=True)
    return source, target, [target.places(some) if isinstance(some, list)
                            else source.native.images_in_file(target.native, os.fsencode(some)) for some in images]


@contextlib.contextmanager
def witnesses_in(source: Whole, target: Whole) -> Iterator[None]:
    """Native code gives a witness as places."""
    try:
        yield
    except Refuted as error:
        error.witness = {role: (target if role == "missing" else source).positions[place]
                         for role, place in error.witness.items()}
        raise
