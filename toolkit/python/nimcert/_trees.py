"""Games on random Galton-Watson trees. Only a Confirmation bounds its errors, and nothing here has a certificate."""
import decimal
import itertools
import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import _native
from ._errors import InputError, LimitError
from ._games import natural, within
from ._progress import working
from ._tables import Table, Tabular, table_of, table_of_report
from ._values import UNKNOWN, Stability, Unknown

Law = str | Mapping[int, Any] | Iterable[Any]
"""Like "poisson:2.5"; or the probability of each number of children, in a list or a dict. A Fraction is exact."""


def law_spelled(law: Law) -> str:
    if isinstance(law, str):
        return law
    if isinstance(law, Mapping):
        return ",".join(f"{children}:{chance}" for children, chance in law.items())
    return ",".join(map(str, law))


class Chances(NamedTuple):
    """Of each outcome at the root."""
    P: float
    N: float
    D: float


class Escape(NamedTuple):
    """The chance that Escaper keeps play going for ever, moving first and moving second."""
    first: float
    second: float


@dataclass(frozen=True)
class Tree(Tabular):
    """`values[k]` is the chance of the value k. `reduced_laws` has the law of the children after each reduction."""
    normal: Chances
    misere: Chances
    infinite_rank: float
    stability: Stability
    values: list[float] = field(repr=False)
    escape: Escape = field(repr=False)
    reduced_laws: list[list[float]] = field(repr=False)
    _table: Table = field(repr=False, compare=False)

    def table(self) -> Table:
        """The chance of each event; after a simulation, beside its estimate."""
        return self._table


@working("solving the tree")
def tree(law: Law, *, simulate: bool = False, seed: int = 1, samples: int = 2000, limit: int = 10_000) -> Tree:
    """With `simulate`, also grows so many trees of at most `limit` positions, and solves them."""
    sampling = natural(seed), within("samples", samples, 1, 2 ** 62), within("limit", limit, 1, 2 ** 62)
    summary, text = _native.tree(law_spelled(law), sampling if simulate else None)
    found = json.loads(text)
    return Tree(Chances(**found["normal"]), Chances(**found["misere"]), found["infinite_rank"], found["stability"],
                found["values"], Escape(**found["escape"]), found["reduced_laws"], table_of(found["rows"], summary))


@working("finding the thresholds")
def tree_thresholds(family: str) -> Table:
    """Where each event becomes possible in a family, such as "poisson" or "zero-or:4"."""
    return table_of_report(_native.tree_thresholds(family), ["event", "threshold", "possible"])


@working("solving the trees")
def tree_sweep(family: str, parameters: Iterable[float]) -> Table:
    """A row for each of these laws of the family."""
    numbers = [float(parameter) for parameter in itertools.islice(parameters, 100_002)]
    if not numbers or not all(map(math.isfinite, numbers)):
        raise InputError("a sweep needs some parameters, and they must be finite")
    if len(numbers) > 100_001:
        raise LimitError("a sweep has at most 100,000 steps")
    return table_of_report(_native.tree_sweep(family, numbers))


@dataclass(frozen=True)
class Confirmation(Tabular):
    """How stable a tree is, by interval arithmetic. True only if that is settled. Its table has bounds as Decimals."""
    law: str
    stability: Stability | Unknown
    _table: Table = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.stability is not UNKNOWN

    def table(self) -> Table:
        return self._table


def confirmation_of(report: "_native.PlainReport") -> Confirmation:
    summary, text = report
    found = json.loads(text, parse_float=decimal.Decimal)  # a float could round a bound inwards
    stability = found["stability"] if found["confirmed"] else UNKNOWN
    return Confirmation(found["law"], stability, table_of(found["rows"], summary))


@working("confirming")
def confirm_tree(law: Law) -> Confirmation:
    """The law must bound the number of children, and sum to exactly 1."""
    return confirmation_of(_native.confirm_tree(law_spelled(law)))


@working("searching for a law")
def stable_law(k: int, *, max_children: int = 1000, seed: int = 1) -> Confirmation:
    """Finds a law that is k-stable but not (k + 1)-stable, and confirms it. Raises LimitError if none is found."""
    return confirmation_of(_native.stable_law(within("k", k, 0, 1000), within("max_children", max_children, 1, 4999),
                                              natural(seed)))
