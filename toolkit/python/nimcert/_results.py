"""Solving a game, and its result."""
import functools
import itertools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._checking import Certified
from ._display import MOST_PLOTTED, SHOWN_ROWS, as_html, html_table, image, paragraph
from ._errors import InputError, LimitError, warn, warn_of_choices_without_a_row
from ._games import DEFAULT_LIMIT, NOT_GIVEN, Explored, Game, coordinates_of, game_of, game_with_rows
from ._output import Path, write_whole
from ._pictures import Kind, Picture, picture_of
from ._progress import working
from ._quotients import Quotient
from ._spelling import Params, expression
from ._tables import Table, Tabular
from ._values import UNKNOWN, Advice, Outcome, Play, Unknown, Value

if TYPE_CHECKING:
    import numpy.typing

COLUMNS = ("outcome", "value", "move", "remoteness", "counter", "rank", "birthday", "class")
LONGEST_FAMILY = 65_535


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

    @property
    def counter(self) -> int | Unknown | None:
        """The measure of progress that a certificate needs where there are cycles."""
        return self._result._table.counter(self._row)

    @property
    def rank(self) -> int | Unknown | None:
        """The round in which Smith's iteration finds the value; None for an infinite one."""
        return self._result._table.rank(self._row)

    @property
    def birthday(self) -> int | Unknown | None:
        """The length of the longest play. A game with a cycle raises InputError."""
        return self._result._table.birthday(self._row)

    @property
    def class_(self) -> int | Unknown | None:
        """The number of its class in the minimum quotient."""
        return self._result._table.congruence_class(self._row)

    def _cells(self, columns: Iterable[str]) -> list[Any]:
        return [getattr(self, "class_" if column == "class" else column) for column in columns]

    def __eq__(self, other: object) -> bool:
        """A row equals only itself, so it can be a key. Whoever compares it with anything else means its answers."""
        if other is self:
            return True
        if isinstance(other, (Row, int, str)):
            warn("a row holds several answers, and equals only itself; compare its .value or its .outcome")
        return NotImplemented

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return f"Row({', '.join(f'{name}={getattr(self, name)!r}' for name in self._result._columns)})"


