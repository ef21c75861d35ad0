"""The lattice of the congruences of a game, and its reductions. `**scope` stands for the keywords of `solve`."""
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native
from ._category import Congruence
from ._games import natural
from ._output import Path
from ._pictures import Picture, picture_of
from ._progress import working
from ._tables import Table, Tabular
from ._values import Stability
from ._whole import Options, Whole, options_at, warn_of_marks, whole_of


@dataclass(frozen=True)
class Sublattice:
    """Five congruences, by their numbers, that break a law."""
    shape: Literal["diamond", "pentagon"]
    bottom: int
    middle: tuple[int, ...]
    top: int


class Lattice(Tabular):
    """The congruences, by their numbers. `covers[i]` has the numbers of those directly below the ith.

    `witnesses` has a Sublattice for each of the four laws that fails.
    """

    def __init__(self, whole: Whole, found: _native.Lattice) -> None:
        self._whole = whole
        self._found = found
        self._summary, text = found.laws()
        laws = json.loads(text)
        self.covers = found.covered()
        self.distributive: bool = laws["distributive"]
        self.modular: bool = laws["modular"]
        self.upper_semimodular: bool = laws["upper_semimodular"]
        self.lower_semimodular: bool = laws["lower_semimodular"]
        self.witnesses = {law: Sublattice(five["shape"], five["bottom"], tuple(five["middle"]), five["top"])
                          for law, five in laws["witnesses"].items()}

    def __len__(self) -> int:
        return len(self.covers)

    def __getitem__(self, number: int) -> Congruence:
        if not -len(self) <= number < len(self):
            raise IndexError(f"the congruences are numbered from 0 to {len(self) - 1}")
        return Congruence(self._whole, self._found.congruence(number % len(self)))

    def __iter__(self) -> Iterator[Congruence]:
        return (self[number] for number in range(len(self)))

    def __repr__(self) -> str:
        return f"<nimcert.Lattice: {self._summary[0]}>"

    def table(self) -> Table:
        rows = ((number, len(congruence.classes), str(congruence), frozenset(self.covers[number]))
                for number, congruence in enumerate(self))
        return Table(["number", "classes", "congruence", "covers"], rows, self._summary)

    def draw(self, path: Path | None = None, *, title: str | None = None) -> Picture:
        game = self._whole.as_graph
        return Picture(lambda name: picture_of(game, name, "lattice", "normal", title=title), path)


@working("listing the congruences")
def congruences(game: Any, *, max: int = 5000, **scope: Any) -> Lattice:
    """All of them. More than `max` raise LimitError."""
    whole = whole_of(game, scope)
    warn_of_marks(whole)
    return Lattice(whole, _native.congruences(whole.native, natural(max)))


@dataclass(frozen=True)
class Reduction:
    """The game that is left, and the greatest k for which the game before was k-stable."""
    options: Options = field(repr=False)
    positions: int
    remaining: int
    stability: Stability


@working("reducing")
def reduce(game: Any, times: int = 1, **scope: Any) -> Reduction:
    """Removes the P-positions, so many times over."""
    whole = whole_of(game, scope)
    warn_of_marks(whole)
    rest, (_, text) = _native.reduce(whole.native, natural(times))
    positions = [whole.positions[int(name)] for name in rest.positions()]
    return Reduction(options_at(rest, positions, range(len(positions))), len(whole.positions), len(positions),
                     json.loads(text)["stability"])
