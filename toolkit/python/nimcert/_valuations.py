"""Labels that follow from those of the options. `**scope` stands for the keywords of `solve`."""
from collections.abc import Callable
from typing import Any

from ._games import natural
from ._progress import working
from ._whole import whole_of


@working("labelling")
def mex_labellings(game: Any, *, steps: int = 10_000_000, **scope: Any) -> list[dict[Any, int]]:
    """All that obey the mex rule at every position. With cycles it takes a search, of at most so many steps."""
    whole = whole_of(game, scope)
    return [dict(zip(whole.positions, labels)) for labels in whole.native.labellings(natural(steps))]


@working("labelling")
def valuation(game: Any, rule: str | Callable[[list[Any]], Any], **scope: Any) -> dict[Any, Any]:
    """The value of each position of an acyclic game.

    rule:  an expression of the rule language in `options`, the set of the options' values, such as "mex(options)";
           or a function of the ascending list of those values, which must be hashable
    """
    whole = whole_of(game, scope)
    if isinstance(rule, str):
        distinct, indices = whole.native.valuation(rule)
        return {position: distinct[index] for position, index in zip(whole.positions, indices)}
    values: list[Any] = [None] * len(whole.positions)
    for place in whole.native.order_of_valuation():
        values[place] = rule(sorted({values[option] for option in whole.native.options(place)}))
    return dict(zip(whole.positions, values))