class Result(Mapping[Any, Row], Certified, Tabular):
    """A Row for each position."""

    def __init__(self, game: Game, play: str) -> None:
        self._game = game
        self.play = play
        self._table = game._subject.solve(play)
        self._columns = ["outcome", "value", "move"] if play == "normal" else ["outcome", "move"]
        self.complete = self._table.complete()
        """Whether every value, or outside normal play every outcome, is known."""
        if game._listed is not None:
            self.complete = all(answer is not UNKNOWN for answer in self._answers(self._table, self._rows.values()))

    def _answers(self, table: _native.Table, rows: Iterable[int]) -> list[Value | Outcome]:
        return [table.value(row) if self.play == "normal" else table.outcome(row) for row in rows]

    def _rows_in(self, table: _native.Table) -> dict[Any, int]:
        rows = dict(zip(map(self._game._position, table.positions()), itertools.count()))
        try:
            return rows if self._game._listed is None else {position: rows[position] for position in self._game._listed}
        except KeyError as error:
            raise InputError(f"the game has no position {error.args[0]!r}") from None

    @functools.cached_property
    def _rows(self) -> dict[Any, int]:
        return self._rows_in(self._table)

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
        if not self._game._has_family:
            raise InputError("only a result with for_= has choices")
        names, values, _ = self._table.variables()
        return [(dict(zip(names, row)), position) for row, position in zip(values, self._table.positions())]

    def _heads(self) -> tuple[list[str], Iterator[tuple[tuple[Any, ...], int]]]:
        """The titles of the columns that say which row it is; and for each row those cells, and its number."""
        if self._game._has_family:
            names, values, are_the_coordinates = self._table.variables()
            if are_the_coordinates:
                return names, zip(values, itertools.count())
            cells = ((*choice, position) for choice, position in zip(values, self._table.positions()))
            return [*names, "position"], zip(cells, itertools.count())
        names = self._table.coordinates()
        if len(names) > 1 and all(isinstance(position, tuple) for position in self):
            return names, iter(self._rows.items())
        return ["position"], (((position,), row) for position, row in self._rows.items())

    def _summary(self) -> str:
        return f"{self.play} play" + ("" if self.complete else "; a ? is an answer that is not known")

    @working("making the table")
    def table(self, *columns: str) -> Table:
        """The position, or its coordinates or variables; and then these columns, by default outcome, value and move.

        The others are remoteness, counter, rank, birthday and class.
        """
        for column in columns:
            if column not in COLUMNS:
                raise InputError(f"there is no column {column!r}; the columns are {', '.join(COLUMNS)}")
        chosen = columns or self._columns
        titles, heads = self._heads()
        return Table([*titles, *chosen], ((*head, *Row(self, row)._cells(chosen)) for head, row in heads),
                     [self._summary()])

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
        places = numpy.array(coordinates_of(self))
        cells = numpy.array(self._table.finite_values() if of == "value" else self._table.outcome_letters())
        cells = cells[list(self._rows.values())]
        blank = -1 if of == "value" else "?"
        array = numpy.full(places.max(axis=0) + 1, blank, dtype=cells.dtype)
        array[tuple(places.T)] = cells
        masked: Callable[..., numpy.typing.NDArray[Any]] = numpy.ma.MaskedArray
        return masked(array, array == blank) if (array == blank).any() else array

    @working("finding the quotient")
    def quotient(self) -> Quotient:
        return Quotient(self._game)

    @working("drawing")
    def draw(self, path: Path | None = None, kind: Kind = "graph", *, classes: bool = False, near: Any = NOT_GIVEN,
             radius: int = 2, title: str | None = None) -> Picture:
        """With a path, the picture is also written. The keywords other than `title` are for a graph."""
        return Picture(lambda name: self._picture(name, kind, classes, near, radius, title), path)

    def _picture(self, path: bytes, kind: Kind, classes: bool = False, near: Any = NOT_GIVEN,
                 radius: int = 2, title: str | None = None) -> bytes:
        if kind in ("graph", "lattice") or isinstance(self._game, Explored):
            return picture_of(self._game, path, kind, self.play, classes, near, radius, title)
        return self._table.draw(path, kind, self._game._title, title)

    def _repr_html_(self) -> str:
        titles, heads = self._heads()
        rows = [(*head, *Row(self, row)._cells(self._columns)) for head, row in itertools.islice(heads, SHOWN_ROWS)]
        count = len(self.choices() if self._game._has_family else self)
        return as_html(paragraph(self._summary()), html_table([*titles, *self._columns], rows, count), self._image())

    def _image(self) -> str:
        """The first kind of picture that suits the game, if any does. A few rows may lead to a large graph."""
        positions, _, _, unexplored = self._table.shape()
        kinds: list[Kind] = ["graph"] if positions <= SHOWN_ROWS and unexplored == 0 else []
        if len(self) <= MOST_PLOTTED and self._game._listed is None:
            kinds += ["values", "sequence"] if self.play == "normal" else ["outcomes"]
        for kind in kinds:
            try:
                return image(self._picture(b"picture.png", kind), kind)
            except (InputError, LimitError):
                continue
        return ""

    @working("making the certificate")
    def write_certificate(self, path: Path, *, kind: Literal["outcome"] | None = None) -> None:
        """Of the values in normal play. In other play, or with that `kind`, of the outcomes and the remoteness."""
        if kind not in (None, "outcome"):
            raise InputError('kind= is "outcome", or is left out')
        write_whole(path, self._table_to_certify().certificate(kind is not None).encode())

    def _write_certificate(self, path: Path) -> None:
        self.write_certificate(path)

    def _table_to_certify(self) -> _native.Table:
        game = self._game
        if game._listed is None or not game._has_rules:
            return self._table if game._for_files is game._subject else game._for_files.solve(self.play)
        # A certificate states its scope, and can state a list only as a family.
        names = ", ".join(f"x{number}_" for number, _ in enumerate(self._table.coordinates()))
        clauses = f"{f'({names})' if ',' in names else names} in {expression(list(self))}"
        if len(clauses) > LONGEST_FAMILY:
            raise LimitError(f"a certificate has room for a list of positions of {LONGEST_FAMILY:,} characters; name "
                             "them with for_= or upto= instead")
        table = game._within(limit=game._limit, for_=clauses)._subject.solve(self.play)
        if self._answers(table, self._rows_in(table).values()) != self._answers(self._table, self._rows.values()):
            raise LimitError("the certificate would not settle the same rows as this result; pass a greater limit=")
        return table


@working("solving")
def solve(game: Any, start: Any = NOT_GIVEN, *, starts: Iterable[Any] | None = None, upto: Any = None,
          play: Play | None = None, limit: int | None = None, canonical: Callable[[Any], Any] | None = None,
          params: Params | None = None, for_: str | None = None, at: str | None = None,
          positions: Iterable[Any] | None = None) -> Result:
    """Solves every position that can be reached.

    game:       a function from a hashable position to its options, which may be Sums; a dict of options; a
                NetworkX digraph; rule text; a built-in name; a path; or what `load` returned
    start:      where play begins; `starts` gives several, and `upto` the box from the origin to a corner
    positions:  instead, a row for each of these alone, in their order. For rules and files, `starts` means the same
    limit:      how many further positions to explore, nearest first; what they do not settle is UNKNOWN
    canonical:  maps equivalent positions, such as mirror images, to one of them. It is trusted
    params:     replaces parameters of rules, as in {"S": [2, 5, 7]}; a string is an expression, as in
                {"G": "grid(3, 7)"}, and a graph is a NetworkX graph or a pathlib.Path
    for_, at:   for rules, one row for each choice, as in for_="a in 0..9, b in 0..9", at="(a, b, 1)"
    """
    if positions is None and isinstance(game, (str, os.PathLike, Game)):
        positions, starts = starts, None
    if positions is None:
        given = game_of(game, start, starts, upto, limit, canonical, params, for_, at)
    elif start is NOT_GIVEN and all(other is None for other in (starts, upto, for_, at)):
        given = game_with_rows(game, positions, limit, canonical, params)
    else:
        raise InputError("a list of positions takes the place of start=, upto= and for_=")
    result = Result(given, given._play(play))
    if not result.complete and limit is None:
        default = f" (now {DEFAULT_LIMIT:,})" if isinstance(given, Explored) else ""
        warn(f"some answers are UNKNOWN; a greater limit={default} may settle more")
    warn_of_choices_without_a_row(result._table.choices_without_a_row())
    return result
