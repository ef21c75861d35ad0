"""Congruences, subgames, and what maps between games give.

A game is given as for `solve`, and `**scope` stands for its keywords start, starts, upto, limit, canonical and params.
"""
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from . import _native
from ._checking import Certified
from ._games import Game, listed
from ._output import Path, write_whole
from ._programs import Copies
from ._progress import working
from ._tables import Table, Tabular
from ._whole import GameMap, Options, Whole, mapped, whole_of, witnesses_in


class Congruence(Mapping[Any, Any], Certified, Tabular):
    """It maps each position to the first of its class. Its str is the notation of the command line.

    Its certificate is that the map onto the quotient is option preserving.
    """

    def __init__(self, whole: Whole, found: _native.Congruence) -> None:
        self._whole = whole
        self._found = found
        self._numbers = found.classes()
        members: dict[int, list[Any]] = {}
        for position, number in zip(whole.positions, self._numbers):
            members.setdefault(number, []).append(position)
        self.classes = list(members.values())
        """Each is the list of its positions."""

    @property
    def options(self) -> Options:
        """The quotient as a game, without marks."""
        quotient: Options = {}
        for members in self.classes:
            options = self._whole.native.options(self._whole.place(members[0]))
            numbers = sorted({self._numbers[option] for option in options})
            quotient[members[0]] = [self.classes[number][0] for number in numbers]
        return quotient

    def table(self) -> Table:
        return Table(["position", "class"], self.items(), [f"{len(self):,} positions in {len(self.classes):,} classes"])

    @property
    def _game(self) -> Game:  # type: ignore[override]
        return self._whole.as_graph

    def _write_certificate(self, path: Path) -> None:
        write_whole(path, self._found.quotient_files()[1].encode())

    def write_target(self, path: Path) -> None:
        """The quotient, as the .game file that goes with the certificate."""
        write_whole(path, self._found.quotient_files()[0].encode())

    def _demands(self, copies: Copies) -> list[str]:
        return ["--target", str(copies.file("target.game", "<quotient>", self._found.quotient_files()[0]))]

    def __getitem__(self, position: Any) -> Any:
        return self.classes[self._numbers[self._whole.place(position)]][0]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._whole.positions)

    def __len__(self) -> int:
        return len(self._numbers)

    def __str__(self) -> str:
        return self._found.notation()

    def __repr__(self) -> str:
        return f"<nimcert.Congruence: {len(self):,} positions in {len(self.classes):,} classes>"


Partition = str | Mapping[Any, Any] | Iterable[Iterable[Any]]


def partition_in(whole: Whole, given: Partition) -> _native.Partition:
    if isinstance(given, str):
        return whole.native.partition_named(given)
    if not isinstance(given, Mapping):
        return whole.native.partition_of([whole.places(listed(members)) for members in given])
    classes: dict[Any, list[int]] = {}
    for place, label in zip(whole.places(given), given.values()):
        classes.setdefault(label, []).append(place)
    return whole.native.partition_of(list(classes.values()))


@working("working on the graph")
def quotient_by(game: Any, partition: Partition, **scope: Any) -> Congruence:
    """The partition as a congruence, with the quotient in `.options`. Raises Refuted if it is none.

    partition:  its classes, as in [[0, 2], [3, 4]] or "0,2|3,4"; or a mapping, such as a Congruence, in which
                the positions of a class have one value. A position that it leaves out is alone
    """
    whole = whole_of(game, scope)
    with witnesses_in(whole, whole):
        return Congruence(whole, whole.native.congruence(partition_in(whole, partition)))


@working("working on the graph")
def meet(game: Any, first: Partition, *others: Partition, **scope: Any) -> Congruence:
    """The greatest congruence inside these, which are given as for `quotient_by`."""
    whole = whole_of(game, scope)
    with witnesses_in(whole, whole):
        return Congruence(whole, whole.native.meet([partition_in(whole, given) for given in (first, *others)]))


@working("working on the graph")
def join(game: Any, first: Partition, *others: Partition, **scope: Any) -> Congruence:
    """The least congruence that contains these, which are given as for `quotient_by`."""
    whole = whole_of(game, scope)
    with witnesses_in(whole, whole):
        return Congruence(whole, whole.native.join([partition_in(whole, given) for given in (first, *others)]))


@working("working on the graph")
def subgame(game: Any, positions: Iterable[Any], *, inside: bool = False, **scope: Any) -> Options:
    """The least subgame that holds the positions; with `inside`, the greatest that holds no others."""
    roots = listed(positions)
    whole = whole_of(game, scope, roots)
    return whole.options(whole.native.subgame(whole.places(roots), inside))


@working("working on the graph")
def kernel(a: Any, b: Any, f: GameMap, **scope: Any) -> Congruence:
    """The congruence of `a` that joins the positions with one image in `b`.

    f:      a dict, a function or a file. Raises Refuted unless it is option preserving
    scope:  that of `a`. If `b` is a function, or rules without a start, it is what the images can reach
    """
    source, target, (images,) = mapped(a, b, [f], scope)
    with witnesses_in(source, target):
        return Congruence(source, source.native.kernel(target.native, images))


@working("working on the graph")
def equaliser(a: Any, b: Any, f: GameMap, g: GameMap, **scope: Any) -> Options:
    """The greatest subgame of `a` on which two maps to `b` agree. The arguments are as for `kernel`."""
    source, target, (first, second) = mapped(a, b, [f, g], scope)
    with witnesses_in(source, target):
        return source.options(source.native.equaliser(target.native, first, second))


@working("working on the graph")
def coequaliser(a: Any, b: Any, f: GameMap, g: GameMap, **scope: Any) -> Congruence:
    """The least congruence of `b` that joins each f(u) with g(u). The arguments are as for `kernel`."""
    source, target, (first, second) = mapped(a, b, [f, g], scope)
    with witnesses_in(source, target):
        return Congruence(target, source.native.coequaliser(target.native, first, second))
