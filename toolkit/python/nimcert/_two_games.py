"""Maps between two games, their comparison, and their sums and products.

A game is given as for `solve`, and `**scope` stands for the keywords of the first. The second must say where it
begins by itself, as a dict, a file and "nim:3" do; `write_out` makes a dict of any other.
"""
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native
from ._checking import Certified
from ._errors import InputError
from ._games import NOT_GIVEN, Game, natural
from ._output import Path, write_whole
from ._programs import Copies
from ._progress import working
from ._tables import Table, Tabular
from ._values import Unknown
from ._whole import GameMap, MarkedOptions, Whole, mapped, options_at, warn_of_marks, whole_of, with_marks

DEFAULT_STEPS = 20_000_000


class Map(Mapping[Any, Any], Certified, Tabular):
    """The image of each position. True only if it is option preserving.

    If it is not, `defect` has a "position", and either an "extra" option of that or a "missing" option of its image.
    """

    def __init__(self, source: Whole, target: Whole, found: _native.Mapped, images: list[int]) -> None:
        self._source = source
        self._target = target
        self._found = found
        self._images = images
        self.injective, self.surjective, self.source_preserving, defect = found.properties()
        self.option_preserving = not defect
        self.defect = {role: (target if role == "missing" else source).positions[place]
                       for role, place in defect.items()} or None

    def __getitem__(self, position: Any) -> Any:
        return self._target.positions[self._images[self._source.place(position)]]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._source.positions)

    def __len__(self) -> int:
        return len(self._images)

    def __bool__(self) -> bool:
        return self.option_preserving

    def __repr__(self) -> str:
        return f"<nimcert.Map: {'; '.join(self._found.summary()[:2])}>"

    def table(self) -> Table:
        return Table(["source", "target"], self.items(), self._found.summary())

    @property
    def _game(self) -> Game:  # type: ignore[override]
        return self._source.as_graph

    def _write_certificate(self, path: Path) -> None:
        if not self:
            raise InputError("only an option-preserving map has a certificate")
        write_whole(path, self._found.certificate().encode())

    def _target_text(self) -> str:
        return self._target.as_graph._subject.graph_text(b"", "game")

    def write_target(self, path: Path) -> None:
        """The second game, as the .game file that goes with the certificate."""
        write_whole(path, self._target_text().encode())

    def _demands(self, copies: Copies) -> list[str]:
        return ["--target", str(copies.file("target.game", "<target>", self._target_text()))]


@working("mapping")
def check_map(a: Any, b: Any, f: GameMap, **scope: Any) -> Map:
    """Says whether a dict, a function or a file is an option-preserving map. `b` may begin at the images."""
    source, target, (images,) = mapped(a, b, [f], scope)
    warn_of_marks(source, target)
    return Map(source, target, _native.map(source.native, target.native, images, 0), images)


@working("mapping")
def find_map(a: Any, b: Any, *, steps: int = DEFAULT_STEPS, **scope: Any) -> Map | None:
    """An option-preserving map, or None if there is none. A search of more steps raises LimitError."""
    source = whole_of(a, scope)
    target = whole_of(b, {})
    warn_of_marks(source, target)
    found = _native.map(source.native, target.native, None, natural(steps))
    images = found.images()
    return None if images is None else Map(source, target, found, images)


@dataclass(frozen=True)
class Comparison(Tabular):
    """Each sameness is True, False or UNKNOWN, or None if it does not apply. Its table says why.

    `witnesses` has a map of positions for each sameness that one shows.
    """
    isomorphic: bool | Unknown | None
    emulationally_equivalent: bool | Unknown | None
    equal_in_sums: bool | Unknown | None
    witnesses: dict[str, dict[Any, Any]] = field(repr=False)
    _table: Table = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        raise ValueError("games are the same in three senses; ask for one, such as .isomorphic")

    def table(self) -> Table:
        return self._table


def with_start(game: Any, scope: Mapping[str, Any], start: Any) -> tuple[Whole, int | None]:
    if start is NOT_GIVEN:
        return whole_of(game, scope), None
    whole = whole_of(game, scope, [start], keep_start=True)
    return whole, whole.places([start])[0]


@working("comparing")
def compare(a: Any, b: Any, *, start_a: Any = NOT_GIVEN, start_b: Any = NOT_GIVEN, steps: int = DEFAULT_STEPS,
            **scope: Any) -> Comparison:
    """Whether two games are isomorphic, emulationally equivalent, and equal in sums.

    start_a, start_b:  for equality in sums; by default each game's one source
    steps:             of the search for an isomorphism
    """
    first, place_a = with_start(a, scope, start_a)
    second, place_b = with_start(b, {}, start_b)
    warn_of_marks(first, second)
    summary, answers = _native.compare(first.native, second.native, place_a, place_b, natural(steps))
    senses = dict(zip(["isomorphic", "emulationally_equivalent", "equal_in_sums"], answers))
    witnesses = {sense: {position: second.positions[image] for position, image in zip(first.positions, images)}
                 for sense, (_, _, images) in senses.items() if images is not None}
    table = Table(["sameness", "holds", "why"], ((sense, *answer[:2]) for sense, answer in senses.items()), summary)
    return Comparison(answers[0][0], answers[1][0], answers[2][0], witnesses, table)


@working("combining")
def combine(how: Literal["sum", "selective", "conjunctive", "product", "union"], a: Any, b: Any, *,
            size: int = 1_000_000, **scope: Any) -> MarkedOptions:
    """A game of at most `size` positions.

    Those of a sum are the pairs (u, v), and those of a union (1, u) and (2, v). The categorical product may have
    several above one pair, and so its positions are (u, v, k), with k from 0.
    """
    first = whole_of(a, scope)
    second = whole_of(b, {})
    if how != "union":
        warn_of_marks(first, second)
    combined = _native.combine(how, first.native, second.native, natural(size))
    above: Counter[tuple[int, int]] = Counter()
    positions: list[Any] = []
    for name in combined.positions():
        u, v = map(int, re.findall(r"\d+", name)[:2])
        if how == "union":
            positions.append((u, (first if u == 1 else second).positions[v]))
        elif how == "product":
            positions.append((first.positions[u], second.positions[v], above[u, v]))
            above[u, v] += 1
        else:
            positions.append((first.positions[u], second.positions[v]))
    return with_marks(options_at(combined, positions, range(len(positions))), combined, positions)
