"""Bouton monoids, of which the misère quotient is one."""
import functools
from collections.abc import Callable, Iterable
from typing import Any, Literal

from . import _native
from ._checking import Certified
from ._errors import InputError
from ._games import NOT_GIVEN, Game, game_of, natural
from ._output import Path, write_whole
from ._progress import working
from ._spelling import Params
from ._tables import Table, Tabular
from ._values import UNKNOWN, Advice, Outcome, Unknown

SumKind = Literal["disjunctive", "selective", "conjunctive"]


class Monoid(Certified, Tabular):
    """Exact for sums, of any length, of the settled positions. Its elements are words, such as "ab^2"."""

    def __init__(self, game: Game, compute: Callable[[_native.Subject], _native.Monoid], of_outcomes: bool) -> None:
        self._game = game
        self._compute = compute
        self._of_outcomes = of_outcomes
        self._monoid = compute(game._subject)
        self._algebra = self._monoid.algebra
        self.elements, generators, self.relations = self._monoid.presentation()
        self._numbers = {word: number for number, word in enumerate(self.elements)}
        self.order = len(self.elements)
        self.generators = {letter: game._position(position) for letter, position in generators}
        self.complete = self._algebra.complete()
        last = self._monoid.last_settled()
        self.last_settled = None if last is None else game._position(last)
        found = self._algebra.period()
        self.preperiod = found.preperiod if found else None
        self.period = found.period if found else None
        """Of the heaps' elements. With one, this is the monoid of all heaps."""

    def __repr__(self) -> str:
        return f"<nimcert.Monoid of order {self.order}{'' if self.complete else ', partial'}, for {self._scope()}>"

    def _scope(self) -> str:
        if self.period is not None:
            return "all heaps"
        if not self.complete:
            return "no position" if self.last_settled is None else f"the positions up to {self.last_settled!r} only"
        return f"its {len(self._rows):,} positions only"

    def _caveats(self) -> list[str]:
        own = [] if self.complete else [f"the monoid outgrew its limit, and holds for {self._scope()}"]
        return super()._caveats() + own

    @functools.cached_property
    def _rows(self) -> dict[Any, int]:
        return {self._game._position(position): row for row, position in enumerate(self._monoid.positions())}

    def _element(self, position: Any) -> int | None:
        if self.period is None or self.preperiod is None:
            return self._algebra.element(self._rows[self._game._canonical(position)])
        heap = natural(position)
        return self._algebra.element(min(heap, self.preperiod + (heap - self.preperiod) % self.period))

    def element(self, first: Any, *others: Any) -> str | Unknown:
        """Of the sum of these positions."""
        numbers = [number for number in map(self._element, (first, *others)) if number is not None]
        if len(numbers) <= len(others):
            return UNKNOWN
        return self.elements[functools.reduce(self._algebra.product, numbers)]

    def product(self, x: str, y: str) -> str:
        return self.elements[self._algebra.product(self._numbers[x], self._numbers[y])]

    def value(self, element: str) -> int:
        """Under the valuation; without one, 0 for P and 1 for N."""
        return self._algebra.value(self._numbers[element])

    @property
    def p_portion(self) -> list[str]:
        if not self._of_outcomes:
            raise InputError("the monoid of a valuation has values, and no outcomes")
        return [element for element in self.elements if self.value(element) == 0]

    def outcome(self, first: Any, *others: Any) -> Outcome:
        """Of the sum of these positions."""
        element = self.element(first, *others)
        return UNKNOWN if element is UNKNOWN else "P" if element in self.p_portion else "N"

    def advise(self, *tokens: Any) -> Advice:
        """For one token on each of these positions, in a disjunctive sum."""
        return self._game._advice(self._monoid.advise([self._game._for_native_code(token) for token in tokens]))

    def table(self) -> Table:
        """The element of each position."""
        return Table(["position", "element"], ((position, self.element(position)) for position in self._rows),
                     self._monoid.summary())

    def multiplication_table(self) -> Table:
        return Table(["*", *self.elements], ([x, *(self.product(x, y) for y in self.elements)] for x in self.elements))

    def _write_certificate(self, path: Path) -> None:
        subject = self._game._for_files
        found = self._monoid if subject is self._game._subject else self._compute(subject)
        write_whole(path, found.certificate().encode())


@working("computing the monoid")
def monoid(game: Any, start: Any = NOT_GIVEN, *, starts: Iterable[Any] | None = None, upto: Any = None,
           play: Literal["normal", "misere"] | None = None, sum: SumKind = "disjunctive", limit: int = 1000,
           valuation: Callable[[list[int]], int] | str | None = None, canonical: Callable[[Any], Any] | None = None,
           params: Params | None = None) -> Monoid:
    """The smallest monoid that decides every sum of positions of an acyclic game, given as for `solve`.

    limit:      the greatest order to look for
    valuation:  replaces the outcome: a position's natural value, from the ascending list of its options' values;
                or an expression of the rule language in `options`, their set
    """
    given = game_of(game, start, starts, upto, None, canonical, params)
    most = min(natural(limit), 2 ** 31)
    rule = given._subject.natural_valuation(valuation) if isinstance(valuation, str) else valuation
    return Monoid(given, lambda subject: subject.monoid(sum, given._play(play), most, rule), rule is None)
