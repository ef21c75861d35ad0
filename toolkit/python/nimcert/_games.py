"""The forms in which a game is given, and what its positions are in native code."""
import copy
import functools
import itertools
import operator
import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from . import _native
from ._errors import InputError, warn
from ._networkx import is_networkx, renumbering, vertices_of
from ._options import default_play, function_of, require_positions_of, stranger_among
from ._output import Path
from ._programs import as_argument, flags
from ._progress import working
from ._spelling import Params, expression, frozen, settings
from ._values import Advice, Sum, Unknown

NOT_GIVEN: Any = object()  # None may be a position
DEFAULT_LIMIT = 5_000_000
SCOPE = ("start", "starts", "upto", "limit", "canonical", "params")


class Game:
    """A game that `load` has read. Its positions are strings, or for rules numbers, tuples and frozensets."""

    def __init__(self, subject: _native.Subject, title: str = "game", params: Params | None = None) -> None:
        self._subject = subject
        self._title = title
        self._has_rules = subject.rules() is not None
        self._has_family = False
        # The positions that get a row, if they were listed.
        self._listed: list[Any] | None = None
        self._limit: int | None = None
        # The name and the flags with which a command reads it, if it was loaded.
        self._source: list[str] | None = None
        # A built-in game may be searched in another form, as a board.
        self._for_search: Callable[[], Game] | None = None
        graphs = {name: value for name, value in (params or {}).items() if is_networkx(value)}
        self._vertices = vertices_of(*graphs.values()) if len(graphs) == 1 else None
        # How the game that the checker reads may differ from what was meant.
        self._caveats = [words for name, graph in graphs.items() if (words := renumbering(name, graph))]

    def __repr__(self) -> str:
        return f"<nimcert.Game: {self._title}>"

    def _within(self, start: str | None = None, upto: list[int] | None = None, limit: int | None = None,
                for_: str | None = None, at: str | None = None) -> "Game":
        part = copy.copy(self)
        part._subject = self._subject.within(start, upto, limit, for_, at, [])
        part._has_family = for_ is not None
        return part

    def _with_rows(self, positions: list[Any], limit: int | None) -> "Game":
        part = copy.copy(self)
        part._listed = [self._canonical(position) for position in positions]
        if self._has_rules:
            texts = [expression(position) for position in positions]
            part._listed = self._subject.positions_given(texts)
            part._limit = limit
            part._subject = self._subject.within(None, None, limit, None, None, texts)
        return part

    def _position(self, native: Any) -> Any:
        return native

    def _canonical(self, position: Any) -> Any:
        return frozen(position) if self._has_rules else position

    def _for_native_code(self, position: Any) -> Any:
        return self._name_in_files(position)

    def _name_in_files(self, position: Any) -> str:
        if not self._has_rules:
            return str(position)
        if isinstance(position, Sum):
            return "+".join(map(self._name_in_files, position.parts)) or "()"
        return self._subject.spelling(expression(position))

    @property
    def _for_files(self) -> _native.Subject:
        return self._subject

    def _play(self, play: str | None) -> str:
        return play or ("mixed" if self._subject.has_marks() else "normal")

    def _option(self, parts: list[Any] | Unknown | None) -> Any:
        if not isinstance(parts, list):
            return parts
        return self._position(parts[0]) if len(parts) == 1 else Sum(*map(self._position, parts))

    def _advice(self, plain: "_native.PlainAdvice") -> Advice:
        value, outcome, move = plain
        if isinstance(move, tuple):
            return Advice(value, outcome, (self._position(move[0]), self._option(move[1])))
        return Advice(value, outcome, move)


