"""Solving a game, and its result."""
import base64
import functools
import html
import itertools
import operator
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal

from ._checking import Certified
from ._errors import InputError, LimitError
from ._games import DEFAULT_LIMIT, NOT_GIVEN, Explored, Game, Params, Path, coordinates, game_of
from ._output import write_whole
from ._values import Advice, Outcome, Unknown, Value

if TYPE_CHECKING:
    import numpy.typing

Play = Literal["normal", "misere", "mixed"]
Picture = Literal["graph", "values", "outcomes", "sequence"]


class Row:
    """What is known of one position. Each answer may be UNKNOWN."""

    def __init__(self, result: "Result", row: int) -> None:
        self._result = result
        self._row = row

    @property
    def outcome(self) -> Outcome:
        """N if the player to move wins, P if the other does, and D for a draw."""
        return self._result._table.outcome(self._row)

    @property
    def value(self) -> Value:
        """The size of the equivalent Nim heap, or Infinite. It exists in normal play only."""
        return self._result._table.value(self._row)

    @property
    def move(self) -> Any:
        """An option that wins, or holds the draw; None if there is none."""
        return self._result._game._option(self._result._table.move(self._row))

    @property
    def remoteness(self) -> int | Unknown | None:
        """The moves left when the winner hurries and the loser delays; None for a draw."""
        return self._result._table.remoteness(self._row)

    def __repr__(self) -> str:
        return f"Row({', '.join(f'{name}={getattr(self, name)!r}' for name in self._result._columns)})"


class Result(Mapping[Any, Row], Certified):
    """A Row for each position."""

    def __init__(self, game: Game, play: str) -> None:
        self._game = game
        self.play = play
        self._table = game._subject.solve(play)
        self._columns = ["outcome", "value", "move"] if play == "normal" else ["outcome", "move"]
        self.complete = self._table.complete()
        """Whether every value, or outside normal play every outcome, is known."""

    @functools.cached_property
    def _rows(self) -> dict[Any, int]:
        return dict(zip(map(self._game._position, self._table.positions()), itertools.count()))

    def __getitem__(self, position: Any) -> Row:
        return Row(self, self._rows[self._game._canonical(position)])

    def __iter__(self) -> Iterator[Any]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<nimcert.Result: {len(self):,} positions, {self.play} play{'' if self.complete else ', partial'}>"

    def choices(self) -> list[tuple[dict[str, Any], Any]]:
        """For a result with `for_=`: at each choice, in order, the values of the variables and the position."""
        if self._game._family is None:
            raise InputError("only a result with for_= has choices")
        names, values = self._table.variables()
        return [(dict(zip(names, row)), position) for row, position in zip(values, self._table.positions())]

    def advise(self, *tokens: Any) -> Advice:
        """For one token on each of these positions. In misère play, use `monoid` for more than one."""
        return self._game._advice(self._table.advise([self[token]._row for token in tokens]))

    def array(self, of: Literal["value", "outcome"] = "value") -> "numpy.typing.NDArray[Any]":
        """Indexed by the positions, which must be naturals or tuples of them.

        It is a masked array if some cell is no position, is unknown, or has an infinite value.
        """
        import numpy
        if of not in ("value", "outcome"):
            raise InputError("of is one of value, outcome")
        places = numpy.array(self._coordinates())
        cells = numpy.array(self._table.finite_values() if of == "value" else self._table.outcome_letters())
        blank = -1 if of == "value" else "?"
        array = numpy.full(places.max(axis=0) + 1, blank, dtype=cells.dtype)
        array[tuple(places.T)] = cells
        masked: Callable[..., numpy.typing.NDArray[Any]] = numpy.ma.MaskedArray
        return masked(array, array == blank) if (array == blank).any() else array

    def _coordinates(self) -> list[tuple[int, ...]]:
        places = [position if isinstance(position, tuple) else (position,) for position in self]
        try:
            if len(set(map(len, places))) == 1 and min(map(operator.index, itertools.chain(*places)), default=-1) >= 0:
                return places
        except TypeError:
            pass
        raise InputError("this needs positions that are naturals, or tuples of equally many naturals")

    def quotient(self) -> "Quotient":
        return Quotient(self._game)

    def draw(self, path: Path, kind: Picture = "graph", *, classes: bool = False, near: Any = NOT_GIVEN,
             radius: int = 2, title: str | None = None) -> None:
        """Writes a picture: .svg, .png, .pdf or .dot. The keywords other than `title` are for a graph."""
        write_whole(path, self._picture(os.fsencode(path), kind, classes, near, radius, title))

    def _picture(self, path: bytes, kind: Picture, classes: bool = False, near: Any = NOT_GIVEN,
                 radius: int = 2, title: str | None = None) -> bytes:
        game = self._game
        if kind == "graph":
            centre = None if near is NOT_GIVEN else game._name_in_files(near)
            return game._for_files.draw_graph(path, self.play, classes, centre, radius, title)
        table = self._table
        if isinstance(game, Explored):
            names = [",".join(map(str, coordinates(place) or ())) for place in self._coordinates()]
            table = game._subject.renamed(names).solve(self.play)
        return table.draw(path, kind, game._title, title)

    def _repr_html_(self) -> str:
        shown = 30
        lines = [[position, *(getattr(row, name) for name in self._columns)]
                 for position, row in itertools.islice(self.items(), shown)]
        cells = "".join("<tr>" + "".join(f"<td>{html.escape('-' if cell is None else str(cell))}</td>" for cell in line)
                        + "</tr>" for line in lines)
        titles = "".join(f"<th>{name}</th>" for name in ["position", *self._columns])
        rest = f"<p>and {len(self) - shown:,} more</p>" if len(self) > shown else ""
        return (f'<div class="tex2jax_ignore mathjax_ignore"><table><tr>{titles}</tr>{cells}</table>{rest}'
                f"{self._image(len(self) <= shown)}</div>")

    def _image(self, small: bool) -> str:
        """The first kind of picture that suits the game, if any does."""
        kinds: list[Picture] = ["graph"] if small else []
        if len(self) <= 10_000:
            kinds += ["values", "sequence"] if self.play == "normal" else ["outcomes"]
        for kind in kinds:
            try:
                data = base64.b64encode(self._picture(b"picture.png", kind)).decode()
            except (InputError, LimitError):
                continue
            return f'<img alt="{kind}" style="max-height: 32em" src="data:image/png;base64,{data}">'
        return ""

    def _certificate(self) -> str:
        subject = self._game._for_files
        return (self._table if subject is self._game._subject else subject.solve(self.play)).certificate()