class Explored(Game):
    """The positions that a function reaches. Native code knows them by their numbers."""

    def __init__(self, options: Callable[[Any], Iterable[Any]], starts: Iterable[Any], limit: int | None,
                 canonical: Callable[[Any], Any] | None, play: str = "normal") -> None:
        self._default_play = play
        self._positions: list[Any] = []
        self._numbers: dict[Any, int] = {}
        self._to_canonical = canonical
        most = DEFAULT_LIMIT if limit is None else natural(limit)
        super().__init__(_native.Subject.explore(options, starts, most, canonical, Sum, self._positions, self._numbers))
        if not self._positions:
            raise InputError("the game has no positions")
        if canonical is not None:
            self._caveats.append("canonical= is trusted: the checker saw only the positions that it returned")

    def _play(self, play: str | None) -> str:
        return play or self._default_play

    def _position(self, native: Any) -> Any:
        return Sum(*map(self._position, native.parts)) if isinstance(native, Sum) else self._positions[native]

    def _canonical(self, position: Any) -> Any:
        if isinstance(position, Sum):
            return Sum(*map(self._canonical, position.parts))
        return self._to_canonical(position) if self._to_canonical else position

    def _for_native_code(self, position: Any) -> Any:
        return self._numbers[self._canonical(position)]

    def _name_in_files(self, position: Any) -> str:
        return self._file_names[self._numbers[self._canonical(position)]]

    @functools.cached_property
    def _file_names(self) -> list[str]:
        """Each position's str, made fit for a line of a file, and with a suffix if it is taken."""
        names: dict[str, None] = {}
        for number, position in enumerate(self._positions):
            name = re.sub(r"[\0\r\n\ud800-\udfff]", lambda match: ascii(match[0])[1:-1], str(position))[:10_000]
            while name in names:
                name += f"~{number}"
            names[name] = None
        return list(names)

    @functools.cached_property
    def _for_files(self) -> _native.Subject:
        return self._subject.renamed(self._file_names)


def natural(number: int) -> int:
    if not 0 <= operator.index(number) < 2 ** 63:
        raise InputError(f"{number} is not a natural number below 2^63")
    return operator.index(number)


def within(keyword: str, number: int, least: int, most: int) -> int:
    if not least <= operator.index(number) <= most:
        raise InputError(f"{keyword}= takes a whole number from {least:,} to {most:,}, not {number}")
    return operator.index(number)


def coordinates(position: Any) -> list[int] | None:
    if position is NOT_GIVEN or position is None:
        return None
    return [natural(number) for number in (position if isinstance(position, Iterable) else [position])]


def coordinates_of(positions: Iterable[Any]) -> list[tuple[int, ...]]:
    places = [position if isinstance(position, tuple) else (position,) for position in positions]
    try:
        if len(set(map(len, places))) == 1 and min(map(operator.index, itertools.chain(*places)), default=-1) >= 0:
            return places
    except TypeError:
        pass
    raise InputError("this needs positions that are naturals, or tuples of equally many naturals")


def listed(positions: Iterable[Any]) -> list[Any]:
    if isinstance(positions, (str, bytes)) or not isinstance(positions, Iterable):
        raise TypeError(f"expected a list of positions, such as [{positions!r}]")
    return list(positions)


def noted(subject_and_notes: tuple[_native.Subject, list[str]]) -> _native.Subject:
    subject, notes = subject_and_notes
    for note in notes:
        warn(note)
    return subject


@working("reading")
def load(game: Path, *, format: str | None = None, params: Params | None = None,
         first_line: Literal["ask", "arc", "header"] = "ask", undirected: Literal["ask", "both", "forward"] = "ask",
         graph: int | None = None, comments: Literal["ask", "skip", "none"] = "ask",
         names: Literal["id", "name", "label"] | None = None) -> Game:
    """Reads a file, a built-in game or rule text. The keywords are the flags of the shell; `format` is --from."""
    if is_rule_text(game):
        return Game(noted(_native.Subject.of_rules(os.fspath(game), settings(params))), "rules", params)
    reading = functools.partial(opened, game, params, format, first_line, undirected, graph, comments, names)
    loaded = reading()
    if _native.Subject.is_built_in(os.fsencode(game)):
        loaded._for_search = functools.partial(reading, for_search=True)
    answers = {"first_line": first_line, "undirected": undirected, "comments": comments}
    loaded._source = [as_argument(game), *flags(from_=format, graph=graph, names=names),
                      *flags(**{question: answer for question, answer in answers.items() if answer != "ask"})]
    return loaded


def opened(game: Path, params: Params | None, format: str | None = None, first_line: str = "ask",
           undirected: str = "ask", graph: int | None = None, comments: str = "ask", names: str | None = None,
           for_search: bool = False) -> Game:
    name = os.fsencode(game)
    subject = noted(_native.Subject.open(name, format, first_line, undirected, graph, settings(params), for_search,
                                         comments, names))
    return Game(subject, os.path.basename(name).decode(errors="replace"), params)


def is_rule_text(game: Any) -> bool:
    if not isinstance(game, str):
        return False
    return bool(re.search(r"^\s*(position|board)\s", game, re.M)) or ("\n" in game and not os.path.exists(game))


def is_name(game: Any) -> bool:
    """Of a file or of a built-in game."""
    return isinstance(game, (str, os.PathLike)) and not is_rule_text(game)


def game_to_search(game: Any, params: Params | None) -> Game | None:
    """A built-in game may come as a board. None for a function, a dict or a NetworkX digraph."""
    if is_rule_text(game):
        return load(game, params=params)
    if is_name(game):
        return opened(game, params, for_search=True)
    if params is not None:
        raise InputError("params= does not apply to this game")
    if isinstance(game, Game):
        return game._for_search() if game._for_search else game
    return None


def game_of(game: Any, start: Any = NOT_GIVEN, starts: Iterable[Any] | None = None, upto: Any = None,
            limit: int | None = None, canonical: Callable[[Any], Any] | None = None,
            params: Params | None = None, for_: str | None = None, at: str | None = None) -> Game:
    """Whatever `solve` takes."""
    def refuse(what: str, **keywords: Any) -> None:
        for keyword, given in keywords.items():
            if given is not None:
                raise InputError(f"{keyword}= does not apply to {what}")

    if isinstance(game, (str, os.PathLike)):
        game = load(game, params=params)
    else:
        refuse("this game", params=params)
    if for_ is None:
        refuse("a question without for_=", at=at)
    if not (isinstance(game, Game) and game._has_rules):
        refuse("a game without rules", for_=for_)
    if isinstance(game, Game):
        refuse("a file or rules", starts=starts, canonical=canonical)
        if not game._has_rules:
            refuse("a graph file", upto=upto, limit=limit)
            if start is NOT_GIVEN or start is None:
                return game
        most = None if limit is None else natural(limit)
        origin = None if start is NOT_GIVEN or start is None else game._name_in_files(start)
        return game._within(origin, coordinates(upto), most, for_, at)

    if (start is not NOT_GIVEN) + (starts is not None) + (upto is not None) > 1:
        raise InputError("start=, starts= and upto= exclude each other")
    if isinstance(starts, (str, bytes, bytearray)):
        raise TypeError(f"starts= takes a list of positions; for one, pass start={starts!r}")
    if start is not NOT_GIVEN:
        starts = [start]
    if upto is not None:
        starts = box(upto)
    options = function_of(game)
    if starts is None and (is_networkx(game) or isinstance(game, Mapping)):
        starts = game
    if starts is None:
        raise InputError("say where to begin, with start=, starts= or upto=")
    explored = Explored(options, starts, limit, canonical, default_play(game))
    if canonical is None and isinstance(game, dict) and (words := stranger_among(explored._positions, game)):
        explored._caveats.append(f"{words}, so that counts as a terminal")
        warn(explored._caveats[-1])
    return explored


def game_in_scope(game: Any, scope: Mapping[str, Any], for_: str | None = None, at: str | None = None) -> Game:
    """For a function that takes the keywords of `solve` as `**scope`."""
    for keyword in scope:
        if keyword not in SCOPE:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
    return game_of(game, **scope, for_=for_, at=at)


def game_with_rows(game: Any, positions: Iterable[Any], limit: int | None, canonical: Callable[[Any], Any] | None,
                   params: Params | None) -> Game:
    rows = listed(positions)
    if not rows:
        raise InputError("the list of positions is empty")
    if isinstance(game, (str, os.PathLike, Game)):
        given = game_of(game, limit=limit, canonical=canonical, params=params)
        return given._with_rows(rows, limit)
    require_positions_of(game, rows)
    return game_of(game, starts=rows, limit=limit, canonical=canonical, params=params)._with_rows(rows, None)


def box(corner: Any) -> Iterable[Any]:
    sides = [range(side + 1) for side in coordinates(corner) or ()]
    if isinstance(corner, Iterable):
        yield from itertools.product(*sides)
    else:
        yield from sides[0]