class Quotient(Mapping[Any, Any], Certified):
    """The minimum quotient. It maps each position to the first of its class."""

    def __init__(self, game: Game) -> None:
        self._game = game
        found = game._subject.quotient()
        classes = [(game._position(position), number) for position, number in found.classes()]
        first: dict[int, Any] = {}
        self._first = {position: first.setdefault(number, position) for position, number in classes}
        self.options = {position: [first[option] for option in found.options(number)]
                        for number, position in first.items()}
        """The quotient as a game, without marks."""

    def __getitem__(self, position: Any) -> Any:
        return self._first[self._game._canonical(position)]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._first)

    def __len__(self) -> int:
        return len(self._first)

    def _certificate(self) -> str:
        return self._game._for_files.quotient().certificate()


def solve(game: Any, start: Any = NOT_GIVEN, *, starts: Iterable[Any] | None = None, upto: Any = None,
          play: Play | None = None, limit: int | None = None, canonical: Callable[[Any], Any] | None = None,
          params: Params | None = None, for_: str | None = None, at: str | None = None) -> Result:
    """Solves every position that can be reached.

    game:       a function from a hashable position to its options, which may be Sums; a dict of options; a
                NetworkX digraph; rule text; a built-in name; a path; or what `load` returned
    start:      where play begins; `starts` gives several, and `upto` the box from the origin to a corner
    limit:      how many further positions to explore, nearest first; what they do not settle is UNKNOWN
    canonical:  maps equivalent positions, such as mirror images, to one of them. It is trusted
    params:     replaces parameters of rules, as in {"S": [2, 5, 7]}; a string is an expression, as in
                {"G": "grid(3, 7)"}, and a pathlib.Path the file of a graph
    for_, at:   for rules, one row for each choice, as in for_="a in 0..9, b in 0..9", at="(a, b, 1)"
    """
    given = game_of(game, start, starts, upto, limit, canonical, params, for_, at)
    result = Result(given, given._play(play))
    if not result.complete and limit is None:
        default = f" (now {DEFAULT_LIMIT:,})" if isinstance(given, Explored) else ""
        warnings.warn(f"some answers are UNKNOWN; a greater limit={default} may settle more", stacklevel=2)
    return result
